import type { rollsApi } from '@api/kaminohikari/rolls'
import type { Steps } from '@wording/base/steps'

export const rollsSteps: Steps<typeof rollsApi> = {
  'pool.roll': ['Roll', 'Бросок'],
}
