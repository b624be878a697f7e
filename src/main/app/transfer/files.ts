import fs from 'node:fs'
import path from 'node:path'
import { refuse } from '@api/base/errors'
import { isHidden, requireImportable } from '@formats/app/read'
import type { Source } from '@formats/reading'

/** Links are not followed, so that a folder brings only what is in it. */
function filesIn(file: string, shown: string): { file: string; path: string; size: number }[] {
  const stats = fs.statSync(file)
  if (!stats.isDirectory()) return [{ file, path: shown, size: stats.size }]
  return fs
    .readdirSync(file, { withFileTypes: true })
    .filter((entry) => !isHidden(entry.name) && (entry.isFile() || entry.isDirectory()))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap(({ name }) => filesIn(path.join(file, name), `${shown}/${name}`))
}

/** Loads the named files, and all that is in the named folders. */
export function loadSources(paths: string[]): Source[] {
  const readable = <Value>(file: string, read: () => Value): Value => {
    try {
      return read()
    } catch {
      return refuse('import.unreadable', { file })
    }
  }
  const files = paths.flatMap((file) =>
    readable(file, () => filesIn(file, path.basename(path.resolve(file)))),
  )
  requireImportable(files)
  return files.map(({ file, path: shown }) => ({
    path: shown,
    bytes: readable(file, () => fs.readFileSync(file)),
  }))
}
