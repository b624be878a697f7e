import Sqlite, { type Database } from 'better-sqlite3'
import { pace } from './pace'

export const BUSY_MILLISECONDS = 5000
const SLICE_MILLISECONDS = 100

const isBusy = (error: unknown) =>
  error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')

/**
 * SQLite's own wait for a lock cannot be broken off, so a transaction waits for it in slices.
 * `attempt` calls `locked` once it has the lock, and is never repeated after that.
 */
export function awaitingLock<Value>(db: Database, attempt: (locked: () => void) => Value): Value {
  const deadline = performance.now() + BUSY_MILLISECONDS
  const wait = (milliseconds: number) => db.exec(`PRAGMA busy_timeout = ${milliseconds}`)
  const state = { isWaiting: true, hasWaited: false }
  function stopWaiting(): void {
    if (!state.isWaiting) return
    state.isWaiting = false
    wait(BUSY_MILLISECONDS)
    if (state.hasWaited) pace.gotLock()
  }

  wait(SLICE_MILLISECONDS)
  try {
    for (;;) {
      try {
        return attempt(stopWaiting)
      } catch (error) {
        const mayWait = state.isWaiting && isBusy(error) && performance.now() < deadline
        if (!mayWait || !pace.waitForLock()) throw error
        state.hasWaited = true
      }
    }
  } finally {
    stopWaiting()
  }
}
