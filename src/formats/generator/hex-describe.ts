import { excerptOf, type ReadTable, type Report } from '../reading'
import { inlineRoll, tablesOfLists, type NamedList, type Refer } from './lists'

const NAME = /^;([^;#\s][^;#]*)/
const ROW = /^(\d{1,6}),(.*)$/
/** These say where a result is remembered, which a single roll has no use for. */
const KEYWORDS =
  /^(?:(?:here|global|same|nearby|other|later|with|and|save|capitalize|titlecase|normalize-elvish) )*/

/** A line `;name` over lines `3,a row`, as Hex Describe and Abulafia write them. */
export function isHexDescribe(text: string): boolean {
  const lines = text
    .split('\n', 2000)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'))
  const known = lines.filter((line) => NAME.test(line) || ROW.test(line))
  const opens = lines.some((line, index) => NAME.test(line) && ROW.test(lines[index + 1] ?? ''))
  return opens && known.length > lines.length / 2
}

const respell = (text: string, refer: Refer): string =>
  text.replace(/\[([^\][|]{1,200})\]/g, (whole, inside: string) => {
    const [keywords = ''] = KEYWORDS.exec(inside) ?? []
    const name = inside
      .slice(keywords.length)
      .replace(/ as .*/, '')
      .trim()
    if (/^(store|append|quote|redirect) /.test(name)) return whole
    const signs = keywords.includes('same') ? '=' : /capitalize|titlecase/.test(keywords) ? '^' : ''
    return inlineRoll(name) ?? refer(name, signs)
  })

export function readHexDescribe(text: string, report: Report): ReadTable[] {
  const lists: NamedList[] = []
  for (const [index, line] of text
    .split('\n')
    .map((each) => each.trim())
    .entries()) {
    const [, name] = NAME.exec(line) ?? []
    const [, weight, row = ''] = ROW.exec(line) ?? []
    const last = lists.at(-1)
    if (name) lists.push({ name: name.trim(), lines: [] })
    else if (weight && last) last.lines.push({ text: row, weight: Number(weight) })
    else if (line && !line.startsWith('#'))
      report.warn('lineSkipped', { line: index + 1, text: excerptOf([line]) })
  }
  return tablesOfLists(lists, respell, report)
}
