import { refuse } from '@api/errors'
import { MAX_PICTURE_MEGABYTES, measurePicture, type StoredPicture } from '@api/picture'
import type { Database } from 'better-sqlite3'
import { createHash } from 'node:crypto'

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
    this.db.prepare('INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)').run(hash, type, bytes)
    return { hash, width, height }
  }

  find(hash: string): Picture | undefined {
    return this.db.prepare<[string], Picture>('SELECT * FROM pictures WHERE hash = ?').get(hash)
  }

  remove(hash: string): void {
    this.db.prepare('DELETE FROM pictures WHERE hash = ?').run(hash)
  }

  all(): Picture[] {
    return this.db.prepare<[], Picture>('SELECT * FROM pictures ORDER BY hash').all()
  }
}
