export const BACKUP_REASONS = ['timed', 'asked', 'import', 'retcon', 'upgrade'] as const
export type BackupReason = (typeof BACKUP_REASONS)[number]

export interface Backup {
  file: string
  realTime: number
  reason: BackupReason
  bytes: number
}

/** What a backup holds, for the GM to choose by. */
export interface BackupContents {
  name: string
  /** The game's date. */
  now: string
  heroes: string[]
  entries: number
  notes: number
  lastEntry: string
}
