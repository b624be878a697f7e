import type { ChronicleFilter } from '@api/base/chronicle'

const COLUMNS = {
  sessionId: 'session_id',
  groupId: 'group_id',
  encounterId: 'encounter_id',
  site: 'site',
  topic: 'topic',
  secret: 'secret',
} as const

/** The `WHERE` clause for the entries that pass a filter, with its values. */
export function whereOf({ heroId, ...filter }: ChronicleFilter) {
  const given = Object.entries(filter).map(([field, value]) => [
    COLUMNS[field as keyof typeof COLUMNS],
    typeof value === 'boolean' ? Number(value) : value,
  ])
  const clauses = given.map(([column]) => `${column} = ?`)
  const values = given.map(([, value]) => value)
  if (heroId) {
    clauses.push('instr(hero_ids, json_quote(?))')
    values.push(heroId)
  }
  return { where: clauses.length > 0 ? `WHERE ${clauses.join(' AND ')}` : '', values }
}
