import { getTableName } from 'drizzle-orm'
import { api, systemOf } from '@api/app'
import type { Name } from '@api/base/endpoints'
import { formattersOf } from '@main/engine/current-campaign'
import { eachRow } from '@main/store/each-row'
import type { Table } from '@main/store/rows'
import { SYSTEMS } from '@rules/systems'
import { describeForScript } from '@wording/app'
import { describeEntry } from '@wording/base/entries'
import type { Campaign } from './campaign'
import * as schema from '@main/store/schema'

const HISTORY_FAULTS = {
  'the head is on no step':
    'FROM history_head WHERE step > 0 AND step NOT IN (SELECT id FROM history_steps)',
  'a step has no parent':
    'FROM history_steps s LEFT JOIN history_steps p ON p.id = s.parent WHERE s.depth != coalesce(p.depth, 0) + 1 OR (s.parent > 0 AND p.id IS NULL)',
  'a step has lost its base':
    'FROM history_steps WHERE base NOT NULL AND base NOT IN (SELECT id FROM history_steps)',
  'undo leads to no step':
    'FROM history_moves WHERE (source > 0 AND source NOT IN (SELECT id FROM history_steps)) OR (target > 0 AND target NOT IN (SELECT id FROM history_steps))',
  'a step cannot be read':
    'FROM history_steps WHERE NOT (json_valid(input) AND json_valid(images) AND json_valid(assumed))',
}

/** What is wrong with a campaign, from its pages up to what its screens would show. Empty if nothing. */
export function problemsOf(campaign: Campaign): string[] {
  const { db, rows } = campaign.store
  const problems = new Set(
    db
      .prepare<[], string>('PRAGMA integrity_check')
      .pluck()
      .all()
      .filter((line) => line !== 'ok'),
  )
  function attempt(what: string, work: () => unknown): void {
    try {
      work()
    } catch (error) {
      problems.add(`${what}: ${(error as Error).message}`)
    }
  }
  function ask(name: Name, input: object = {}): void {
    attempt(name, () => {
      const result = campaign.call({ name, input })
      if (!result.ok && result.error.code !== 'otherGame')
        problems.add(`${name}: ${describeForScript(result.error)}`)
    })
  }

  for (const { table, parent } of db.pragma('foreign_key_check') as {
    table: string
    parent: string
  }[])
    problems.add(`${table}: a row refers to one that is not in ${parent}`)
  for (const [fault, from] of Object.entries(HISTORY_FAULTS))
    if (db.prepare(`SELECT 1 ${from}`).get()) problems.add(`history: ${fault}`)
  for (const table of Object.values<Table>(schema))
    attempt(getTableName(table), () => eachRow(db, table).every(Boolean))
  if (problems.size > 0) return [...problems]

  const system = rows.list(schema.campaigns)[0]?.system
  if (!system || !SYSTEMS.includes(system)) return ['campaign: it names no game']
  for (const [name, { kind, input }] of Object.entries(api)) {
    if (
      kind === 'query' &&
      input.safeParse({}).success &&
      (systemOf(name) ?? system) === system &&
      !/^(camp|travel)\./.test(name)
    )
      ask(name as Name)
  }
  ask('encounter.list', { which: 'open' })
  for (const { id } of rows.list(schema.maps)) ask('map.cells', { id })
  for (const { id } of rows.list(schema.fights))
    ask(campaign.store.game.fights.query, { fightId: id })
  attempt('chronicle', () => {
    const { translator, dates } = formattersOf(campaign.store, 'en')
    return eachRow(db, schema.chronicle).every(
      ({ at, entry }) => dates.moment(at) + describeEntry(translator, entry) !== '',
    )
  })
  return [...problems]
}
