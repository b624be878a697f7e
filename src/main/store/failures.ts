import { Refusal, type ErrorCode } from '@api/base/errors'

const CAUSES: [RegExp, ErrorCode][] = [
  [/^EEXIST/, 'fileExists'],
  [/^(ENOENT|ENOTDIR)/, 'fileMissing'],
  [/^SQLITE_NOTADB/, 'fileForeign'],
  [/^SQLITE_CORRUPT/, 'fileDamaged'],
  [/^(SQLITE_(BUSY|LOCKED)|EBUSY)/, 'fileBusy'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'diskFull'],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM|IOERR)|EACCES|EPERM|EROFS|EISDIR|ENAMETOOLONG)/, 'fileDenied'],
]

/** Turns the system's and SQLite's errors into refusals that name the cause. */
export function explained(file: string, error: unknown): unknown {
  if (error instanceof Refusal || !(error instanceof Error && 'code' in error)) return error
  const cause = CAUSES.find(([pattern]) => pattern.test(String(error.code)))
  return cause ? new Refusal(cause[1], { file }) : error
}

export function explainingFailure<Value>(file: string, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    throw explained(file, error)
  }
}
