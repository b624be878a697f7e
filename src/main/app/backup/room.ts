import type { Room } from '@api/story/backup'
import { explainingFailure } from '@main/store/file'
import { dropAbandonedSteps, roomIn } from '@main/store/room'
import { withCampaign } from '../campaign'

/** Each figure is read by itself, so that no writer waits for them all. */
export const measureRoom = (file: string): Room =>
  withCampaign(file, ({ store }) => explainingFailure(file, () => roomIn(store.db)))

/** Drops the abandoned lines of history, and gives the free pages back to the disk. */
export function freeRoom(file: string): void {
  withCampaign(file, (campaign) => {
    campaign.atomically(() => dropAbandonedSteps(campaign.store.db))
    explainingFailure(file, () => campaign.store.db.exec('VACUUM'))
  })
}
