import type { Glyph } from '@api/base/glyphs'
import type { KaminohikariEntries } from '@api/kaminohikari'

export const ENTRY_GLYPHS: Record<keyof KaminohikariEntries, Glyph> = {
  trial: 'die',
  groupTrial: 'die',
  contest: 'die',
  injured: 'blood',
  wounded: 'blood',
  impaired: 'blood',
  healed: 'potion',
  bled: 'blood',
  bandaged: 'potion',
  condition: 'sparkles',
  ticked: 'sparkles',
  ofuda: 'scroll',
  ritual: 'book',
  art: 'sparkles',
  backlash: 'sparkles',
  undertaking: 'hourglass',
  round: 'hourglass',
  initiative: 'die',
  stance: 'helm',
  guarding: 'helm',
  deed: 'quill',
  carried: 'hourglass',
  attack: 'swords',
}
