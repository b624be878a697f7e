import { app } from 'electron'
import log from 'electron-log/main'
import { once } from 'node:events'
import path from 'node:path'
import { Worker } from 'node:worker_threads'
import { Refusal } from '@api/base/errors'
import type { Question, Report, SessionState, ThreadData } from '../thread/messages'
import type { Session } from '../thread/session'
import { Signals } from '../thread/signals'
import { LongWork } from './long-work'

const NO_SESSION: SessionState = {
  file: null,
  campaign: null,
  system: null,
  past: null,
  mishap: null,
  screens: [],
}

/** Left to itself, V8 keeps tens of megabytes for short-lived objects. */
const HEAP = { maxYoungGenerationSizeMb: 12 }

/** What the thread needs of the application around it. */
export interface SessionListener {
  onSession(before: SessionState): void
  onWrittenByOthers(count: number): void
  /** The thread has died, as for lack of memory, and a new one has nothing open. */
  onSessionLost(before: SessionState): void
}

/** The main thread's end of the session, which has a thread of its own and may take its time. */
export class SessionThread {
  state = NO_SESSION
  listener: SessionListener | undefined
  private readonly signals = new Signals()
  readonly longWork = new LongWork(() => this.signals.work)
  private readonly waiting = new Map<number, PromiseWithResolvers<unknown>>()
  private asked = 0
  private isEnding = false
  private worker: Worker | undefined = this.start()

  ask<Method extends keyof Session>(
    method: Method,
    ...args: Parameters<Session[Method]>
  ): Promise<ReturnType<Session[Method]>> {
    const [number, answer] = [++this.asked, Promise.withResolvers<unknown>()]
    ;(this.worker ??= this.start()).postMessage({ number, method, args } satisfies Question)
    this.waiting.set(number, answer)
    return this.longWork.track(answer.promise) as Promise<ReturnType<Session[Method]>>
  }

  cancel(): void {
    this.signals.cancelUpTo(this.asked)
    this.longWork.giveUp()
  }

  /** Lets go of the file. Work that the GM has seen to be long is not waited for. */
  async end(): Promise<void> {
    this.isEnding = true
    if (this.longWork.isShown) this.cancel()
    if (this.worker) await Promise.allSettled([once(this.worker, 'exit'), this.ask('end')])
  }

  private start(): Worker {
    const inProfile = (name: string) => path.join(app.getPath('userData'), name)
    const workerData: ThreadData = {
      compileCache: inProfile('Compile Cache'),
      shadowFile: inProfile('Shadow copy'),
      signals: this.signals.buffer,
    }
    return new Worker(path.join(app.getAppPath(), 'out', 'main', 'thread.js'), {
      workerData,
      resourceLimits: HEAP,
    })
      .on('message', (report: Report) => this.hear(report))
      .on('error', (error) => log.error('The campaign’s thread failed', error))
      .on('exit', () => this.recover())
  }

  private hear(report: Report): void {
    if (report.type === 'log') return log[report.level](...report.details)
    if (report.type === 'writtenByOthers') return this.listener?.onWrittenByOthers(report.count)
    if (report.type === 'state') {
      const before = this.state
      this.state = report.state
      return this.isEnding ? undefined : this.listener?.onSession(before)
    }
    const [{ number, value, failure }, answer] = [report, this.waiting.get(report.number)]
    this.waiting.delete(number)
    if (failure) answer?.reject(new Refusal(failure.code, failure.params))
    else answer?.resolve(value)
  }

  /** SQLite has rolled back whatever the thread had begun. */
  private recover(): void {
    const before = this.state
    ;[this.worker, this.state] = [undefined, NO_SESSION]
    for (const answer of this.waiting.values()) answer.reject(new Refusal('internal'))
    this.waiting.clear()
    if (!this.isEnding && before.campaign) this.listener?.onSessionLost(before)
  }
}
