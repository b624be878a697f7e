import { shell } from 'electron'
import log from 'electron-log/main'
import path from 'node:path'
import { shellApi } from '@api/app/shell'
import type { Result } from '@api/base/contract'
import type { NameOf, ParsedInput } from '@api/base/endpoints'
import { failureOf, refuse, Refusal } from '@api/base/errors'
import { validate } from '@api/base/validate'
import { EXTENSION } from '@main/store/file-names'
import { backupReasonOf, readRequest } from '../request'
import type { Application } from './application'
import {
  chooseBackupFolder,
  freeRoom,
  goOn,
  listBackups,
  listedBackup,
  restoreBackup,
  roomOf,
  saveCopy,
} from './backup-calls'
import { askForCampaign, askForFolder, askWhereToSave } from './dialogs'
import { discardIncoming, incomingFile, receivePiece } from './incoming'
import { exportTo, importParcel, importWhole, presentOf } from './transfer-calls'

type ShellHandlers = {
  [N in NameOf<'shell'>]: (host: Application, input: ParsedInput<N>) => unknown
}

const handlers: ShellHandlers = {
  'shell.state': (host) => host.session.ask('catchUp').then(() => host.state),
  'shell.prefer': (host, { changes }) => host.prefer(changes),
  'shell.create': (host, { library, ...fields }) =>
    host.change(() =>
      host.session.ask('create', { ...fields, library: library ? host.language : undefined }),
    ),
  'shell.openDemo': (host, { system }) => host.change(() => host.session.ask('createDemo', system)),
  'shell.close': (host) =>
    host.change(async () => {
      await host.session.ask('close')
      host.preferences.set({ lastFile: null })
    }),
  'shell.openLink': (_, { url }) => shell.openExternal(url),
  'shell.flushed': (host, { stored }) => host.window.flushed(stored),

  'shell.visitPast': (host, visit) => host.change(() => host.session.ask('visitPast', visit)),
  'shell.showPlayers': (host, { on }) => host.change(() => (host.playerView = on)),

  async 'shell.leavePast'(host) {
    const amendment = await host.session.ask('leavePast')
    host.tell({ type: 'state' })
    return amendment
  },

  async 'shell.savePicture'(host, { name, type, base64 }) {
    const file = await askWhereToSave(host, name, type)
    if (file) await host.session.ask('writeFile', file, Buffer.from(base64, 'base64'))
  },

  'shell.openRecent'(host, { file }) {
    // The page may name only a file that the GM has opened before.
    if (!host.preferences.values.recent.some((each) => each.file === file)) refuse('notFound')
    return host.open(file)
  },

  'shell.forgetRecent'(host, { file }) {
    const recent = host.preferences.values.recent.filter((each) => each.file !== file)
    return host.change(() => host.preferences.set({ recent }))
  },

  async 'shell.browse'(host) {
    const file = await askForCampaign(host, [EXTENSION, 'json'])
    if (file && /\.json$/i.test(file)) await importWhole(host, path.parse(file).name, file)
    else if (file) await host.open(file)
  },

  async 'shell.chooseFolder'(host) {
    const folder = await askForFolder(host, host.folder)
    if (folder) await host.change(() => host.preferences.set({ folder }))
  },

  'shell.import': importParcel,
  'shell.sendExport': (_, { base64, isFirst }) =>
    receivePiece(Buffer.from(base64, 'base64'), isFirst),
  'shell.importCampaign': (host, { name, source }) =>
    importWhole(host, name, incomingFile(), source).finally(discardIncoming),
  'shell.export': exportTo,
  'shell.cancel': (host) => host.cancelJob(),
  'shell.stop': (host) => host.session.cancel(),

  'shell.backups': listBackups,
  'shell.backupContents': (host, { file }) =>
    host.session.ask('backupContents', listedBackup(host, file).file),
  'shell.backUp': async (host) => host.backups.make((await presentOf(host)).file, 'asked'),
  'shell.restore': restoreBackup,
  'shell.chooseBackupFolder': chooseBackupFolder,
  'shell.saveCopy': saveCopy,
  'shell.room': roomOf,
  'shell.freeRoom': freeRoom,
  'shell.goOn': goOn,
  'shell.dismissProblem': (host) => host.change(() => undefined),
}

/** Answers the page. Nothing is thrown, since an error loses its fields over IPC. */
export async function answer(
  host: Application,
  request: unknown,
  asText: boolean,
): Promise<Result | string> {
  try {
    const { name, input } = readRequest(request)
    const reason = backupReasonOf(request)
    if (reason) {
      const { file } = await presentOf(host)
      await host.session.longWork.waitFor('backup', host.backups.make(file, reason))
    }
    if (!Object.hasOwn(shellApi, name)) {
      const text = await host.callCampaign(request)
      return asText ? text : (JSON.parse(text) as Result)
    }
    const shellName = name as NameOf<'shell'>
    const value = await handlers[shellName](
      host,
      validate(shellApi[shellName].input, input) as never,
    )
    return { ok: true, value: value ?? null, changed: [], read: [] }
  } catch (error) {
    if (!(error instanceof Refusal)) log.error(error)
    return { ok: false, error: failureOf(error) }
  }
}
