import {
  customType,
  integer,
  sqliteTable,
  text,
  type SQLiteColumnBuilderBase,
} from 'drizzle-orm/sqlite-core'

export const textColumn = <Value extends string = string>() => text().$type<Value>()
export const number = () => integer()
export const flag = () => integer({ mode: 'boolean' })

/** drizzle's own JSON mode would store a bound `null` as the text "null". */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it types the column
export const json = <Value>() =>
  customType<{ data: Value; driverData: string | null }>({
    dataType: () => 'text',
    toDriver: (value) => (value === null ? null : JSON.stringify(value)),
    fromDriver: (stored) => JSON.parse(stored ?? 'null') as Value,
  })()

/** Every table has a text id, and a position, since undo does not bring a row's rowid back. */
export const table = <Name extends string, Columns extends Record<string, SQLiteColumnBuilderBase>>(
  name: Name,
  columns: Columns,
) => sqliteTable(name, { id: text().primaryKey(), position: integer().notNull(), ...columns })
