import type { Created } from '@api/base/fields'
import type { Context } from '@main/engine/context'
import type { Row, Table } from '@main/store/rows'

/** Returns a record with the changes made, having noted each value that they overwrite. */
export function overwrite<Fields extends object>(
  context: Context,
  current: Fields,
  changes: Partial<NoInfer<Fields>>,
): Fields {
  for (const field of Object.keys(changes) as (keyof Fields & string)[]) {
    context.assume(field, current[field])
  }
  return { ...current, ...changes }
}

const nameOf = (row: object): string | null =>
  'name' in row && typeof row.name === 'string' ? row.name : null

export function createRow<T extends Table>(
  context: Context,
  table: T,
  kind: string,
  fields: Omit<Row<T>, 'id'>,
  subject?: string,
): Created {
  const id = context.newId(kind, subject)
  context.about(nameOf(fields))
  context.rows.insert(table, { ...fields, id } as Row<T>)
  return { id }
}

export function editRow<T extends Table>(
  context: Context,
  table: T,
  { id, changes }: { id: string; changes: Partial<Row<T>> },
): void {
  context.about(nameOf(overwrite(context, context.rows.get(table, id), changes)))
  context.rows.update(table, id, changes)
}

export function removeRow<T extends Table>(context: Context, table: T, id: string): Row<T> {
  const row = context.rows.get(table, id)
  context.about(nameOf(row))
  context.rows.remove(table, id)
  return row
}
