import { dialog } from 'electron'
import path from 'node:path'
import { freeFileIn } from '@main/store/file-names'
import type { Application } from './application'

/** `undefined` if the GM thinks better of it. */
export async function askWhereToSave(
  host: Application,
  name: string,
  extension: string,
): Promise<string | undefined> {
  const { filePath } = await dialog.showSaveDialog(host.window.browser, {
    defaultPath: freeFileIn(host.folder, name, extension),
    filters: [{ name: extension.toUpperCase(), extensions: extension.split('.').slice(-1) }],
  })
  return filePath || undefined
}

export async function askForCampaign(
  host: Application,
  extensions: string[],
): Promise<string | undefined> {
  const [last] = host.preferences.values.recent
  const { filePaths } = await dialog.showOpenDialog(host.window.browser, {
    defaultPath: last ? path.dirname(last.file) : host.folder,
    filters: [{ name: 'Stavka', extensions }],
    properties: ['openFile'],
  })
  return filePaths[0]
}

export async function askForFolder(
  host: Application,
  defaultPath: string,
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(host.window.browser, {
    defaultPath,
    properties: ['openDirectory', 'createDirectory'],
  })
  return filePaths[0]
}
