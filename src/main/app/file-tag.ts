import path from 'node:path'
import type { Language } from '@api/base/fields'
import { safeFileName } from '@main/store/file-names'

interface Named {
  file: string
  name: string
}

const KINDS = {
  backup: { en: 'backup', ru: 'копия' },
  rescued: { en: 'rescued', ru: 'спасено' },
}

/** Ends the name of a file that Stavka has made of another. */
export const suffixOf = (kind: keyof typeof KINDS, language: Language, time: number): string =>
  `(${KINDS[kind][language]} ${new Date(time).toLocaleDateString('sv')})`

/** What tells a restored backup, or any other copy, from a campaign of the same name. */
export function tagOf({ file, name }: Named, known: Named[]): string {
  const [stem, usual] = [path.parse(file).name, safeFileName(name)]
  if (stem === usual) return ''
  const suffix = /\(([^()]*\d{4}-\d\d-\d\d)\)( \d+)?$/.exec(stem)?.slice(1).join('')
  const hasTwin = known.some((each) => each.name === name && each.file !== file)
  if (!suffix && !hasTwin) return ''
  return suffix ?? (stem.startsWith(`${usual} `) ? stem.slice(usual.length + 1) : stem)
}
