import type { Name } from '@api/base/endpoints'
import { useShell } from '@renderer/base/shell/store'
import { useLeaving } from '@renderer/base/unsaved/leaving'
import { useRetcon } from '@renderer/story/history/store'

const WITHIN_CAMPAIGN: Name[] = ['shell.visitPast', 'shell.leavePast', 'shell.showPlayers']

/** Stores all that leaving would lose, or asks the GM. Without `by`, the window is closing. */
export async function prepareToLeave(by?: Name): Promise<boolean> {
  if (!(await useLeaving().mayLeave())) return false
  if (useShell().state?.past && !(by && WITHIN_CAMPAIGN.includes(by))) await useRetcon().keepVisit()
  return true
}
