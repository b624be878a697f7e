import type { Roll } from '@rules/dice/roll'
import type { Purchase } from '@rules/gekokujo/advancement'
import type { FatigueLevel } from '@rules/gekokujo/fatigue'
import type { Reserve } from '@rules/gekokujo/resources'
import type { Condition } from '@rules/gekokujo/item'
import type { Meal, Stores } from '@rules/gekokujo/meals'
import type { RestKind } from '@rules/gekokujo/rest'
import type { Stat } from '@rules/gekokujo/stats'
import type { LineView } from '@api/gekokujo/auto-battle'
import type { CheckResult } from '@api/gekokujo/rolls'
import type { EncounterKind, Outcome } from '@api/play/encounter'
import type { Named } from './fields'
import type { FightEntries } from '@api/gekokujo/combat-entries'
import type { StoreName } from '@api/play/group'
import type { Order } from '@api/play/travel'
import type { HeroStatus } from '@api/play/roster'
import type { ClashEntries } from '@api/kaminohikari/entries'
import type { Stat as CharacterStat } from '@rules/kaminohikari/character'

/** A hex as it was called at the time. */
export interface Spot {
  label: string
  place: string | null
}

export interface EventRoll {
  face: number
  eventFrom: number
}

export interface Change<Value> {
  before: Value
  after: Value
}

export interface RestedHero {
  name: string
  meal: Meal
  corrupted: boolean
  hp: Change<number>
  fatigue: Change<FatigueLevel>
}

interface Happening {
  group: Named
  title: string
  encounterKind: EncounterKind
  rating: number | null
}

/** Entries hold names as they were, so the past reads the same after a rename or a deletion. */
interface Entries extends FightEntries, ClashEntries {
  /** `to` makes it a line for one player. */
  note: { text: string; to?: string }
  roll: { label: string; roll: Roll }

  placed: { group: Named; at: Spot }
  ordered: { group: Named; order: Order | null; to: Spot | null; target: Named | null }
  entered: {
    group: Named
    at: Spot
    terrain: Named | null
    minutes: number
    roll: EventRoll | null
  }
  arrived: { group: Named; at: Spot }
  blocked: { group: Named; at: Spot }
  lostTrail: { group: Named }
  scouted: { group: Named; at: Spot; places: string[]; forces: Named[] }
  salvaged: { group: Named; at: Spot; minutes: number }
  met: { group: Named; other: Named; at: Spot }
  starving: { group: Named }
  tired: { who: Named; level: FatigueLevel }
  stores: { group: Named; store: StoreName; change: Change<number>; reason: string }
  transferred: { group: Named; to: Named; store: StoreName; amount: number }
  lost: { group: Named; headcount: Change<number>; reason: string }
  split: { group: Named; into: Named; heroes: string[]; headcount: number }
  merged: { group: Named; into: Named }
  clockSet: { by: number }
  deadline: { name: string; filled: number; segments: number }

  campMade: { group: Named; rest: RestKind }
  campWatch: { group: Named; roll: EventRoll }
  campBroken: { group: Named }
  rested: { group: Named; rest: RestKind; eaten: Stores; withheld: boolean; heroes: RestedHero[] }
  squadRested: { group: Named; rest: RestKind; fed: boolean; rations: number }

  tableRolled: { table: string; text: string; rolls: Roll[] }
  proposed: Happening & { rolls: Roll[]; ratingRoll: Roll | null }
  encounter: Happening
  offer: { action: 'made' | 'corrected' | 'removed'; line: LineView; paid: number; rating: number }
  rerated: { title: string; rating: Change<number | null> }
  encounterClosed: { title: string; encounterKind: EncounterKind; outcome: Outcome }
  encounterReopened: { title: string; encounterKind: EncounterKind }

  heroStatus: { hero: string; status: HeroStatus }
  hp: { hero: string; change: Change<number>; reason: string }
  fatigueSet: { hero: string; level: FatigueLevel; reason: string }
  spent: { hero: string; reserve: Pick<Reserve, 'kind' | 'name' | 'level'>; amount: number }
  overridden: {
    hero: string
    target: Stat | CharacterStat | number
    value: number | null
    reason: string
  }
  check: { hero: string; purpose: CheckPurpose; subject: string; result: CheckResult }

  xpAwarded: { heroes: string[]; each: number; reason: string }
  xpAdjusted: { hero: string; earned: number; spent: number; reason: string }
  purchased: {
    hero: string
    purchase: Purchase
    name: string
    level: Change<number>
    price: number
    heroLevel: Change<number>
    override: string
  }

  workBegun: { hero: string; subject: string; minutes: number }
  workDropped: { hero: string; subject: string }
  learned: { hero: string; name: string; level: number }
  crafted: { hero: string; item: string; level: number | null; points: number }
  enchanted: { hero: string; item: string; spell: string; level: number }
  repaired: { hero: string; item: string }
  hunted: { hero: string; portions: number }
  worked: { hero: string; text: string }

  itemGiven: { item: string; quantity: number; from: string | null; to: string | null }
  itemUsed: { hero: string | null; item: string }
  itemHarmed: { item: string; condition: Condition; reason: string }
  loot: { items: string[] }
}

export type CheckPurpose = 'free' | 'forage' | 'hunt' | 'craft' | 'enchant'

export type EntryKind = keyof Entries
export type Entry<Kind extends EntryKind = EntryKind> = {
  [K in Kind]: {
    kind: K
    /** Which of those it names fight against the party. Their numbers are not for the players. */
    foes?: string[]
  } & Entries[K]
}[Kind]
