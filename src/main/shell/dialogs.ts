import { dialog } from 'electron'
import { freeFileIn } from '../store/file-names'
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
