import { number, table, textColumn } from '../columns'

/** By the id of a section's post: a digest of its text as it was last copied. */
export const sectionCopies = table('section_copies', {
  stamp: textColumn().notNull(),
  realTime: number().notNull(),
})

/** By the id of a chronicle entry that was withheld from the posts. Others are passed over as known already. */
export const withheld = table('withheld', {})
