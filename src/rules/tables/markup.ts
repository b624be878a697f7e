import { readGender, type Gender } from './grammar'

export interface Reference {
  kind: 'reference'
  name: string
  tableId: string
  column: string | undefined
  /** It means the row that this table has already given. */
  same: boolean
  capital: boolean
  /** A gender's mark, or the name of the table whose row it agrees with. */
  follows: string | undefined
}

type Mark =
  | Reference
  | { kind: 'cell'; column: string }
  | { kind: 'choice'; options: string[] }
  | { kind: 'gender'; gender: Gender }
  | { kind: 'forms'; forms: string[]; follows: string | undefined }
  | { kind: 'counted'; forms: string[] }

/** A piece of a row's text, and how it was typed. */
export type Part = (Mark | { kind: 'words' }) & { source: string }

export type FindTable = (name: string) => string | undefined

/** Double brackets are matched only to be passed over: they hold dice. */
const MARKS = /\[\[[^[\]]*\]\]|\[([^[\]]+)\]|\{([^{}]+)\}/g

/** Whether a table or a column of this name can be written in brackets. */
export const isTypeable = (name: string): boolean => !/[[\]{}|~]|^[=^:]/.test(name)

function splitAtLast(text: string, sign: string): [string, string | undefined] {
  const at = text.lastIndexOf(sign)
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + 1).trim()]
}

function readBrackets(inside: string, find: FindTable): Mark | undefined {
  if (inside.includes('|')) return { kind: 'choice', options: inside.split('|') }
  if (inside.startsWith(':')) return { kind: 'cell', column: inside.slice(1).trim() }
  const signs = /^[=^]{0,2}/.exec(inside)?.[0] ?? ''
  const [target, follows] = splitAtLast(inside.slice(signs.length), '~')
  const [name, column] = find(target) ? [target] : splitAtLast(target, ':')
  const tableId = find(name)
  if (!tableId) return undefined
  const [same, capital] = [signs.includes('='), signs.includes('^')]
  return { kind: 'reference', name: name.trim(), tableId, column, same, capital, follows }
}

function readBraces(inside: string): Mark | undefined {
  const gender = readGender(inside)
  if (gender) return { kind: 'gender', gender }
  if (!inside.includes('|')) return undefined
  if (inside.startsWith('#')) return { kind: 'counted', forms: inside.slice(1).split('|') }
  const [forms, follows] = splitAtLast(inside, '~')
  return { kind: 'forms', forms: forms.split('|'), follows }
}

/** Brackets and braces that mean nothing stay among the words. */
export function partsOf(text: string, find: FindTable): Part[] {
  const parts: Part[] = []
  let read = 0
  for (const { 0: source, 1: brackets, 2: braces, index } of text.matchAll(MARKS)) {
    const mark = brackets ? readBrackets(brackets, find) : braces && readBraces(braces)
    if (!mark) continue
    if (index > read) parts.push({ kind: 'words', source: text.slice(read, index) })
    parts.push({ ...mark, source })
    read = index + source.length
  }
  return read < text.length ? [...parts, { kind: 'words', source: text.slice(read) }] : parts
}

/** The names in brackets that look like references, and that no table answers to. */
export function straysIn(text: string, find: FindTable): string[] {
  return partsOf(text, (name) => find(name) ?? (name.includes(':') ? undefined : name))
    .filter((part) => part.kind === 'reference')
    .map(({ name }) => name)
    .filter((name) => !find(name) && /^\p{L}/u.test(name))
}

const after = (sign: string, text: string | undefined) => (text ? sign + text : '')

/** Spells a part in which a name has been changed. */
export function writePart(part: Part): string {
  switch (part.kind) {
    case 'reference': {
      const signs = (part.capital ? '^' : '') + (part.same ? '=' : '')
      return `[${signs}${part.name}${after(':', part.column)}${after('~', part.follows)}]`
    }
    case 'cell':
      return `[:${part.column}]`
    case 'forms':
      return `{${part.forms.join('|')}${after('~', part.follows)}}`
    default:
      return part.source
  }
}
