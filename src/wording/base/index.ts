import { campaignSteps, campaignErrors } from './campaign'
import { chronicleSteps, chronicleErrors, chronicleTellers } from './chronicle'
import { callErrors } from './contract'
import { diceSteps, diceErrors, diceTellers } from './dice'
import { fileErrors } from './file'
import { pictureErrors } from './picture'
import { proseErrors } from './prose'
import type { Translator } from './translator'
import { BASE_WORDS } from './words'

export const baseWording = {
  words: BASE_WORDS,
  steps: { ...chronicleSteps, ...campaignSteps, ...diceSteps },
  errors: {
    ...chronicleErrors,
    ...campaignErrors,
    ...diceErrors,
    ...pictureErrors,
    ...proseErrors,
    ...fileErrors,
    ...callErrors,
  },
  tellers: (translator: Translator) => ({
    ...chronicleTellers(),
    ...diceTellers(translator),
  }),
}
