import fs from 'node:fs'
import { api } from '@api/app'
import { screensOf } from '@api/app/games'
import type { Mishap } from '@api/app/shell'
import type { Result } from '@api/base/contract'
import { failureOf, refuse, type Failure } from '@api/base/errors'
import { MISHAPS } from '@api/base/file'
import type { Amendment, Visit } from '@api/story/history'
import { explainingFailure, EXTENSION } from '@main/store/file'
import { freeFileIn } from '@main/store/file-names'
import { pace } from '@main/store/pace'
import type { Picture } from '@main/store/pictures'
import { Shadow } from '@main/store/shadow'
import { writeWhole } from '@main/store/write-whole'
import { historyCalls } from '@main/story/history/handlers'
import type { System } from '@rules/systems'
import { contentsOf } from '../backup/copies'
import { rescue } from '../backup/rescue'
import { Campaign } from '../campaign'
import { createCampaign, type NewCampaign } from '../create'
import { demoNameOf } from '../demo'
import { suffixOf } from '../file-tag'
import { Past } from '../past'
import { readRequest } from '../request'
import type { Report, Settings } from './messages'

const WATCH_MILLISECONDS = 500
/** The first look copies the file. A large one waits for the first screen, or for the first write. */
const LARGE_FILE = { bytes: 32 * 2 ** 20, milliseconds: 3000 }

const isQuery = (name: string) =>
  Object.hasOwn(historyCalls, name)
    ? !movesGame(name)
    : Object.hasOwn(api, name) && api[name as keyof typeof api].kind === 'query'

export function movesGame(name: string): boolean {
  if (Object.hasOwn(historyCalls, name))
    return historyCalls[name as keyof typeof historyCalls].writes
  return Object.hasOwn(api, name) && api[name as keyof typeof api].kind === 'command'
}

/** The campaign that the window has open. Its public methods are what the main thread may ask. */
export class Session {
  /** After a mishap, the rescued version if there is one. */
  private campaign: Campaign | null = null
  /** The file that the GM opened. */
  private file: string | null = null
  private about: { name: string; system: System } | null = null
  private past: Past | null = null
  private mishap: Mishap | null = null
  private settings: Settings = { language: 'en', folder: '' }
  private shadow: Shadow | undefined
  private watch: NodeJS.Timeout | undefined
  private hasLooked = false
  /** How often a write of another program was found, and the file's version when last looked at. */
  private readonly others = { count: 0, version: 0 }

  constructor(
    private readonly shadowFile: string,
    private readonly report: (message: Report) => void,
  ) {
    this.tellState()
  }

  configure(settings: Settings): void {
    this.settings = settings
  }

  /** Its answer comes after those to all that was asked before. */
  catchUp(): void {
    // Being answered is all that it is for.
  }

  /** If the file cannot be opened, the present campaign stays. */
  open(file: string): void {
    pace.seeThrough()
    const campaign = Campaign.open(file)
    this.release()
    this.campaign = campaign
    this.file = campaign.file
    const { db, guard } = campaign.store
    this.shadow =
      guard &&
      new Shadow(db, guard, this.shadowFile, (error) => this.warn('The shadow copy failed', error))
    try {
      this.about = campaign.run('campaign.get', {})
      this.watchFile(campaign)
    } finally {
      this.tellState()
    }
  }

  create(fields: NewCampaign): void {
    const { folder } = this.settings
    explainingFailure(folder, () => fs.mkdirSync(folder, { recursive: true }))
    const file = freeFileIn(folder, fields.name, EXTENSION)
    createCampaign(file, { ...fields, inWindow: true })
    this.open(file)
  }

  createDemo(system: System): void {
    const demo = this.settings.language
    this.create({ name: demoNameOf(system, demo), system, demo })
  }

  close(): void {
    this.release()
    this.tellState()
  }

  /** The last thing that the thread is asked. */
  end(): void {
    this.release()
  }

  /** Gives the result as JSON, as the command line does. */
  call(request: unknown): string {
    const result = this.answer(request)
    if (result.ok && result.changed.includes('campaign')) this.noteName()
    return JSON.stringify(result)
  }

  /** Finds out whether the file is still the one that was opened. */
  look(): void {
    this.hasLooked = true
    try {
      if (!this.mishap) this.campaign?.look()
    } catch (error) {
      if (!this.notice(failureOf(error))) throw error
    }
  }

  visitPast(visit: Visit): void {
    this.look()
    const past = new Past(this.campaign ?? refuse('noCampaign'), visit)
    this.past?.leave()
    this.past = past
    this.tellState()
  }

