import { disclosureErrors, disclosureSteps } from './disclosure'
import { historySteps, historyErrors } from './history'
import { inboxErrors } from './inbox'
import { playerErrors } from './player'
import { deskErrors } from './post-errors'
import { sessionSteps, sessionErrors } from './session'
import { stockErrors, stockSteps } from './stock'
import { transferSteps, transferErrors } from './transfer'

export const storyWording = {
  steps: { ...historySteps, ...sessionSteps, ...stockSteps, ...disclosureSteps, ...transferSteps },
  errors: {
    ...historyErrors,
    ...inboxErrors,
    ...sessionErrors,
    ...stockErrors,
    ...playerErrors,
    ...disclosureErrors,
    ...transferErrors,
    ...deskErrors,
  },
}
