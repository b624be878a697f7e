import type { Translator } from '@wording/base/translator'
import { autoBattleSteps, autoBattleErrors, autoBattleTellers } from './auto-battle'
import { combatSteps, combatErrors, combatTellers } from './combat'
import { foeSteps } from './foe'
import { itemSteps, itemErrors, itemTellers } from './item'
import { rollsSteps, rollsErrors, rollsTellers } from './rolls'
import { sheetSteps, sheetTellers } from './sheet'
import { skillSteps, skillErrors } from './skill'
import { TERMS } from './terms'
import { GEKOKUJO_VOICE } from './voice'
import { GEKOKUJO_WORDS } from './words'
import { workshopSteps, workshopErrors, workshopTellers } from './workshop'
import { xpSteps, xpErrors, xpTellers } from './xp'

export const gekokujoWording = {
  terms: TERMS,
  words: GEKOKUJO_WORDS,
  voice: GEKOKUJO_VOICE,
  steps: {
    ...autoBattleSteps,
    ...combatSteps,
    ...sheetSteps,
    ...skillSteps,
    ...itemSteps,
    ...rollsSteps,
    ...xpSteps,
    ...workshopSteps,
    ...foeSteps,
  },
  errors: {
    ...autoBattleErrors,
    ...combatErrors,
    ...skillErrors,
    ...itemErrors,
    ...rollsErrors,
    ...xpErrors,
    ...workshopErrors,
  },
  tellers: (translator: Translator) => ({
    ...autoBattleTellers(translator),
    ...sheetTellers(translator),
    ...itemTellers(translator),
    ...rollsTellers(translator),
    ...xpTellers(translator),
    ...workshopTellers(translator),
    ...combatTellers(translator),
  }),
}
