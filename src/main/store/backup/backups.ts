import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { refuse, Refusal } from '@api/base/errors'
import { BACKUP_REASONS, type Backup, type BackupReason } from '@api/story/backup'
import { sum } from '@rules/arithmetic'
import { putInPlace, throughDraft } from '../write-whole'
import { outdated } from './generations'
import { holdsPictures, poolOf, sharePictures, takePicturesBack } from './shared-pictures'
import Sqlite, { type Database } from 'better-sqlite3'

const NAME = /^(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.(\d\d\.\d{3}) (\w+)\.stavka$/
const DRAFT = '.part'
const DRAFT_LIFE_MILLISECONDS = 3_600_000

/** Goes by the file's path, since a damaged file cannot be asked what campaign it is. */
export function backupFolderOf(file: string, chosen: string | null = null): string {
  const { dir, name } = path.parse(path.resolve(file))
  const mark = createHash('sha256').update(path.resolve(file)).digest('hex').slice(0, 6)
  return chosen ? path.join(chosen, `${name} ${mark}`) : path.join(dir, `${name}.backups`)
}

/** The newest first. Other files in the folder are not ours to list or to delete. */
export function backupsIn(...folders: string[]): Backup[] {
  return [...new Set(folders)]
    .flatMap((folder) =>
      (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()
        ? fs.readdirSync(folder)
        : []
      ).map((name) => path.join(folder, name)),
    )
    .flatMap((file): Backup | [] => {
      const [, day = '', ...parts] = NAME.exec(path.basename(file)) ?? []
      const [reason, bytes] = [
        BACKUP_REASONS.find((each) => each === parts[3]),
        fs.statSync(file, { throwIfNoEntry: false })?.size,
      ]
      const realTime = Date.parse(`${day}T${parts.slice(0, 3).join(':')}Z`)
      return reason && bytes !== undefined && realTime ? { file, reason, realTime, bytes } : []
    })
    .sort((a, b) => b.realTime - a.realTime)
}

/** The room that backups take, with the pictures that they share. */
export function bytesOf(backups: Backup[]): number {
  const pooled = new Set(backups.flatMap(({ file }) => [...poolOf(file).values()]))
  const sizes = [...pooled].map((file) => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0)
  return sum([...sizes, ...backups.map(({ bytes }) => bytes)])
}

function inside<Value>(file: string, to: 'read' | 'write', work: (db: Database) => Value): Value {
  const db = new Sqlite(file, { readonly: to === 'read', fileMustExist: true })
  try {
    db.pragma('trusted_schema = OFF')
    return work(db)
  } finally {
    db.close()
  }
}

function isSound(file: string): boolean {
  try {
    return inside(
      file,
      'read',
      (db) =>
        db.pragma('integrity_check', { simple: true }) === 'ok' &&
        db.prepare('SELECT 1 FROM campaign').get() !== undefined,
    )
  } catch {
    return false
  }
}

export function requireSound(copy: string, source: string): void {
  if (!isSound(copy)) refuse('fileDamaged', { file: source })
}

/** Writes a backup out with all its pictures. */
export function copyWhole(backup: string, to: string): void {
  throughDraft(to, (draft) => {
    fs.copyFileSync(backup, draft)
    requireSound(draft, backup)
    inside(draft, 'write', (db) => takePicturesBack(db, backup))
  })
}

/**
 * The newest backup stays whole, to be copied anywhere. The one that it follows gives its pictures
 * to the pool, which then loses those that no backup has.
 */
function poolPicturesBefore(newest: string): void {
  const backups = backupsIn(path.dirname(newest))
  const last = backups[backups.findIndex(({ file }) => file === newest) + 1]
  try {
    if (last && last.reason !== 'upgrade' && inside(last.file, 'read', holdsPictures))
      throughDraft(last.file, (draft) => {
        fs.copyFileSync(last.file, draft)
        inside(draft, 'write', sharePictures)
        requireSound(draft, last.file)
      })
    const spare = poolOf(newest)
    const hashesIn = (db: Database) =>
      db.prepare<[], string>('SELECT hash FROM pictures').pluck().all()
    for (const { file } of backupsIn(path.dirname(newest)))
      for (const hash of spare.size > 0 ? inside(file, 'read', hashesIn) : []) spare.delete(hash)
    spare.forEach(tryToRemove)
  } catch {
    // It costs only room. While a backup cannot be read, any picture may be one of its own.
  }
}

/** What cannot be deleted now, as a file that another program holds, waits for the next backup. */
function tryToRemove(file: string): void {
  try {
    fs.rmSync(file, { force: true })
  } catch {
    // It costs only room.
  }
}

/** One backup in the making. Nothing is pruned until it has passed its check. */
class Draft {
  readonly file: string
  private readonly goal: string

  constructor(
    private readonly source: string,
    private readonly folder: string,
    reason: BackupReason,
  ) {
    const stamp = new Date().toISOString().replace('T', ' ').replaceAll(':', '.').replace('Z', '')
    this.goal = path.join(folder, `${stamp} ${reason}.stavka`)
    this.file = `${this.goal}.${process.pid}${DRAFT}`
  }

  begin(): string {
    fs.mkdirSync(this.folder, { recursive: true })
    return this.file
  }

  keep(): string {
    requireSound(this.file, this.source)
    putInPlace(this.file, this.goal)
    const isAbandoned = (file: string) =>
      file.includes(DRAFT) &&
      NAME.test(path.basename(file).replace(/\.\d+\.part.*/, '')) &&
      Date.now() - (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) >
        DRAFT_LIFE_MILLISECONDS
    const abandoned = fs
      .readdirSync(this.folder)
      .map((name) => path.join(this.folder, name))
      .filter(isAbandoned)
    for (const file of [...abandoned, ...outdated(backupsIn(this.folder)).map((each) => each.file)])
      if (file !== this.goal) tryToRemove(file)
    poolPicturesBefore(this.goal)
    return this.goal
  }

  fail(error: unknown): never {
    tryToRemove(this.file)
    if (error instanceof Refusal) throw error
    const isDamaged = String((error as { code?: string }).code).startsWith('SQLITE_CORRUPT')
    return isDamaged
      ? refuse('fileDamaged', { file: this.source })
      : refuse('backupFailed', { folder: this.folder })
  }
}

/** For what must wait for its backup. Writers wait while the file is copied. */
export function backUp(
  db: Database,
  reason: BackupReason,
  folder = backupFolderOf(db.name),
): string {
  const draft = new Draft(db.name, folder, reason)
  try {
    db.prepare('VACUUM INTO ?').run(draft.begin())
    return draft.keep()
  } catch (error) {
    return draft.fail(error)
  }
}

/** Copies a few pages at a time, so that the GM's commands need not wait for a slow disk. */
export async function backUpGently(
  db: Database,
  reason: BackupReason,
  folder: string,
): Promise<string> {
  const draft = new Draft(db.name, folder, reason)
  try {
    await db.backup(draft.begin())
    return draft.keep()
  } catch (error) {
    return draft.fail(error)
  }
}
