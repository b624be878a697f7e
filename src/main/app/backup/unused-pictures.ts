import { lastCommitOf } from '@main/store/commit-log'
import { openToRead } from '@main/store/file'
import { Pictures } from '@main/store/pictures'
import { withCampaign } from '../campaign'

/**
 * Drops the pictures that have long been unused. They are sought in a fresh backup, so that the
 * search keeps no writer waiting and the backup holds whatever is dropped.
 */
export function sweepPictures(file: string, backup: string, now = Date.now()): void {
  const copy = openToRead(backup)
  try {
    const [{ mark }, unused] = [lastCommitOf(copy), new Pictures(copy).unused()]
    withCampaign(file, (campaign) =>
      campaign.atomically(() => {
        const { db, pictures } = campaign.store
        if (lastCommitOf(db).mark === mark) pictures.sweep(unused, now)
      }),
    )
  } finally {
    copy.close()
  }
}
