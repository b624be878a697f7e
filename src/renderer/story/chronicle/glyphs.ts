import type { BaseEntries } from '@api/base'
import type { EntryKind } from '@api/base/entries'
import type { Glyph } from '@api/base/glyphs'
import type { PlayEntries } from '@api/play'
import type { WorldEntries } from '@api/world'
import { useGame } from '@renderer/play/game'

const SHARED_GLYPHS: Record<keyof (BaseEntries & WorldEntries & PlayEntries), Glyph> = {
  note: 'quill',
  roll: 'die',
  placed: 'flag',
  ordered: 'standard',
  lostTrail: 'question',
  scouted: 'spyglass',
  salvaged: 'coins',
  met: 'spyglass',
  starving: 'food',
  transferred: 'bag',
  purse: 'coins',
  coinsHanded: 'coins',
  lost: 'blood',
  recruited: 'standard',
  mustered: 'standard',
  skirmish: 'swords',
  passedBy: 'spyglass',
  overruled: 'scales',
  aided: 'standard',
  split: 'standard',
  merged: 'standard',
  clockSet: 'hourglass',
  deadline: 'hourglass',
  occasion: 'sparkles',
  planStep: 'banner',
  holdingStores: 'bag',
  quest: 'flag',
  rumour: 'question',
  roomEntered: 'cave',
  wayFound: 'spyglass',
  trapMet: 'skull',
  siteLeft: 'cave',
  effectLaid: 'sparkles',
  effectEnded: 'sparkles',
  tableRolled: 'die',
  proposed: 'die',
  entered: 'horse',
  arrived: 'flag',
  blocked: 'question',
  tired: 'sleep',
  stores: 'bag',
  campMade: 'campfire',
  campWatch: 'campfire',
  campBroken: 'campfire',
  rested: 'campfire',
  squadRested: 'campfire',
  encounter: 'skull',
  rerated: 'skull',
  encounterClosed: 'swords',
  encounterReopened: 'skull',
  heroStatus: 'hood',
  overridden: 'scales',
  xpAwarded: 'laurels',
  loot: 'coins',
  fightBegan: 'swords',
  joined: 'flag',
  moved: 'flag',
  acted: 'quill',
  fate: 'skull',
}

export function useEntryGlyphs(): (kind: EntryKind) => Glyph {
  const glyphs: Partial<Record<EntryKind, Glyph>> = { ...SHARED_GLYPHS, ...useGame().entryGlyphs }
  return (kind) => glyphs[kind] ?? 'quill'
}
