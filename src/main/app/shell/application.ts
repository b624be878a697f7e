import { app, ipcMain, Menu, nativeTheme } from 'electron'
import log from 'electron-log/main'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { ShellEvent, ShellState } from '@api/app/shell'
import { CHANNELS } from '@api/base/channels'
import type { Result } from '@api/base/contract'
import type { Changes } from '@api/base/endpoints'
import { failureOf, refuse, Refusal, type ErrorCode, type Failure } from '@api/base/errors'
import type { Language } from '@api/base/fields'
import { SYSTEMS, type System } from '@rules/systems'
import { readRequest } from '../campaign'
import { demoNameOf } from '../demo'
import { Backups } from './backups'
import { tagOf } from './file-tag'
import { discardIncoming } from './incoming'
import { launchSchema, type Launch } from './launch'
import { clipboardItems, menuItems } from './menu'
import { Preferences } from './preferences'
import { serve } from './protocol'
import { lockDown } from './security'
import { Session, type SessionHost } from './session'
import { MainWindow } from './window'

const LOSSES: ErrorCode[] = ['fileDamaged', 'fileForeign', 'fileMissing', 'internal']

/** Windows names none when the folder that OneDrive took over is gone. */
function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return os.homedir()
  }
}

/** Joins the window, the menu and the open campaign. */
export class Application implements SessionHost {
  readonly preferences = new Preferences(path.join(app.getPath('userData'), 'preferences.json'))
  readonly session = new Session(
    this.preferences,
    path.join(app.getPath('userData'), 'Shadow copy'),
    this,
  )
  readonly backups = new Backups(this.preferences, () => this.tell({ type: 'state' }))
  readonly window: MainWindow
  /** A file that would not open, and has backups to offer. */
  unopened: string | null = null
  playerView = false
  private problem: Failure | null = null
  private job: AbortController | undefined

  constructor(launch: Launch, answer: (host: Application, request: unknown) => Promise<Result>) {
    lockDown()
    serve((hash) => {
      const store = this.session.campaign?.store
      return store?.transactions.reading(() => store.pictures.find(hash))
    })
    nativeTheme.themeSource = this.preferences.values.theme
    this.window = new MainWindow(this.preferences)
    ipcMain.handle(CHANNELS.call, (event, request: unknown) => {
      if (!this.window.sent(event)) throw new Error('Only the main window may call')
      return answer(this, request)
    })
    this.window.browser.webContents.on(
      'context-menu',
      (_, { isEditable, selectionText, editFlags }) => {
        if (isEditable || selectionText)
          Menu.buildFromTemplate(clipboardItems(this.state, editFlags)).popup({
            window: this.window.browser,
          })
      },
    )
    app.on('will-quit', () => {
      this.session.release()
      discardIncoming()
    })
    this.follow({ file: this.preferences.values.lastFile ?? undefined, ...launch })
  }

  get language(): Language {
    const [system = ''] = app.getPreferredSystemLanguages()
    return this.preferences.values.language ?? (system.startsWith('ru') ? 'ru' : 'en')
  }

  get folder(): string {
    return this.preferences.values.folder ?? path.join(documentsFolder(), 'Stavka')
  }

  get state(): ShellState {
    const { theme, recent } = this.preferences.values
    const { past, file, mishap } = this.session
    const listed = recent.map((each) => ({
      ...each,
      missing: !fs.existsSync(each.file),
      tag: tagOf(each, recent),
    }))
    return {
      language: this.language,
      theme,
      file,
      tag: listed.find((each) => each.file === file)?.tag ?? '',
      mishap,
      system: this.session.system,
      past: past && {
        name: past.step.name,
        subject: past.step.subject,
        purpose: past.visit.purpose,
      },
      playerView: this.playerView,
      folder: this.folder,
      recent: listed,
      problem: this.problem,
      rescue: this.unopened !== null,
      backupFailure: this.backups.failure,
      backupFolder: this.preferences.values.backupFolder,
    }
  }

  tell(event: ShellEvent): void {
    this.window.tell(event)
  }

  /** Does something that changes the shell's state, and shows the new one. */
  change(work: () => void): void {
    const before = this.session.campaign
    this.problem = this.unopened = null
    work()
    const { campaign } = this.session
    if (campaign !== before) this.backups.watch(campaign?.file ?? null)
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuItems(this.state, this)))
    this.tell({ type: 'state' })
  }

  onMishap(): void {
    this.backups.watch(null)
    this.change(() => undefined)
  }

  prefer(changes: Changes<'shell.prefer'>): void {
    this.change(() => {
      this.preferences.set(changes)
      nativeTheme.themeSource = this.preferences.values.theme
    })
  }

  beginJob(): AbortSignal {
    this.job = new AbortController()
    return this.job.signal
  }

  cancelJob(): void {
    this.job?.abort()
  }

  createDemo(system: System = SYSTEMS[0]): void {
    const demo = this.language
    this.session.create(this.folder, { name: demoNameOf(system, demo), system, demo })
  }

  callCampaign(request: unknown): Result {
    if (this.playerView && !readRequest(request).name.startsWith('player.')) refuse('stillSecret')
    const result = this.session.call(request)
    if (result.ok && result.changed.includes('campaign')) this.session.remember()
    return result
  }

  async relaunch(launch: unknown): Promise<void> {
    const { browser } = this.window
    if (browser.isMinimized()) browser.restore()
    browser.focus()
    if (await this.window.flush()) this.follow(launchSchema.parse(launch))
  }

  /** A failure becomes the state's problem, and the present campaign stays. */
  open(file: string): void {
    this.attempt(() => this.session.open(file), file)
  }

  private follow({ file, demo }: Launch): void {
    if (file && !demo) this.open(file)
    else this.attempt(() => demo && this.createDemo())
  }

  private attempt(work: () => unknown, file?: string): void {
    this.change(() => {
      try {
        work()
      } catch (error) {
        if (!(error instanceof Refusal)) log.error(error)
        this.problem = failureOf(error)
        if (file && LOSSES.includes(this.problem.code) && this.backups.of(file).length > 0)
          this.unopened = file
      }
    })
  }
}
