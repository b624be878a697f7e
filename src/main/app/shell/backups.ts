import log from 'electron-log/main'
import fs from 'node:fs'
import { failureOf, Refusal, type Failure } from '@api/base/errors'
import type { Backup, BackupReason } from '@api/story/backup'
import { backupFolderOf, backupsIn } from '@main/store/backup/backups'
import { isBackupDue } from '@main/store/backup/generations'
import { runJob } from './job-runner'
import type { Preferences } from './preferences'

const LOOK_MILLISECONDS = 30_000

/** Backs up the open campaign by itself, and keeps the last failure for the window to show. */
export class Backups {
  failure: Failure | null = null
  private timer: NodeJS.Timeout | undefined
  private lastTried = 0
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly preferences: Preferences,
    private readonly onChange: () => void,
  ) {}

  /** The chosen folder, and then the one beside the file, which takes a backup when the first cannot. */
  foldersOf(file: string): string[] {
    return [
      ...new Set([
        backupFolderOf(file, this.preferences.values.backupFolder),
        backupFolderOf(file),
      ]),
    ]
  }

  of(file: string): Backup[] {
    try {
      return backupsIn(...this.foldersOf(file))
    } catch (error) {
      log.warn('The backups could not be listed', error)
      return []
    }
  }

  watch(file: string | null): void {
    clearInterval(this.timer)
    ;[this.failure, this.lastTried] = [null, 0]
    if (file)
      this.timer = setInterval(
        () => this.makeIfDue(file),
        Number(process.env.STAVKA_BACKUP_LOOK ?? LOOK_MILLISECONDS),
      )
  }

  /** Is refused if no folder takes the backup. */
  make(file: string, reason: BackupReason): Promise<void> {
    const made = this.queue.then(() => this.tryFolders(file, reason))
    this.queue = made.catch(() => undefined)
    return made
  }

  private makeIfDue(file: string): void {
    const changed = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity
    if (!isBackupDue(this.of(file), changed, this.lastTried, Date.now())) return
    this.lastTried = Date.now()
    // The failure is already kept and shown.
    this.make(file, 'timed').catch(() => undefined)
  }

  private async tryFolders(file: string, reason: BackupReason): Promise<void> {
    const failures: Failure[] = []
    try {
      for (const folder of this.foldersOf(file)) {
        const made = await runJob(undefined, 'backUp', file, reason, folder).catch(
          (error: unknown) => void failures.push(failureOf(error)),
        )
        if (!made) continue
        if (reason === 'timed')
          runJob(undefined, 'sweepPictures', file, made).catch((error: unknown) =>
            log.warn('Unused pictures could not be dropped', error),
          )
        return
      }
      throw new Refusal(failures[0]?.code ?? 'internal', failures[0]?.params)
    } finally {
      this.failure = failures[0] ?? null
      if (this.failure) log.warn('A backup failed', this.failure)
      this.onChange()
    }
  }
}