  leavePast(): Amendment {
    const amendment = this.past?.leave() ?? { edits: [] }
    this.past = null
    this.tellState()
    return amendment
  }

  picture(hash: string): Picture | undefined {
    const store = this.campaign?.store
    return store?.transactions.reading(() => store.pictures.find(hash))
  }

  backupContents(file: string) {
    pace.seeThrough()
    return contentsOf(file, this.settings.language)
  }

  /** Here, since waiting for a disk would hold up the main thread. */
  writeFile(file: string, contents: string | Uint8Array): void {
    writeWhole(file, contents)
  }

  /** After a mishap the game stands still, while typed text goes to the rescued version. */
  private answer(request: unknown): Result {
    const { name } = readRequest(request)
    if (!this.hasLooked && !isQuery(name)) this.look()
    const answer = () => (this.past ?? this.campaign ?? refuse('noCampaign')).call(request)
    if (!this.mishap) {
      const result = answer()
      if (result.ok || !this.notice(result.error)) return result
    }
    return this.mishap && movesGame(name) ? { ok: false, error: this.mishap.failure } : answer()
  }

  private release(): void {
    clearInterval(this.watch)
    this.past?.leave()
    this.shadow?.discard()
    this.shadow = undefined
    this.campaign?.close()
    this.campaign = this.past = this.file = this.about = this.mishap = null
  }

  private noteName(): void {
    if (this.past || !this.campaign) return
    const { name, system } = this.campaign.run('campaign.get', {})
    if (name === this.about?.name) return
    this.about = { name, system }
    this.tellState()
  }

  private tellState(): void {
    const { campaign, file, about, past, mishap } = this
    const system = about?.system ?? null
    const state = {
      file,
      campaign: campaign && { file: campaign.file, name: about?.name ?? '' },
      system,
      past: past && {
        name: past.step.name,
        subject: past.step.subject,
        purpose: past.visit.purpose,
      },
      mishap,
      screens: screensOf(system),
    }
    this.report({ type: 'state', state })
  }

  private warn(...details: unknown[]): void {
    this.report({ type: 'log', level: 'warn', details })
  }

  /** Makes a file of the window's version, and works on that. */
  private keepOwnVersion(): void {
    const [kept, { file, mishap, settings }] = [this.shadow?.detach(), this]
    if (!kept || !file || !mishap) return
    const suffix = suffixOf('rescued', settings.language, Date.now())
    const campaign = Campaign.open(rescue(kept.file, file, suffix, settings.folder))
    this.shadow?.discard()
    this.shadow = undefined
    this.campaign?.close()
    this.campaign = campaign
    this.mishap = { ...mishap, rescued: campaign.file, isBehind: kept.isBehind }
  }

  /** Returns whether the failure was a mishap. */
  private notice(failure: Failure): boolean {
    if (!MISHAPS.includes(failure.code)) return false
    pace.seeThrough()
    this.warn('The campaign file is no longer ours', failure)
    clearInterval(this.watch)
    this.past?.leave()
    this.past = null
    this.mishap = { failure, rescued: null, isBehind: false }
    try {
      this.keepOwnVersion()
    } catch (error) {
      const details = ['The window’s version could not be kept', error]
      this.report({ type: 'log', level: 'error', details })
    }
    this.tellState()
    return true
  }

  private countOthers({ dataVersion }: Campaign): number {
    const { others } = this
    if (dataVersion !== others.version)
      this.report({ type: 'writtenByOthers', count: ++others.count })
    others.version = dataVersion
    return others.count
  }

  private watchFile(campaign: Campaign): void {
    this.others.version = campaign.dataVersion
    // A script may write between two polls, or while the window's edit waits for the lock.
    campaign.beforeWrite = ({ seen }) => {
      const count = this.countOthers(campaign)
      if (seen !== undefined && seen !== count) refuse('fileChanged', { count })
    }
    const isLarge = fs.statSync(campaign.file).size > LARGE_FILE.bytes
    const firstLook = performance.now() + (isLarge ? LARGE_FILE.milliseconds : 0)
    this.hasLooked = false
    const poll = () => {
      try {
        if (this.hasLooked || performance.now() >= firstLook) this.look()
        if (!this.mishap) this.countOthers(campaign)
      } catch (error) {
        this.warn('The campaign file could not be polled', error)
      }
    }
    this.watch = setInterval(poll, WATCH_MILLISECONDS)
    poll()
  }
}
