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
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  })
  return filePath || undefined
}
