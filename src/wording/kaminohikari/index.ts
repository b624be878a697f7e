import type { Translator } from '@wording/base/translator'
import { artErrors, artSteps, artTellers } from './art'
import { combatSteps, combatErrors } from './combat'
import { combatTellers } from './fight-log'
import { rollsSteps, rollsTellers } from './rolls'
import { sheetSteps, sheetErrors, sheetTellers } from './sheet'
import { TERMS } from './terms'
import { KAMINOHIKARI_VOICE } from './voice'
import { KAMINOHIKARI_WORDS } from './words'
import { woundsErrors, woundsSteps, woundsTellers } from './wounds'

export const kaminohikariWording = {
  terms: TERMS,
  words: KAMINOHIKARI_WORDS,
  voice: KAMINOHIKARI_VOICE,
  steps: {
    ...sheetSteps,
    ...woundsSteps,
    ...rollsSteps,
    ...artSteps,
    ...combatSteps,
  },
  errors: {
    ...sheetErrors,
    ...woundsErrors,
    ...artErrors,
    ...combatErrors,
  },
  tellers: (translator: Translator) => ({
    ...sheetTellers(translator),
    ...woundsTellers(translator),
    ...rollsTellers(translator),
    ...artTellers(translator),
    ...combatTellers(translator),
  }),
}
