import { nextTick } from 'vue'
import { refresh } from './queries'

let [heard, shown, showing] = [0, 0, Promise.resolve()]

/** The session counts the times that it has found another program's write in the file. */
export const outsideWrites = {
  /** The count that the screen has caught up with. */
  get shown(): number {
    return shown
  },

  /** While the screen is behind, what ends when it has caught up. */
  get showing(): Promise<void> | undefined {
    return heard === shown ? undefined : showing
  },

  hear(count: number): void {
    if (count === heard) return
    heard = count
    showing = Promise.all([showing, refresh(null)]).then(() => nextTick(() => void (shown = count)))
  },
}
