import type { Translator } from '@wording/base/translator'
import { combatSteps, combatErrors } from './combat'
import { kaminohikariTellers } from './describe'
import { rollsSteps } from './rolls'
import { sheetSteps, sheetErrors } from './sheet'
import { TERMS } from './terms'
import { KAMINOHIKARI_WORDS } from './words'

export const kaminohikariWording = {
  terms: TERMS,
  words: KAMINOHIKARI_WORDS,
  steps: { ...sheetSteps, ...rollsSteps, ...combatSteps },
  errors: { ...sheetErrors, ...combatErrors },
  tellers: (translator: Translator) => ({ ...kaminohikariTellers(translator) }),
}
