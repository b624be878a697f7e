import type { Database } from 'better-sqlite3'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { disarm } from '../untrusted-schema'
import { writeWhole } from '../write-whole'

const HASH = /^[0-9a-f]{64}$/

/** The backups of a folder keep each picture once, in a file that is named by its hash. */
const poolBeside = (backup: string): string => path.join(path.dirname(backup), 'pictures')

/** A picture whose bytes lie in the pool keeps its row, with none. */
const hashesOf = (db: Database, where: 'inside' | 'pooled'): string[] =>
  db
    .prepare<[], string>(
      `SELECT hash FROM pictures WHERE length(bytes) ${where === 'inside' ? '>' : '='} 0`,
    )
    .pluck()
    .all()
    .filter((hash) => HASH.test(hash))

/** `undefined` if the file is gone, or is not what its name says. */
function pooled(backup: string, hash: string): Buffer | undefined {
  const file = path.join(poolBeside(backup), hash)
  const bytes = fs.existsSync(file) ? fs.readFileSync(file) : undefined
  return bytes && createHash('sha256').update(bytes).digest('hex') === hash ? bytes : undefined
}

export const holdsPictures = (db: Database): boolean => hashesOf(db, 'inside').length > 0

/** Moves the pictures of a draft of a backup to the pool, and mends those that are damaged there. */
export function sharePictures(draft: Database): void {
  const read = draft.prepare<[string], Buffer>('SELECT bytes FROM pictures WHERE hash = ?').pluck()
  fs.mkdirSync(poolBeside(draft.name), { recursive: true })
  disarm(draft)
  for (const hash of hashesOf(draft, 'inside')) {
    if (!pooled(draft.name, hash))
      writeWhole(path.join(poolBeside(draft.name), hash), read.get(hash) ?? '')
    draft.prepare("UPDATE pictures SET bytes = x'' WHERE hash = ?").run(hash)
  }
  draft.exec('VACUUM')
}

/** Makes a backup, or a copy of it, whole again. A picture that the pool has lost stays missing. */
export function takePicturesBack(db: Database, backup: string): void {
  for (const hash of hashesOf(db, 'pooled')) {
    const bytes = pooled(backup, hash)
    if (!bytes) continue
    disarm(db)
    db.prepare('UPDATE pictures SET bytes = ? WHERE hash = ?').run(bytes, hash)
  }
}

export const lostPicturesOf = (backup: Database): number =>
  hashesOf(backup, 'pooled').filter((hash) => !pooled(backup.name, hash)).length

/** The files of the pool beside a backup, by hash. */
export function poolOf(backup: string): Map<string, string> {
  const pool = poolBeside(backup)
  const hashes = fs.existsSync(pool) ? fs.readdirSync(pool).filter((name) => HASH.test(name)) : []
  return new Map(hashes.map((hash) => [hash, path.join(pool, hash)]))
}
