import type { poolApi } from '@api/kaminohikari/rolls'
import type { Steps } from '@wording/base/steps'

export const rollsSteps: Steps<typeof poolApi> = {
  'pool.roll': ['Roll', 'Бросок'],
}
