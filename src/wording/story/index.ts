import { disclosureErrors, disclosureSteps } from './disclosure'
import { historySteps, historyErrors } from './history'
import { inboxErrors } from './inbox'
import { playerErrors } from './player'
import { deskErrors } from './post-errors'
import { sessionSteps, sessionErrors } from './session'
import { transferSteps, transferErrors } from './transfer'

export const storyWording = {
  steps: { ...historySteps, ...sessionSteps, ...disclosureSteps, ...transferSteps },
  errors: {
    ...historyErrors,
    ...inboxErrors,
    ...sessionErrors,
    ...playerErrors,
    ...disclosureErrors,
    ...transferErrors,
    ...deskErrors,
  },
}
