import { app } from 'electron'
import fs from 'node:fs'
import path from 'node:path'
import { explainingFailure } from '@main/store/failures'

/** Where a dropped export is gathered. The page can name no file, so it sends the bytes. */
export const incomingFile = (): string => path.join(app.getPath('userData'), 'Incoming export')

export function receivePiece(bytes: Uint8Array, isFirst: boolean): void {
  const file = incomingFile()
  try {
    explainingFailure(file, () => fs.writeFileSync(file, bytes, { flag: isFirst ? 'w' : 'a' }))
  } catch (error) {
    discardIncoming()
    throw error
  }
}

export const discardIncoming = (): void => fs.rmSync(incomingFile(), { force: true })
