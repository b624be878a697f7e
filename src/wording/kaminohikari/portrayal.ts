import type { Phrasebook } from '@wording/base/phrase'

/** For a sheet in the players' handbook. */
export const PORTRAYAL_PHRASES = {
  elements: ['Elements', 'Элементы'],
  derived: ['Derived values and supplies', 'Производные и запасы'],
} as const satisfies Phrasebook
