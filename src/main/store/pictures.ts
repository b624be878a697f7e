import type { Database } from 'better-sqlite3'
import { createHash } from 'node:crypto'
import { refuse } from '@api/base/errors'
import { MAX_PICTURE_MEGABYTES, measurePicture, type StoredPicture } from '@api/base/picture'
import { keysOfTables } from './commit-log'
import { quote } from './untrusted-schema'

/** A picture is stored before anything uses it, and a script may take its time between the two. */
const GRACE_MILLISECONDS = 7 * 86_400_000

/** All that could name a picture in a text. */
export const hashesIn = (text: string): string[] =>
  text.match(/(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/g) ?? []

export interface Picture {
  hash: string
  type: string
  bytes: Buffer
}

/** Pictures never change, so they are kept by hash and outside history. */
export class Pictures {
  constructor(private readonly db: Database) {}

  add(base64: string): StoredPicture {
    if (Buffer.byteLength(base64, 'base64') > MAX_PICTURE_MEGABYTES * 2 ** 20) {
      refuse('pictureTooLarge', { limit: MAX_PICTURE_MEGABYTES })
    }
    const bytes = Buffer.from(base64, 'base64')
    const { type, width, height } = measurePicture(bytes)
    const hash = createHash('sha256').update(bytes).digest('hex')
    this.db
      .prepare(
        `INSERT INTO pictures VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET bytes = excluded.bytes WHERE length(bytes) = 0`,
      )
      .run(hash, type, bytes)
    this.db.prepare('DELETE FROM unused_pictures WHERE hash = ?').run(hash)
    return { hash, width, height }
  }

  /** A backup that was carried away from its folder has rows with no bytes. */
  find(hash: string): Picture | undefined {
    return this.db
      .prepare<[string], Picture>('SELECT * FROM pictures WHERE hash = ? AND length(bytes) > 0')
      .get(hash)
  }

  remove(hash: string): void {
    this.db.prepare('DELETE FROM pictures WHERE hash = ?').run(hash)
    this.db.prepare('DELETE FROM unused_pictures WHERE hash = ?').run(hash)
  }

  /** Those that no text in the file names: not the present, not history, not an earlier version. */
  unused(): string[] {
    const left = new Set(this.db.prepare<[], string>('SELECT hash FROM pictures').pluck().all())
    for (const table of keysOfTables(this.db).keys()) {
      if (left.size === 0 || table === 'pictures' || table === 'unused_pictures') continue
      const rows = this.db.prepare<[], unknown[]>(`SELECT * FROM ${quote(table)}`).raw()
      for (const row of rows.iterate())
        for (const hash of hashesIn(row.join(' '))) left.delete(hash)
    }
    return [...left]
  }

  /** Takes all the pictures that are unused now, and drops those that have long been so. */
  sweep(unused: string[], now: number): void {
    const run = (text: string, ...values: unknown[]) => this.db.prepare(text).run(...values)
    const list = JSON.stringify(unused)
    run('DELETE FROM unused_pictures WHERE hash NOT IN (SELECT value FROM json_each(?))', list)
    run('INSERT OR IGNORE INTO unused_pictures SELECT value, ? FROM json_each(?)', now, list)
    const old = this.db.prepare<[number], string>(
      'SELECT hash FROM unused_pictures WHERE since < ?',
    )
    for (const hash of old.pluck().all(now - GRACE_MILLISECONDS)) this.remove(hash)
  }

  all(): Picture[] {
    return this.db.prepare<[], Picture>('SELECT * FROM pictures ORDER BY hash').all()
  }
}
