import { table, textColumn } from '../columns'

/** Its id is `foe/<key>` or `table/<key>`. The thing may have been deleted since. */
export const libraryParts = table('library_parts', { thingId: textColumn().notNull() })
