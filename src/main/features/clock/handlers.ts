import type { clockApi } from '@api/clock'
import type { Handlers } from '../../campaign/context'
import { advanceClock } from './advance'

export const clockHandlers: Handlers<typeof clockApi> = {
  'clock.advance': (context, { minutes }) => advanceClock(context, { minutes }),
}
