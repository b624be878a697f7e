import { getTableName } from 'drizzle-orm'
import type { EntryKind } from '@api/base/entries'
import { makeText } from '@formats/document/writers'
import { characters } from '@main/kaminohikari/sheet/characters'
import type { Reader, Row, Table } from './rows'
import * as schema from './schema'

/** Names rank before texts, and texts before the chronicle. */
export type Field = 'name' | 'body' | 'entry'

interface Source {
  field: Field
  textOf(rows: Reader, id: string): string
}

function source<T extends Table>(
  table: T,
  field: Field,
  textsOf: (row: Row<T>, rows: Reader) => (string | null)[],
): [string, Source] {
  const textOf = (rows: Reader, id: string) => {
    const row = rows.find(table, id)
    return row ? textsOf(row, rows).filter(Boolean).join('\n') : ''
  }
  return [getTableName(table), { field, textOf }]
}

/** These come by the thousand, and name nothing that another entry does not. */
const ROUTINE = new Set<EntryKind>([
  'entered',
  'ordered',
  'tired',
  'campMade',
  'campWatch',
  'rested',
  'squadRested',
  'phase',
  'round',
  'moved',
])
const OWN_WORDS =
  /^(text|title|names?|who|hero(es)?|place|places|label|reason|note|items?|target|subject|weapon|spell|table|opponent)$/

/** An entry is worded when it is read, so what can be sought in it is the GM's own words. */
function ownWordsIn(value: unknown, key = ''): string[] {
  if (typeof value === 'string') return OWN_WORDS.test(key) ? [value] : []
  if (Array.isArray(value)) return value.flatMap((each) => ownWordsIn(each, key))
  return value && typeof value === 'object'
    ? Object.entries(value).flatMap(([name, each]) => ownWordsIn(each, name))
    : []
}

export const SEARCHED: Partial<Record<string, Source>> = Object.fromEntries([
  ...[
    schema.groups,
    schema.places,
    schema.eventTables,
    schema.prepared,
    schema.deadlines,
    schema.sessions,
  ].map((table) => source(table, 'name', ({ name }) => [name])),
  source(characters, 'name', ({ name, player, build }) => [
    name,
    player,
    ...('parts' in build ? ownWordsIn(build.parts) : []),
  ]),
  source(schema.foes, 'name', ({ name, tags }) => [name, ...tags]),
  source(schema.notes, 'name', ({ title, tags }) => [title, ...tags]),
  source(schema.noteBodies, 'body', ({ body }) => [makeText(body)]),
  source(schema.prose, 'body', ({ text }) => [text]),
  source(schema.eventRows, 'body', ({ text }) => [text]),
  source(schema.skills, 'body', ({ name, description }) => [name, description]),
  source(schema.abilities, 'body', ({ name, description }) => [name, description]),
  source(schema.items, 'body', ({ details }) => [details.name, details.description]),
  source(schema.chronicle, 'entry', ({ entry }) =>
    ROUTINE.has(entry.kind) ? [] : ownWordsIn(entry),
  ),
])
