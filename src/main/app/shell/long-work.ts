import type { Doing, Work } from '@api/base/contract'
import { Refusal } from '@api/base/errors'
import { LONG_MILLISECONDS } from '../thread/signals'

const TICK_MILLISECONDS = 100

interface Wait {
  since: number
  /** For work that is not the thread's, and so cannot speak for itself. */
  doing?: Doing | undefined
  giveUp?: () => void
}

/** Tells the window, for as long as anything keeps it waiting, what that is and how far it has got. */
export class LongWork {
  isShown = false
  show: (work: Work | null) => void = () => undefined
  /** The oldest first. */
  private readonly waits = new Set<Wait>()
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly threadWork: () => Work) {}

  track<Value>(work: Promise<Value>, about: Omit<Wait, 'since'> = {}): Promise<Value> {
    const wait = { ...about, since: performance.now() }
    this.waits.add(wait)
    this.timer ??= setInterval(() => this.tick(), TICK_MILLISECONDS)
    return work.finally(() => this.waits.delete(wait))
  }

  /** Waits for work that goes on by itself. Cancel ends the wait, and so stops what was to follow. */
  waitFor<Value>(doing: Doing, work: Promise<Value>): Promise<Value> {
    const { promise, resolve, reject } = Promise.withResolvers<Value>()
    work.then(resolve, reject)
    return this.track(promise, { doing, giveUp: () => reject(new Refusal('cancelled')) })
  }

  giveUp(): void {
    for (const wait of this.waits) wait.giveUp?.()
  }

  private tick(): void {
    const [oldest] = this.waits
    if (!oldest) {
      clearInterval(this.timer)
      this.timer = undefined
      if (this.isShown) this.show(null)
      this.isShown = false
    } else if (this.isShown || performance.now() - oldest.since > LONG_MILLISECONDS) {
      this.isShown = true
      const { doing } = oldest
      this.show(doing ? { doing, share: null, mayCancel: true } : this.threadWork())
    }
  }
}
