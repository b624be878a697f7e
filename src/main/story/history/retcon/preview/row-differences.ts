import { isDeepStrictEqual } from 'node:util'
import { STORES } from '@api/play/group'
import type { Difference } from '@api/story/history'
import { parseCells } from '@api/world/map-cells'
import type { Formatters } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { rowOf } from '@main/store/columns-to-row'
import type { Row } from '@main/store/rows'
import { notes, type chunks } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { RETCON_PHRASES } from '@wording/story/retcon'
import type { Divergence } from '../divergence'
import type { FactDifference } from './facts'
import { RowWords, type AnyRow, type TableName } from './row-words'

interface Changed {
  table: TableName
  was: AnyRow | null
  now: AnyRow | null
  /** The row on whichever line has it. */
  row: AnyRow
}

/** The fields that the facts about a hero or a group already speak for, if any of them differs. */
const AMONG_FACTS: Partial<Record<TableName, readonly string[]>> = {
  campaign: ['now'],
  groups: ['hex', 'headcount', ...STORES],
  heroes: ['state', 'build'],
}

/** Accounts for every row that differs between the lines, but for the chronicle and the facts. */
export function rowDifferences(
  store: Store,
  formatters: Formatters,
  divergence: Divergence,
  facts: FactDifference[],
): Difference[] {
  const [say, words] = [
    formatters.translator.using(RETCON_PHRASES),
    new RowWords(store, formatters, divergence),
  ]
  const all = divergence.all().flatMap(({ table, ...pair }): Changed | [] => {
    const [was = null, now = null] = [pair.old, pair.new].map(
      (columns) => columns && (rowOf(table, columns) as AnyRow),
    )
    const row = now ?? was
    const differs =
      row &&
      table !== 'chronicle' &&
      !(table === 'deeds' && was && now) &&
      !isDeepStrictEqual(was, now)
    return differs ? { table: table as TableName, was, now, row } : []
  })
  const of = (table: TableName) => all.filter((each) => each.table === table)

  function ofRow({ table, was, now, row }: Changed): Difference[] {
    const [subject, thing] = [words.subjectOf(table, row), say(`table.${table}`)]
    const ownFacts = facts.filter(({ id }) => id === (table === 'campaign' ? '' : row.id))
    if (!was || !now) {
      const isTold = facts.some(
        ({ id, what }) => id === row.heroId && what === words.nameOf(table, row),
      )
      const fate = [say(now ? 'appears' : 'vanishes'), words.stateOf(table, row)]
      const told = fate.filter(Boolean).join(': ')
      return isTold ? [] : [{ subject, what: thing, was: told, now: told }]
    }
    const fields = Object.keys(row)
      .filter((field) => !isDeepStrictEqual(was[field], now[field]))
      .filter((field) => ownFacts.length === 0 || !AMONG_FACTS[table]?.includes(field))
    const worded = fields.map((field) => words.changeOf(table, field, was, now))
    const other = words.unworded(say('details'))
    return [
      ...worded.flatMap((each) => each ?? []),
      ...(worded.includes(undefined) ? [other] : []),
    ].map((change) => ({ subject, ...change, what: `${thing}: ${change.what}` }))
  }

  const layers = Map.groupBy(of('chunks'), ({ row }) => `${String(row.mapId)} ${String(row.layer)}`)
  const painted = [...layers.values()].map((some): Difference => {
    const { mapId, layer } = some[0]?.row as Row<typeof chunks>
    const n = sum(some.map(cellsThatDiffer))
    const subject = words.nameById('maps', mapId)
    const differ = say('hexesDiffer', { n })
    return { subject, what: say(`layer.${layer}`), was: differ, now: differ }
  })

  const visitors = new Set(of('visits').map(({ row }) => String(row.groupId)))
  const visited = [...visitors].map((id): Difference => {
    const subject = words.nameById('groups', id)
    return { subject, ...words.unworded(say('table.visits')) }
  })

  const imported = of('imports').map(({ row, now }): Difference => {
    const n = store.rows.count(notes, { importId: row.id })
    const [kept, trashed] = [say('notesKept'), say('notesTrashed')]
    const [subject, what] = [say('table.imports'), say('notes', { n })]
    return { subject, what, was: now ? trashed : kept, now: now ? kept : trashed }
  })

  // The facts give every balance, and the chronicle says why it differs.
  const apart: TableName[] = [
    'chunks',
    'visits',
    'imports',
    'purses',
    'ledger',
    'library_parts',
    'dawn_counts',
  ]
  const single = all.filter(({ table }) => !apart.includes(table)).flatMap(ofRow)
  return [...single, ...imported, ...painted, ...visited]
}

function cellsThatDiffer({ was, now }: Changed): number {
  const [before, after] = [was, now].map((row) => parseCells(row?.cells as string | undefined))
  return before?.filter((code, index) => code !== after?.[index]).length ?? 0
}
