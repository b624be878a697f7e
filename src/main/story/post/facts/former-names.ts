import type { QueryContext } from '@main/engine/context'
import type { Columns } from '@main/store/images'

export interface Thing {
  id: string
  name: string | null
}

/** The parts of a sheet that a game keeps within it. */
export function partsIn(value: unknown): Thing[] {
  if (typeof value !== 'object' || value === null) return []
  const { id, name } = value as Partial<Record<keyof Thing, unknown>>
  const isPart = typeof id === 'string' && typeof name === 'string'
  return isPart ? [{ id, name }] : Object.values(value).flatMap(partsIn)
}

const parsed = (column: Columns[string] | undefined): unknown =>
  typeof column === 'string' ? JSON.parse(column) : null

function namedIn(id: string, columns: Columns | null): Thing[] {
  const details = parsed(columns?.details) as Partial<Thing> | null
  const name = columns?.name ?? details?.name
  return [...(typeof name === 'string' ? [{ id, name }] : []), ...partsIn(parsed(columns?.build))]
}

/** By id, what each thing was called before the edits that the history holds. */
export function formerNamesIn({ finder }: QueryContext): Map<string, Thing[]> {
  const former = finder.posts.renamings().flatMap(({ id, before, after }) => {
    const later = new Map(namedIn(id, after).map((thing) => [thing.id, thing.name]))
    return namedIn(id, before).filter((thing) => later.get(thing.id) !== thing.name)
  })
  return Map.groupBy(former, ({ id }) => id)
}
