import { refuse } from '@api/errors'
import type { ParsedInput } from '@api/index'
import { EXTENSION } from '../store/file'
import type { Application } from './application'
import { askForFolder, askWhereToSave } from './dialogs'
import { runJob } from './job-runner'
import { presentOf } from './transfer-calls'

/** The file that would not open, or else the open one. */
const subjectOf = (host: Application): string => host.unopened ?? presentOf(host).file

export function listBackups(host: Application) {
  const file = subjectOf(host)
  return { file, folder: host.backups.foldersOf(file)[0] ?? '', backups: host.backups.of(file) }
}

/** The page may name only a backup that it was shown. */
export const listedBackup = (host: Application, file: string) =>
  host.backups.of(subjectOf(host)).find((each) => each.file === file) ?? refuse('notFound')

export async function restoreBackup(
  host: Application,
  { file }: ParsedInput<'shell.restore'>,
): Promise<void> {
  const day = new Date(listedBackup(host, file).realTime).toLocaleDateString('sv')
  const restored = await runJob(undefined, 'restore', file, subjectOf(host), `(${day})`)
  host.open(restored)
}

export async function chooseBackupFolder(
  host: Application,
  { beside }: ParsedInput<'shell.chooseBackupFolder'>,
): Promise<void> {
  const backupFolder = beside
    ? null
    : await askForFolder(host, host.preferences.values.backupFolder ?? host.folder)
  if (backupFolder === undefined) return
  host.preferences.set({ backupFolder })
  await host.backups.make(presentOf(host).file, 'asked')
}

export async function saveCopy(
  host: Application,
  { withHistory }: ParsedInput<'shell.saveCopy'>,
): Promise<string | null> {
  const campaign = presentOf(host)
  const to = await askWhereToSave(host, campaign.run('campaign.get', {}).name, EXTENSION)
  if (to) await runJob(undefined, 'saveCopy', campaign.file, to, withHistory)
  return to ?? null
}
