import type { BaseEntries } from '@api/base'
import type { Entry } from '@api/base/entries'
import type { PlayEntries } from '@api/play'
import { PARTY_ID } from '@api/play/group'
import type { WorldEntries } from '@api/world'
import { hasPrivateTag } from '@formats/forum/private-blocks'
import type { Game } from '@main/engine/context'
import type { Projection } from '@main/engine/game'
import { withoutRemainder, withoutStranger } from './holdings'

/** The holding that fed a group may be a hidden place. */
const ownMeal = <Meal extends { drawn?: unknown }>(entry: Meal): Meal => ({
  ...entry,
  drawn: undefined,
})

/** What a squad ate would give its true number. */
const othersMeal = <Meal extends { drawn?: unknown; rations: number }>(entry: Meal): Meal => ({
  ...ownMeal(entry),
  rations: 0,
})

/** What the players may read of the entries that every game has. */
const FOR_PLAYERS: Projection<keyof (BaseEntries & WorldEntries & PlayEntries)> = {
  proposed: 'never',
  campWatch: 'never',
  clockSet: 'never',
  overridden: 'never',

  // Its writer meant a part of it for one player.
  note: (entry) => (hasPrivateTag(entry.text) ? null : entry),
  entered: (entry) => ({ ...entry, roll: null }),
  tableRolled: (entry) => ({ ...entry, rolls: [] }),
  roll: 'whole',
  deadline: 'whole',
  occasion: (entry) => ({ ...entry, rolls: [] }),
  planStep: (entry) => ({ ...entry, faction: '' }),
  holdingStores: withoutRemainder,
  holdingSeen: 'whole',
  siegeLaid: withoutStranger,
  siegeLifted: 'whole',
  holdingTaken: withoutStranger,
  assaultHeld: 'whole',
  payday: 'whole',
  unpaid: 'whole',
  quest: 'whole',
  rumour: 'whole',
  effectLaid: 'whole',
  effectEnded: 'whole',
  placed: 'whole',
  ordered: 'whole',
  arrived: 'whole',
  blocked: 'whole',
  lostTrail: 'whole',
  scouted: 'whole',
  salvaged: 'whole',
  met: 'whole',
  starving: 'whole',
  tired: 'whole',
  lost: 'whole',
  recruited: 'whole',
  mustered: 'whole',
  skirmish: (entry) => ({ ...entry, roll: null }),
  passedBy: (entry) => ({ ...entry, rating: null }),
  overruled: 'whole',
  aided: 'whole',
  orderDropped: 'whole',
  supplyFailed: 'whole',
  split: 'whole',
  merged: 'whole',
  campMade: 'whole',
  campBroken: 'whole',
  rested: ownMeal,
  squadRested: othersMeal,
  quietDays: (entry) => (entry.group.id === PARTY_ID ? ownMeal(entry) : othersMeal(entry)),
  foodLow: 'whole',
  famished: 'whole',
  encounter: 'whole',
  rerated: 'whole',
  encounterClosed: 'whole',
  encounterReopened: 'whole',
  fightBegan: 'whole',
  joined: 'whole',
  moved: 'whole',
  acted: 'whole',
  fate: 'whole',
  heroStatus: 'whole',
  xpAwarded: 'whole',
  stores: 'whole',
  transferred: 'whole',
  purse: 'whole',
  coinsHanded: 'whole',
  traded: 'whole',
  thingHanded: 'whole',
  loot: 'whole',
  roomEntered: 'whole',
  wayFound: 'whole',
  trapMet: 'whole',
  siteLeft: 'whole',
}

interface Line {
  secret: boolean
  entry: Entry
}

type Rule = 'whole' | 'never' | ((entry: Entry, isFoe: (name: string) => boolean) => Entry | null)

/** An entry as the players may read it; `null` if they may not. */
export function openEntry(game: Game, { secret, entry }: Line): Entry | null {
  const shared: Game['entries']['forPlayers'] = FOR_PLAYERS
  const rule = (shared[entry.kind] ?? game.entries.forPlayers[entry.kind] ?? 'never') as Rule
  if (secret || rule === 'never') return null
  return rule === 'whole' ? entry : rule(entry, (name) => entry.foes?.includes(name) ?? false)
}

/** The same, for a page that every player reads. */
export function sharedEntry(game: Game, line: Line): Entry | null {
  return line.entry.kind === 'note' && line.entry.to ? null : openEntry(game, line)
}
