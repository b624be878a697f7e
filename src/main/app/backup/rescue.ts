import path from 'node:path'
import { Refusal } from '@api/base/errors'
import { forgetCommits } from '@main/store/commit-log'
import { explainingFailure } from '@main/store/file'
import { putInPlace } from '@main/store/write-whole'
import { withCampaign } from '../campaign'
import { copyNameOf, restore } from './copies'

/**
 * Makes a campaign of a detached shadow, and returns its file. It goes beside the original, or else
 * into the spare folder; if neither takes it, it stays in its own, which needs no room.
 */
export function rescue(shadow: string, original: string, suffix: string, spare: string): string {
  try {
    withCampaign(shadow, (copy) =>
      copy.atomically(() => {
        forgetCommits(copy.store.db)
        copy.store.search.rebuild()
      }),
    )
  } catch (error) {
    // A campaign whose search is out of date is better than none.
    if (!(error instanceof Refusal)) throw error
  }
  const within = (folder: string) => path.join(folder, path.basename(original))
  for (const beside of [original, within(spare)]) {
    try {
      return restore(shadow, beside, suffix)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
  }
  const file = copyNameOf(within(path.dirname(shadow)), suffix)
  explainingFailure(file, () => putInPlace(shadow, file))
  return file
}
