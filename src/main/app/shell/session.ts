import log from 'electron-log/main'
import fs from 'node:fs'
import { api } from '@api/app'
import type { Mishap, ShellEvent } from '@api/app/shell'
import type { Result } from '@api/base/contract'
import { failureOf, refuse, type Failure } from '@api/base/errors'
import type { Language } from '@api/base/fields'
import { MISHAPS } from '@api/base/file'
import type { Amendment, Visit } from '@api/story/history'
import { explainingFailure, EXTENSION } from '@main/store/file'
import { freeFileIn } from '@main/store/file-names'
import { Shadow } from '@main/store/shadow'
import { historyCalls } from '@main/story/history/handlers'
import type { System } from '@rules/systems'
import { rescue } from '../backup/rescue'
import { Campaign, readRequest } from '../campaign'
import { createCampaign, type NewCampaign } from '../create'
import { Past } from '../past'
import { suffixOf } from './file-tag'
import type { Preferences } from './preferences'

const MAX_RECENT = 12
const WATCH_MILLISECONDS = 500

function movesGame(name: string): boolean {
  if (Object.hasOwn(historyCalls, name))
    return historyCalls[name as keyof typeof historyCalls].writes
  return Object.hasOwn(api, name) && api[name as keyof typeof api].kind === 'command'
}

/** What a session needs of the application around it. */
export interface SessionHost {
  readonly language: Language
  /** Where new campaigns go. */
  readonly folder: string
  tell(event: ShellEvent): void
  onMishap(): void
}

/** The campaign that the window has open. */
export class Session {
  /** After a mishap, the rescued version if there is one. */
  campaign: Campaign | null = null
  /** The file that the GM opened. */
  file: string | null = null
  system: System | null = null
  past: Past | null = null
  mishap: Mishap | null = null
  private shadow: Shadow | undefined
  private watch: NodeJS.Timeout | undefined

  constructor(
    private readonly preferences: Preferences,
    private readonly shadowFile: string,
    private readonly host: SessionHost,
  ) {}

  /** If the file cannot be opened, the present campaign stays. */
  open(file: string): void {
    const campaign = Campaign.open(file)
    this.release()
    this.campaign = campaign
    this.file = campaign.file
    this.system = campaign.run('campaign.get', {}).system
    const { db, guard } = campaign.store
    this.shadow =
      guard &&
      new Shadow(db, guard, this.shadowFile, (error) => log.warn('The shadow copy failed', error))
    this.watchFile(campaign)
    this.remember()
  }

  /** After a mishap the game stands still, while typed text goes to the rescued version. */
  call(request: unknown): Result {
    const { name } = readRequest(request)
    const answer = () => (this.past ?? this.campaign ?? refuse('noCampaign')).call(request)
    if (!this.mishap) {
      const result = answer()
      if (result.ok || !this.notice(result.error)) return result
    }
    return this.mishap && movesGame(name) ? { ok: false, error: this.mishap.failure } : answer()
  }

  /** Finds out whether the file is still the one that was opened. */
  look(): void {
    try {
      if (!this.mishap) this.campaign?.look()
    } catch (error) {
      if (!this.notice(failureOf(error))) throw error
    }
  }

  create(folder: string, fields: NewCampaign): void {
    explainingFailure(folder, () => fs.mkdirSync(folder, { recursive: true }))
    const file = freeFileIn(folder, fields.name, EXTENSION)
    createCampaign(file, { ...fields, inWindow: true })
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
    this.shadow?.discard()
    this.shadow = undefined
    this.campaign?.close()
    this.campaign = this.file = this.system = this.mishap = null
  }

  visitPast(visit: Visit): void {
    this.look()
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

  /** Makes a file of the window's version, and works on that. */
  private keepOwnVersion(): void {
    const [kept, { file, mishap }] = [this.shadow?.detach(), this]
    if (!kept || !file || !mishap) return
    const suffix = suffixOf('rescued', this.host.language, Date.now())
    const campaign = Campaign.open(rescue(kept.file, file, suffix, this.host.folder))
    this.shadow?.discard()
    this.shadow = undefined
    this.campaign?.close()
    this.campaign = campaign
    this.mishap = { ...mishap, rescued: campaign.file, isBehind: kept.isBehind }
    this.remember()
  }

  /** Returns whether the failure was a mishap. */
  private notice(failure: Failure): boolean {
    if (!MISHAPS.includes(failure.code)) return false
    log.warn('The campaign file is no longer ours', failure)
    clearInterval(this.watch)
    this.leavePast()
    this.mishap = { failure, rescued: null, isBehind: false }
    try {
      this.keepOwnVersion()
    } catch (error) {
      log.error('The window’s version could not be kept', error)
    }
    this.host.onMishap()
    return true
  }

  private watchFile(campaign: Campaign): void {
    let seen = campaign.dataVersion
    const poll = () => {
      try {
        this.look()
        const version = this.mishap ? seen : campaign.dataVersion
        if (version !== seen) this.host.tell({ type: 'changed', tables: null })
        seen = version
      } catch (error) {
        log.warn('The campaign file could not be polled', error)
      }
    }
    this.watch = setInterval(poll, WATCH_MILLISECONDS)
    poll()
  }
}
