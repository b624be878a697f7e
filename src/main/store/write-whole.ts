import fs from 'node:fs'
import stubborn from 'stubborn-fs'
import { refuse } from '@api/base/errors'
import { explainingFailure } from './failures'

/** On Windows, a virus scanner or a sync program holds each new file for a moment. */
const RENAME_MILLISECONDS = 2000

/** Gives a finished draft its name, once it is on the disk. */
export function putInPlace(draft: string, file: string): void {
  const handle = fs.openSync(draft, 'r+')
  try {
    fs.fsyncSync(handle)
  } finally {
    fs.closeSync(handle)
  }
  stubborn.retry.renameSync({ timeout: RENAME_MILLISECONDS })(draft, file)
}

/** A failure halfway leaves whatever stood there before. */
export function throughDraft(file: string, write: (draft: string) => void): void {
  const draft = `${file}.${process.pid}.part`
  explainingFailure(file, () => {
    try {
      write(draft)
      putInPlace(draft, file)
    } finally {
      fs.rmSync(draft, { force: true })
    }
  })
}

/** Text of any length can be given in pieces. */
export function writeWhole(file: string, contents: string | Uint8Array | Generator<string>): void {
  const pieces =
    typeof contents === 'string' || contents instanceof Uint8Array ? [contents] : contents
  throughDraft(file, (draft) => {
    const handle = fs.openSync(draft, 'w')
    try {
      for (const piece of pieces) fs.writeFileSync(handle, piece)
    } finally {
      fs.closeSync(handle)
    }
  })
}

/** Nothing that is made of a campaign may take the campaign's own place. */
export function requireApart(campaign: string, to: string): void {
  const [source, goal] = [campaign, to].map((file) =>
    explainingFailure(file, () => fs.statSync(file, { throwIfNoEntry: false })),
  )
  if (goal && goal.ino === source?.ino && goal.dev === source.dev)
    refuse('fileExists', { file: to })
}
