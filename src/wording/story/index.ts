import { disclosureErrors, disclosureSteps } from './disclosure'
import { historySteps, historyErrors } from './history'
import { inboxErrors, inboxSteps } from './inbox'
import { playerErrors } from './player'
import { deskErrors } from './post-errors'
import { sessionSteps, sessionErrors } from './session'
import { madeErrors, madeSteps } from './made'
import { stockErrors, stockSteps } from './stock'
import { transferSteps, transferErrors } from './transfer'

export const storyWording = {
  steps: {
    ...historySteps,
    ...inboxSteps,
    ...sessionSteps,
    ...stockSteps,
    ...madeSteps,
    ...disclosureSteps,
    ...transferSteps,
  },
  errors: {
    ...historyErrors,
    ...inboxErrors,
    ...sessionErrors,
    ...stockErrors,
    ...madeErrors,
    ...playerErrors,
    ...disclosureErrors,
    ...transferErrors,
    ...deskErrors,
  },
}
