import fs from 'node:fs'
import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { bytesOf } from '@main/store/backup/backups'
import { EXTENSION } from '@main/store/file-names'
import { requireApart } from '@main/store/write-whole'
import { suffixOf } from '../file-tag'
import type { Application } from './application'
import { askForCampaign, askForFolder, askWhereToSave } from './dialogs'
import { runJob } from './job-runner'
import { knownPresentOf, presentOf } from './transfer-calls'

/** The file that would not open, or else the open one. */
const subjectOf = (host: Application): string => host.unopened ?? knownPresentOf(host).file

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
  const suffix = suffixOf('backup', host.language, listedBackup(host, file).realTime)
  const restored = await runJob(undefined, 'restore', file, subjectOf(host), suffix)
  await host.open(restored)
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
  await host.backups.make((await presentOf(host)).file, 'asked')
}

export async function saveCopy(
  host: Application,
  { withHistory }: ParsedInput<'shell.saveCopy'>,
): Promise<string | null> {
  const { name } = await presentOf(host)
  const to = await askWhereToSave(host, name, EXTENSION)
  if (!to) return null
  // The file may have changed hands while the question stood.
  const { file } = await presentOf(host)
  requireApart(host.session.state.file ?? file, to)
  await runJob(undefined, 'saveCopy', file, to, withHistory)
  return to
}

export async function roomOf(host: Application) {
  const { file } = await presentOf(host)
  const room = await runJob(undefined, 'measureRoom', file)
  return { ...room, backups: bytesOf(host.backups.of(file)) }
}

export async function freeRoom(host: Application) {
  const { file } = await presentOf(host)
  await host.backups.make(file, 'asked')
  try {
    await runJob(undefined, 'freeRoom', file)
  } finally {
    host.tell({ type: 'changed', tables: null })
  }
  return roomOf(host)
}

/** Ends a mishap. A file that is gone is asked for. */
export async function goOn(host: Application, { from }: ParsedInput<'shell.goOn'>): Promise<void> {
  const { mishap, file } = host.session.state
  if (!mishap || !file) return
  const onDisk = async () => (fs.existsSync(file) ? file : askForCampaign(host, [EXTENSION]))
  const chosen = from === 'window' ? mishap.rescued : await onDisk()
  if (chosen) await host.change(() => host.session.ask('open', chosen))
}
