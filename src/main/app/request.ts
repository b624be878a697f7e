import { request as requestSchema } from '@api/base/contract'
import { refuse } from '@api/base/errors'
import type { BackupReason } from '@api/story/backup'

export function readRequest(request: unknown) {
  const { data, error } = requestSchema.safeParse(request)
  const [issue] = error?.issues ?? []
  const problem = [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')
  return data ?? refuse('badRequest', { problem })
}

/** Why a request should be preceded by a backup, if it should. */
export function backupReasonOf(request: unknown): BackupReason | undefined {
  const { name, preview } = requestSchema.safeParse(request).data ?? {}
  if (preview) return undefined
  return name === 'history.retcon' ? 'retcon' : name === 'transfer.import' ? 'import' : undefined
}
