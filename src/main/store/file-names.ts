import fs from 'node:fs'
import path from 'node:path'

export const EXTENSION = 'stavka'

const MAX_LENGTH = 80
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

/** The GM's words as a name that every system takes, and that stays inside its folder. */
export function safeFileName(text: string): string {
  const plain = text.replace(/[<>:"/\\|?*\p{Cc}\p{Cf}]+/gu, ' ').replace(/\s+/g, ' ')
  const name = plain
    .slice(0, MAX_LENGTH)
    .toWellFormed()
    .replace(/^[. ]+|[. ]+$/g, '')
  return RESERVED_ON_WINDOWS.test(name) || !name ? `_${name}` : name
}

export function freeFileIn(folder: string, text: string, extension: string): string {
  for (let copy = 1; ; copy++) {
    const file = path.join(
      folder,
      `${safeFileName(text)}${copy > 1 ? ` ${copy}` : ''}${extension && `.${extension}`}`,
    )
    if (!fs.existsSync(file)) return file
  }
}
