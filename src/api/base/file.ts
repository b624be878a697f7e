import type { ErrorCode } from './errors'

/** What can befall a file while it is open. */
export const MISHAPS: ErrorCode[] = ['fileOverwritten', 'fileReplaced', 'fileGone', 'fileNewer']

export type FileError =
  | 'noCampaign'
  | 'fileExists'
  | 'fileMissing'
  | 'fileForeign'
  | 'fileNewer'
  | 'fileDamaged'
  | 'fileDenied'
  | 'fileBusy'
  | 'fileChanged'
  | 'fileOverwritten'
  | 'fileReplaced'
  | 'fileGone'
  | 'diskFull'
  | 'backupFailed'
