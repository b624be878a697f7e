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
import { SYSTEMS } from '@rules/systems'
import { tagOf } from '../file-tag'
import { readRequest } from '../request'
import type { SessionState } from '../thread/messages'
import { Backups } from './backups'
import { discardIncoming } from './incoming'
import type { Launch } from './launch'
import { clipboardItems, menuItems } from './menu'
import { Preferences } from './preferences'
import { serve } from './protocol'
import { lockDown } from './security'
import type { SessionListener, SessionThread } from './session-thread'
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
export class Application implements SessionListener {
  readonly preferences = new Preferences(path.join(app.getPath('userData'), 'preferences.json'))
  readonly backups = new Backups(this.preferences, () => this.tell({ type: 'state' }))
  readonly window: MainWindow
  /** A file that would not open, and has backups to offer. */
  unopened: string | null = null
  playerView = false
  private problem: Failure | null = null
  private job: AbortController | undefined

  constructor(
    readonly session: SessionThread,
    launch: Launch,
    answer: (host: Application, request: unknown, asText: boolean) => Promise<Result | string>,
  ) {
    session.listener = this
    session.longWork.show = (work) => this.tell({ type: 'work', work })
    this.configure()
    void this.follow({ file: this.preferences.values.lastFile ?? undefined, ...launch })
    lockDown()
    serve((hash) => session.ask('picture', hash))
    nativeTheme.themeSource = this.preferences.values.theme
    this.window = new MainWindow(this.preferences)
    ipcMain.handle(CHANNELS.call, (event, request: unknown, asText: unknown) => {
      if (!this.window.sent(event)) throw new Error('Only the main window may call')
      return answer(this, request, asText === true)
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
    app.once('will-quit', (event) => {
      event.preventDefault()
      discardIncoming()
      void session.end().then(() => app.quit())
    })
    this.showState()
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
    const { past, file, mishap, system } = this.session.state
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
      system,
      past,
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
  async change(work: () => unknown): Promise<void> {
    this.problem = this.unopened = null
    await work()
    this.configure()
    this.showState()
  }

  onSession(before: SessionState): void {
    const { campaign, mishap } = this.session.state
    if (campaign) this.preferences.remember(campaign)
    if (campaign?.file !== before.campaign?.file || !mishap !== !before.mishap)
      this.backups.watch(mishap ? null : (campaign?.file ?? null))
    if (mishap && !before.mishap) void this.change(() => undefined)
  }

  onWrittenByOthers(count: number): void {
    this.tell({ type: 'writtenByOthers', count })
  }

  onSessionLost({ campaign }: SessionState): void {
    this.configure()
    if (campaign)
      void this.open(campaign.file).then(() => this.tell({ type: 'changed', tables: null }))
  }

  prefer(changes: Changes<'shell.prefer'>): Promise<void> {
    return this.change(() => {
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

  /** Gives the result as JSON. */
  callCampaign(request: unknown): Promise<string> {
    if (this.playerView && !readRequest(request).name.startsWith('player.')) refuse('stillSecret')
    return this.session.ask('call', request)
  }

  async relaunch(launch: Launch): Promise<void> {
    const { browser } = this.window
    if (browser.isDestroyed()) return
    if (browser.isMinimized()) browser.restore()
    browser.focus()
    if (await this.window.flush()) await this.follow(launch)
  }

  /** A failure becomes the state's problem, and the present campaign stays. */
  open(file: string): Promise<void> {
    return this.attempt(() => this.session.ask('open', file), file)
  }

  private follow({ file, demo }: Launch): Promise<void> {
    if (file && !demo) return this.open(file)
    return this.attempt(() =>
      demo ? this.session.ask('createDemo', SYSTEMS[0]) : this.session.ask('catchUp'),
    )
  }

  private attempt(work: () => Promise<unknown>, file?: string): Promise<void> {
    return this.change(() =>
      work().catch((error: unknown) => {
        if (!(error instanceof Refusal)) log.error(error)
        this.problem = failureOf(error)
        if (file && LOSSES.includes(this.problem.code) && this.backups.of(file).length > 0)
          this.unopened = file
      }),
    )
  }

  private configure(): void {
    const { language, folder } = this
    this.session.ask('configure', { language, folder }).catch((error: unknown) => log.error(error))
  }

  private showState(): void {
    const items = menuItems(this.state, this.session.state.screens, this)
    Menu.setApplicationMenu(Menu.buildFromTemplate(items))
    this.tell({ type: 'state' })
  }
}
