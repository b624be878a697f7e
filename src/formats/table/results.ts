import type { ReadRow } from '../reading'
import { readFormula } from './spans'

const TABLE_LINK =
  /(?:dice: ?)?\d{0,3}\[\[(?<note>[^\][^|]{0,200}?)(?<hash>#?)\^(?<id>[^\][|]{1,200})\]\](?:\|(?<column>[\p{L}\d_-]{1,60}))?/gu
const NOTE_LINK = /(dice: ?)?\[\[([^\][|]{1,200})(?:\|([^\][]{1,200}))?\]\]/g

/** The block id of a table in our own Markdown. */
export const OUR_BLOCK_ID = 'table'

export type Result = Pick<ReadRow, 'text' | 'link' | 'references'>

/** Gathers the tables that a row's sentence refers to, each under a name of its own. */
export class References {
  private readonly keysByName = new Map<string, string[]>()

  /** The name to write in brackets. */
  nameFor(label: string, keys: string[]): string {
    const plain = label.replace(/[[\]{}|~:^=]/g, ' ').trim() || 'table'
    const isTaken = (this.keysByName.get(plain) ?? keys).join() !== keys.join()
    const name = isTaken ? `${plain} ${this.keysByName.size + 1}` : plain
    this.keysByName.set(name, keys)
    return name
  }

  get found(): Pick<ReadRow, 'references'> {
    return this.keysByName.size > 0 ? { references: Object.fromEntries(this.keysByName) } : {}
  }
}

function keysOf({ note = '', id = '', column }: Partial<Record<string, string>>): string[] {
  const keys = [
    `${note.replace(/^.*\//, '')}^${id}`,
    ...(id === OUR_BLOCK_ID ? [note] : [`^${id}`, id]),
  ]
  return [...(column ? keys.map((key) => `${key}|${column}`) : []), ...keys]
}

/** A link that follows the sentence, and is no word of it, leads to the table that is rolled next. */
function nextTableIn(cell: string): RegExpExecArray | undefined {
  const last = [...cell.matchAll(TABLE_LINK)].at(-1)
  const { note, hash, id, column } = last?.groups ?? {}
  if (!last || column || last.index + last[0].length < cell.length) return undefined
  const isOurs = !hash && (id === OUR_BLOCK_ID || !note)
  const before = cell.slice(0, last.index).trim()
  // We write `#^` for a reference within the sentence, though it stand after a colon.
  const followsSentence = id !== OUR_BLOCK_ID && /[:.!]$/.test(before)
  return isOurs || !before || followsSentence ? last : undefined
}

/** A cell in our spelling, and not in that of Obsidian's Dice Roller. */
export function textOf(cell: string, references: References): string {
  return cell
    .replace(TABLE_LINK, (_, note: string, __, id: string, column: string | undefined) => {
      const name = references.nameFor(id === OUR_BLOCK_ID ? note : id, keysOf({ note, id, column }))
      return `[${name}${column ? `:${column}` : ''}]`
    })
    .replace(NOTE_LINK, (whole, _, target: string, label?: string) =>
      readFormula(target.replace(/^\/r(oll)? /, '')) ? whole : (label ?? target),
    )
    .replace(/dice: ?(?=\d{0,3}[dк]\d)/g, '')
    .replace(' ### ', ': ')
    .trim()
}

/** A row's text, and the cells of its further columns. */
export function resultOf(cell: string, details: string[] = []): Result & Pick<ReadRow, 'cells'> {
  const [next, references] = [nextTableIn(cell), new References()]
  const text = textOf(cell.slice(0, next?.index), references)
  const cells = details.map((each) => textOf(each, references))
  return {
    text,
    ...(cells.length > 0 && { cells }),
    ...(next?.groups && { link: keysOf(next.groups) }),
    ...references.found,
  }
}
