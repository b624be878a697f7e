import type { Hex } from '../hex/grid'
import type { Gender } from '../tables/grammar'
import type { Attitude, Sign } from './vocabulary'

export const SORTS = ['settlement', 'site', 'lair', 'landmark'] as const
export type Sort = (typeof SORTS)[number]

export const DRAFT_LIMITS = { name: 120, rumour: 500, text: 4000 } as const

export const PARTS = ['place', 'home', 'person', 'faction', 'giver', 'other'] as const
export type Part = (typeof PARTS)[number]

/** Whom an entry speaks of: the keys of other entries, or the ids of what the campaign has. */
export type Cast = Partial<Record<Part, string>>

/** Texts keep their blanks until the draft is accepted, so that they follow a new name. */
interface Common {
  key: string
  locked: boolean
  name: string
  text: string
  secret: string
  cast: Cast
  /** The rows that it was drawn from. */
  rowIds: string[]
}

export interface Check {
  skill: string
  difficulty: number
}

export interface Reward {
  xp: number
  /** A sum, or dice for one. */
  coins: string
  items: string[]
}

export interface DraftRoom {
  name: string
  text: string
  secret: string
  rating: number | null
  foes: { foeId: string; count: number }[]
  trap: { name: string; check: Check; damage: string } | null
  reward: Reward
  /** The earlier rooms that it is joined to, by their order; a check hides the way. */
  ways: { from: number; check: Check | null }[]
}

export interface Errand {
  name: string
  goal: string
  days: number | null
  reward: Reward
}

export interface DraftPlace extends Common {
  kind: 'place'
  sort: Sort
  /** Its row has given another place before. */
  isRepeat: boolean
  hex: Hex
  sign: Sign
  rooms: DraftRoom[]
  /** What fills the blanks for which it has no entry. */
  words: Partial<Record<'foe' | 'treasure' | 'person' | 'faction', string>>
  /** What its own row would have people say of it, and ask. */
  hooks: { rumour: string; lie: string; errand: Errand | null }
}

export interface DraftPerson extends Common {
  kind: 'person'
  role: string
  gender: Gender | null
  attitude: Attitude
  foeId: string | null
  /** A second secret, which may speak of a `place` or of an `other`. */
  motive: string
  /** What that other is to them. */
  tie: string
}

export interface DraftFaction extends Common {
  kind: 'faction'
  aim: string
}

/** Its `name` is its words. */
export interface DraftRumour extends Common {
  kind: 'rumour'
  truth: boolean
}

export interface DraftQuest extends Common, Errand {
  kind: 'quest'
}

export type Entry = DraftPlace | DraftPerson | DraftFaction | DraftRumour | DraftQuest
export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>

export const ofKind = <Kind extends Entry['kind']>(entries: Iterable<Entry>, kind: Kind) =>
  [...entries].filter((entry): entry is EntryOf<Kind> => entry.kind === kind)

export const placeKeyOf = ({ col, row }: Hex): string => `${col},${row}`
export const dwellerKeyOf = (placeKey: string): string => `${placeKey}/dweller`

export const isDweller = ({ key, cast }: Entry): boolean => key === dwellerKeyOf(cast.home ?? '')

/** Whether it was written from that place's row, and would be untrue of another. */
export const isAbout = (entry: Entry, placeKey: string): boolean =>
  entry.cast.place === placeKey && (entry.kind !== 'person' || isDweller(entry))

/** What a new seed leaves: all that is locked, and all that those speak of. */
export function heldIn(entries: Entry[]): Entry[] {
  const byKey = new Map(entries.map((entry) => [entry.key, entry]))
  const held = new Set(entries.filter(({ locked }) => locked).map(({ key }) => key))
  for (const key of held)
    for (const named of Object.values(byKey.get(key)?.cast ?? {})) held.add(named)
  return entries.filter(({ key }) => held.has(key))
}

/** A place is not rerolled from under something locked that tells of it. */
export const canReroll = (entries: Entry[], { kind, key, locked }: Entry): boolean =>
  kind !== 'faction' && !locked && !entries.some((each) => each.locked && isAbout(each, key))

/** What has been edited is locked, so that no reroll loses it. */
export const withEdit = (entries: Entry[], key: string, changes: Partial<Entry>): Entry[] =>
  entries.map((each) =>
    each.key === key ? ({ ...each, locked: true, ...changes } as Entry) : each,
  )

/** The parts without which an entry makes no sense. */
const NEEDS: Record<Entry['kind'], Part[]> = {
  place: [],
  faction: [],
  person: ['home'],
  rumour: ['place', 'home'],
  quest: ['place', 'home', 'giver'],
}

/** A place still calls its lost dweller or owner by name; a person only loses their motive. */
function forgetting(entry: Entry, gone: Map<string, string>): Entry {
  const lost = PARTS.filter((part) => gone.has(entry.cast[part] ?? ''))
  if (lost.length === 0) return entry
  const without = (parts: Part[]): Cast =>
    Object.fromEntries(Object.entries(entry.cast).filter(([part]) => !parts.includes(part as Part)))
  if (entry.kind === 'person') {
    return { ...entry, motive: '', tie: '', cast: without(['place', 'other']) }
  }
  if (entry.kind !== 'place') return entry
  const names = lost.map((part) => [part, gone.get(entry.cast[part] ?? '')] as const)
  return { ...entry, cast: without(lost), words: { ...entry.words, ...Object.fromEntries(names) } }
}

/** The draft less these keys or ids, and less all that needs them. */
export function without(entries: Entry[], keys: string[]): Entry[] {
  const names = new Map(entries.map(({ key, name }) => [key, name]))
  const gone = new Map(keys.map((key) => [key, names.get(key) ?? '…']))
  // People go with their home, and then quests with their giver.
  for (const kind of ['person', 'rumour', 'quest'] as const) {
    for (const { key, name, cast } of ofKind(entries, kind)) {
      if (NEEDS[kind].some((part) => gone.has(cast[part] ?? ''))) gone.set(key, name)
    }
  }
  const left = entries.filter(({ key }) => !gone.has(key)).map((each) => forgetting(each, gone))
  const owners = new Set(left.map(({ cast }) => cast.faction))
  return left.filter(({ kind, key, locked }) => kind !== 'faction' || locked || owners.has(key))
}

export const repeatsIn = (entries: Entry[]): number =>
  ofKind(entries, 'place').filter(({ isRepeat }) => isRepeat).length
