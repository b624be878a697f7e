import { getTableName } from 'drizzle-orm'
import type { EntryKind } from '@api/base/entries'
import { makeText } from '@formats/document/writers'
import { documentOfPost } from './post-document'
import type { Reader, Row, Table } from './rows'
import * as schema from './schema'

/** Names rank before texts, and texts before the chronicle. */
export type Field = 'name' | 'body' | 'entry'

export interface Source {
  field: Field
  textOf(rows: Reader, id: string): string
  /** The thing on whose page a row is read. */
  ownerOf(rows: Reader, id: string): string
}

/** What a game adds to the search. */
export interface GameSearch {
  /** Its own tables, and any shared one that it reads in its own way. */
  sources: [table: string, Source][]
  /** Kinds of entry that come by the thousand, and name nothing that another entry does not. */
  routineKinds: EntryKind[]
}

export function source<T extends Table>(
  table: T,
  field: Field,
  textsOf: (row: Row<T>, rows: Reader) => (string | null)[],
  ownerOf: (row: Row<T>, rows: Reader) => string = ({ id }) => id,
): [string, Source] {
  const textOf = (rows: Reader, id: string) => {
    const row = rows.find(table, id)
    return row ? textsOf(row, rows).filter(Boolean).join('\n') : ''
  }
  return [
    getTableName(table),
    { field, textOf, ownerOf: (rows, id) => ownerOf(rows.get(table, id), rows) },
  ]
}

const ROUTINE_KINDS: EntryKind[] = [
  'entered',
  'ordered',
  'tired',
  'campMade',
  'campWatch',
  'rested',
  'squadRested',
  'quietDays',
  'moved',
]
const OWN_WORDS =
  /^(text|title|names?|who|hero(es)?|place|places|label|reason|note|items?|target|subject|weapon|spell|table|opponent)$/

/** The GM's own words in an entry, which rank before the rest of how it reads. */
export function ownWordsIn(value: unknown, key = ''): string[] {
  if (typeof value === 'string') return OWN_WORDS.test(key) ? [value] : []
  if (Array.isArray(value)) return value.flatMap((each) => ownWordsIn(each, key))
  return value && typeof value === 'object'
    ? Object.entries(value).flatMap(([name, each]) => ownWordsIn(each, name))
    : []
}

const SHARED_SOURCES = [
  ...[
    schema.groups,
    schema.places,
    schema.rumours,
    schema.eventTables,
    schema.prepared,
    schema.deadlines,
    schema.sessions,
  ].map((table) => source(table, 'name', ({ name }) => [name])),
  source(schema.heroes, 'name', ({ name, player }) => [name, player]),
  source(schema.foes, 'name', ({ name, tags }) => [name, ...tags]),
  source(schema.people, 'name', ({ name, role, inNote }) => (inNote ? [] : [name, role])),
  source(schema.quests, 'name', ({ name, goal, inNote }) => (inNote ? [] : [name, goal])),
  source(schema.factions, 'name', ({ name, aim }) => [name, aim]),
  source(
    schema.planSteps,
    'body',
    ({ text }) => [text],
    ({ factionId }) => factionId,
  ),
  source(schema.notes, 'name', ({ title, tags }) => [title, ...tags]),
  source(schema.noteBodies, 'body', ({ body }) => [makeText(body)]),
  source(schema.drafts, 'body', ({ name, body }) => [name, makeText(body)]),
  source(schema.posts, 'body', ({ id }, rows) => [makeText(documentOfPost(rows, id))]),
  source(
    schema.playerPosts,
    'body',
    ({ id, joinedTo, body: { text, comment, aside, toGm, rolls } }, rows) =>
      rows.get(schema.playerPosts, joinedTo ?? id).state === 'dropped'
        ? []
        : [text, comment, aside, toGm, ...rolls.map((roll) => roll.comment)],
    ({ id, joinedTo }) => joinedTo ?? id,
  ),
  source(
    schema.prose,
    'body',
    ({ text }) => [text],
    ({ ownerId }) => ownerId,
  ),
  source(
    schema.rooms,
    'body',
    ({ name, text, secret, trap }) => [name, text, secret, trap?.name ?? null],
    ({ placeId }) => placeId,
  ),
  source(
    schema.eventRows,
    'body',
    ({ text, cells }) => [text, ...cells],
    ({ tableId }) => tableId,
  ),
]

const gathered = new WeakMap<GameSearch, Map<string, Source>>()

/** All that is searched in a campaign, by the name of its table. */
export function sourcesOf(game: GameSearch): ReadonlyMap<string, Source> {
  const known = gathered.get(game)
  if (known) return known
  const routine = new Set([...ROUTINE_KINDS, ...game.routineKinds])
  const entries = source(schema.chronicle, 'entry', ({ entry }) =>
    routine.has(entry.kind) ? [] : ownWordsIn(entry),
  )
  const sources = new Map([...SHARED_SOURCES, ...game.sources, entries])
  gathered.set(game, sources)
  return sources
}
