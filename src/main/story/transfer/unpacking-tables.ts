import type { Parcel } from '@api/story/parcel'
import { createRow } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import { eventRows, eventTables, foes as bestiary } from '@main/store/schema'
import { checkedDie, USUAL_ROW, USUAL_TABLE } from '@main/world/table/handlers'
import { refuseLoop } from '@main/world/table/links'
import { findByName, linksOf, tablesUnder } from '@rules/tables/links'

type Ids = Map<string, string | undefined>

export function unpackTables(
  context: Context,
  packed: Parcel['tables'],
  foeIds: Ids,
  terrainIds: Ids,
  /** Tables that the campaign has, which these may name by key. */
  tableIds: Ids = new Map(),
) {
  const held = findByName(context.rows.list(eventTables))
  const made = packed.map(({ key, rows, die, ...table }) => {
    const fields = { ...USUAL_TABLE, ...table, die: checkedDie(die) }
    return { key, rows, name: table.name, ...createRow(context, eventTables, 'table', fields) }
  })
  const [byKey, byName] = [new Map(made.map(({ key, id }) => [key, id])), findByName(made)]
  const idOf = (key: string | null) =>
    key === null ? null : (byKey.get(key) ?? tableIds.get(key) ?? held(key) ?? null)
  const find = (name: string) => byName(name) ?? idOf(name.trim()) ?? undefined

  for (const { id: tableId, rows } of made) {
    const under = new Set<string>()
    for (const { nested, foes, links = [], terrainIds: keys = [], ...fields } of rows) {
      const row = {
        ...USUAL_ROW,
        ...fields,
        tableId,
        nestedId: idOf(nested),
        terrainIds: keys.flatMap((key) => terrainIds.get(key) ?? []),
        foes: foes.flatMap(({ key, count }) => {
          const foeId = foeIds.get(key) ?? context.rows.find(bestiary, key)?.id
          return foeId ? { foeId, count } : []
        }),
        links: links.flatMap(({ name, key }) => {
          const linked = idOf(key)
          return linked ? { name, tableId: linked } : []
        }),
      }
      row.links = linksOf(row, find)
      for (const id of tablesUnder(row)) under.add(id)
      createRow(context, eventRows, 'row', row)
    }
    refuseLoop(context, tableId, [...under])
  }
  return { ids: made.map(({ id }) => id), idOf }
}
