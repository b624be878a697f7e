import fs from 'node:fs'
import { explainingFailure } from './file'

/** A failure halfway leaves whatever stood there before. */
export function writeWhole(file: string, contents: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.part`
  explainingFailure(file, () => {
    try {
      fs.writeFileSync(draft, contents, { flush: true })
      fs.renameSync(draft, file)
    } finally {
      fs.rmSync(draft, { force: true })
    }
  })
}
