import type { ShellEvent } from '@api/shell'
import log from 'electron-log/main'
import fs from 'node:fs'
import { Campaign } from '../campaign/campaign'
import { createCampaign, type NewCampaign } from '../campaign/create'
import { explainingFailure, EXTENSION } from '../store/file'
import { freeFileIn } from '../store/file-names'
import type { Preferences } from './preferences'
import type { System } from '@rules/systems'
import { refuse } from '@api/errors'
import type { Amendment, Visit } from '@api/history'
import { Past } from '../campaign/past'

const MAX_RECENT = 12
const WATCH_MILLISECONDS = 500

/** The campaign that the window has open. */
export class Session {
  campaign: Campaign | null = null
  system: System | null = null
  past: Past | null = null
  private watch: NodeJS.Timeout | undefined

  constructor(
    private readonly preferences: Preferences,
    private readonly tell: (event: ShellEvent) => void,
  ) {}

  /** If the file cannot be opened, the present campaign stays. */
  open(file: string): void {
    const campaign = Campaign.open(file)
    this.release()
    this.campaign = campaign
    this.system = campaign.run('campaign.get', {}).system
    this.watchOtherWriters(campaign)
    this.remember()
  }

  create(folder: string, fields: NewCampaign): void {
    explainingFailure(folder, () => fs.mkdirSync(folder, { recursive: true }))
    const file = freeFileIn(folder, fields.name, EXTENSION)
    createCampaign(file, fields)
    this.open(file)
  }

  close(): void {
    this.release()
    this.preferences.set({ lastFile: null })
  }

  /** Lets go of the file, which the next start opens again. */
  release(): void {
    clearInterval(this.watch)
    this.leavePast()
    this.campaign?.close()
    this.campaign = this.system = null
  }

  visitPast(visit: Visit): void {
    const past = new Past(this.campaign ?? refuse('noCampaign'), visit)
    this.leavePast()
    this.past = past
  }

  leavePast(): Amendment {
    const amendment = this.past?.leave() ?? { edits: [] }
    this.past = null
    return amendment
  }

  /** Puts the campaign first in the recent list, under its present name. */
  remember(): void {
    if (!this.campaign) return
    const { file } = this.campaign
    const { name } = this.campaign.run('campaign.get', {})
    const { recent, lastFile } = this.preferences.values
    if (lastFile === file && recent[0]?.file === file && recent[0].name === name) return
    const others = recent.filter((each) => each.file !== file).slice(0, MAX_RECENT - 1)
    this.preferences.set({
      lastFile: file,
      recent: [{ file, name, openedAt: Date.now() }, ...others],
    })
  }

  private watchOtherWriters(campaign: Campaign): void {
    let seen = campaign.dataVersion
    this.watch = setInterval(() => {
      try {
        const version = campaign.dataVersion
        if (version !== seen) this.tell({ type: 'changed', tables: null })
        seen = version
      } catch (error) {
        log.warn('The campaign file could not be polled', error)
      }
    }, WATCH_MILLISECONDS)
  }
}
