import type { ReadRow } from '../reading'
import { readFormula } from './spans'

const TABLE_LINK =
  /(?:dice: ?)?\d{0,3}\[\[([^\][^|]{0,200}?)#?\^([^\][|]{1,200})\]\](?:\|([^\s`]+))?/g
const NOTE_LINK = /(dice: ?)?\[\[([^\][|]{1,200})(?:\|([^\][]{1,200}))?\]\]/g

/** A cell as a row's text, without the spelling of Obsidian's Dice Roller. */
export function resultOf(cell: string): Pick<ReadRow, 'text' | 'link'> {
  const [first] = cell.matchAll(TABLE_LINK)
  const [, note = '', id = '', column] = first ?? []
  const text = cell
    .replace(TABLE_LINK, (_, other: string, block: string, __, at: number) =>
      at === first?.index ? '' : other || block,
    )
    .replace(NOTE_LINK, (whole, _, target: string, label?: string) =>
      readFormula(target.replace(/^\/r(oll)? /, '')) ? whole : (label ?? target),
    )
    .replace(/dice: ?(?=\d*[dк]\d)/g, '')
    .replace(' ### ', ': ')
    .trim()
  if (!first) return { text }
  const keys = [`${note.replace(/^.*\//, '')}^${id}`, `^${id}`, id]
  return { text, link: [...(column ? keys.map((key) => `${key}|${column}`) : []), ...keys] }
}
