import { app, BrowserWindow, nativeTheme, screen, type IpcMainInvokeEvent } from 'electron'
import log from 'electron-log/main'
import path from 'node:path'
import type { ShellEvent } from '@api/app/shell'
import { CHANNELS } from '@api/base/channels'
import icon from '../../../../resources/icon.png?asset'
import type { Preferences, WindowPlace } from './preferences'
import { isOurs, PAGE_URL } from './protocol'

const FIRST_SIZE = { width: 1440, height: 900 }
const FLUSH_MILLISECONDS = 3000
const CRASH_PAUSE_MILLISECONDS = 5000
const REMEMBER_MILLISECONDS = 400

interface Flushing {
  resolve(mayLeave: boolean): void
  deadline: NodeJS.Timeout | undefined
}

/** The one window, which comes back where it was. */
export class MainWindow {
  readonly browser: BrowserWindow
  private flushing: Flushing | undefined

  constructor(private readonly preferences: Preferences) {
    const place = preferences.values.window
    this.browser = new BrowserWindow({
      ...(place && isOnScreen(place) ? place.bounds : FIRST_SIZE),
      icon,
      minWidth: 1024,
      minHeight: 640,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#12141a' : '#f3efe6',
      webPreferences: {
        preload: path.join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    })
    if (place?.maximized) this.browser.maximize()
    this.rememberPlace()
    this.flushBeforeClosing()
    this.recoverFromCrashes()
    void this.browser.loadURL(PAGE_URL)
  }

  tell(event: ShellEvent): void {
    if (!this.browser.isDestroyed()) this.browser.webContents.send(CHANNELS.event, event)
  }

  sent({ senderFrame }: IpcMainInvokeEvent): boolean {
    return senderFrame === this.browser.webContents.mainFrame && isOurs(senderFrame.url)
  }

  /** Whether the page may be left: its typed text is stored, the GM says so, or it cannot answer. */
  flush(): Promise<boolean> {
    this.endFlush(false)
    return new Promise((resolve) => {
      const deadline = setTimeout(() => this.endFlush(true), FLUSH_MILLISECONDS).unref()
      this.flushing = { resolve, deadline }
      this.tell({ type: 'flush' })
    })
  }

  /** The first `false` asks for time, which a locked file or the GM may need. The second is a no. */
  flushed(stored: boolean): void {
    if (stored || !this.flushing?.deadline) return this.endFlush(stored)
    clearTimeout(this.flushing.deadline)
    this.flushing.deadline = undefined
  }

  private endFlush(mayLeave: boolean): void {
    clearTimeout(this.flushing?.deadline)
    this.flushing?.resolve(mayLeave)
    this.flushing = undefined
  }

  /** What is not in the file is in the page's storage, so a crashed page only needs loading again. */
  private recoverFromCrashes(): void {
    const { webContents } = this.browser
    let lastCrash = 0
    webContents.on('console-message', ({ level, message }) => {
      if (level === 'error') log.error(message)
    })
    webContents.on('render-process-gone', (_, { reason }) => {
      if (reason === 'clean-exit' || this.browser.isDestroyed()) return
      this.endFlush(false)
      log.error(`The page is gone: ${reason}`)
      // A page that crashes as it loads must not keep the computer busy.
      const pause = Date.now() - lastCrash < CRASH_PAUSE_MILLISECONDS ? CRASH_PAUSE_MILLISECONDS : 0
      lastCrash = Date.now() + pause
      setTimeout(() => this.browser.isDestroyed() || webContents.reload(), pause)
    })
  }

  private flushBeforeClosing(): void {
    this.browser.on('close', (event) => {
      event.preventDefault()
      this.storePlace()
      void this.flush().then((mayLeave) => {
        if (!mayLeave) return
        this.browser.webContents.session.flushStorageData()
        this.browser.destroy()
      })
    })
  }

  private rememberPlace(): void {
    let timer: NodeJS.Timeout | undefined
    const soon = () => {
      clearTimeout(timer)
      timer = setTimeout(() => this.storePlace(), REMEMBER_MILLISECONDS)
    }
    this.browser.on('resize', soon).on('move', soon)
  }

  private storePlace(): void {
    if (this.browser.isDestroyed()) return
    const [bounds, maximized] = [this.browser.getNormalBounds(), this.browser.isMaximized()]
    this.preferences.set({ window: { bounds, maximized } })
  }
}

/** The display that held the window may have been unplugged. */
function isOnScreen({ bounds }: WindowPlace): boolean {
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea
  const middle = bounds.x + bounds.width / 2
  return middle > x && middle < x + width && bounds.y > y - 50 && bounds.y < y + height - 50
}
