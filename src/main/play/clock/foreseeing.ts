import { rehearsal, type View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { chronicle } from '@main/store/schema'
import { advanceClock } from './advance'

/** The chronicle of the days ahead, if the clock ran on and nothing happened. */
export function foresee(view: View, until: number): Row<typeof chronicle>[] {
  const context = rehearsal(view)
  for (let now = nowOf(view); now < until;) {
    now = advanceClock(context, { minutes: until - now, mode: 'forecast' }).reached
  }
  return context.rows.writtenTo(chronicle)
}
