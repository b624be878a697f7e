import type { Language } from '@api/base/fields'
import { REAL_WORLD } from '@main/engine/environment'
import { foundCampaign } from '@main/play/founding'
import { createFile } from '@main/store/file'
import { forgetHistory } from '@main/store/history'
import { windowRulesOf, type System } from '@rules/systems'
import { Campaign } from './campaign'
import { demoDice, playDemo } from './demo'
import { registry } from './registry'

export interface NewCampaign {
  name: string
  system: System
  /** Fills it with the demo, written in this language. */
  demo?: Language | undefined
  /** Adds the starter library, in this language. */
  library?: Language | undefined
  /** Turns on the house rules that a script would not expect. */
  inWindow?: boolean
}

export function createCampaign(
  file: string,
  { name, system, demo, library, inWindow }: NewCampaign,
  environment = REAL_WORLD,
): void {
  createFile(file, (db) => {
    const campaign = new Campaign(db, demo ? { ...environment, throwDie: demoDice() } : environment)
    const { images, rows } = campaign.store
    images.capture(() =>
      foundCampaign(
        rows,
        registry.games[system],
        { uid: environment.newOrigin(), name, system },
        inWindow ? windowRulesOf(system) : undefined,
      ),
    )
    if (library) {
      campaign.run('library.add', { language: library })
      // A new campaign has nothing to undo.
      forgetHistory(db)
    }
    if (demo) playDemo(campaign, demo)
  })
}
