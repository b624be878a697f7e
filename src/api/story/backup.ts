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
  /** How many of its pictures the backups' folder no longer has. */
  lostPictures: number
}

export const ROOM_PARTS = [
  'pictures',
  'history',
  'abandoned',
  'chronicle',
  'texts',
  'search',
  'world',
  'free',
] as const
export type RoomPart = (typeof ROOM_PARTS)[number]

/** What a campaign's file is made of. */
export interface Room {
  bytes: Record<RoomPart, number>
  /** Those that were undone, or replaced by a retcon. */
  abandonedSteps: number
}
