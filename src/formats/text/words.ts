import { fold } from '@wording/base/fold'
import type { Phrase } from '@wording/base/phrase'

export const DASH = String.raw`[-‐‑‒–—―−]`

/** `１２ＨＰ` is `12HP`. The rest is left alone, since NFKC would also rewrite `№`, `½` and `²`. */
export const narrowed = (text: string): string =>
  text.replace(/[\uFF01-\uFF5E]+/g, (wide) => wide.normalize('NFKC'))

/** A word or a header as it is compared: any case, width or spacing, and no final stop or colon. */
export const simplify = (text: string): string =>
  fold(narrowed(text))
    .replace(/[\s_]+/g, ' ')
    .replace(/[.:]/g, '')
    .trim()

type Spelling = string | Phrase

/** Makes a function that tells which key a word stands for, in either language. */
export function lexicon<Key extends string>(
  keys: readonly Key[],
  spellingsOf: (key: Key) => Spelling[],
): (text: string) => Key | undefined {
  const pairs = keys.flatMap((key) =>
    spellingsOf(key)
      .flat(2)
      .flatMap((spelling) => (spelling ? [[simplify(spelling), key] as const] : [])),
  )
  // The first key keeps a spelling that two share.
  const known = new Map(pairs.reverse())
  return (text) => known.get(simplify(text))
}

export const keysOf = <Key extends string>(record: Record<Key, unknown>) =>
  Object.keys(record) as Key[]

/** `1,5`, `−3`, `+2` and `1 200`. A separator before exactly three digits may mean either, and is not read. */
export function readNumber(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(new RegExp(`^${DASH}`), '-')
    .replace(/(?<=\d)\s(?=\d{3}\b)/g, '')
  if (
    !/^[+-]?\d{1,12}([.,]\d+)?(e[+-]?\d\d?)?$/i.test(plain) ||
    /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(plain)
  )
    return undefined
  return Number(plain.replace(',', '.'))
}

export function readWhole(text: string): number | undefined {
  // A whole number has no fraction, so here that separator parts the thousands, unless zeros follow it.
  const value = readNumber(text.replace(/(?<=\d)(?<!^\s?[-+]?0)[.,](?!000)(?=\d{3}\b)/g, ''))
  return Number.isInteger(value) ? value : undefined
}

/** How people say that a field has no value. */
export const isBlank = (text: string): boolean =>
  new RegExp(`^(${DASH}*|n/a|нет|none|null)$`, 'i').test(text.trim())
