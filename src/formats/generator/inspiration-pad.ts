import { excerptOf, type ReadTable, type Report } from '../reading'
import { readFormula, readSpan } from '../table/spans'
import { inlineRoll, tablesOfLists, type NamedList, type Refer } from './lists'

const COMMAND =
  /^(table|endtable|roll|type|default|set|define|shuffle|use|prompt|header|footer|title|maxreps|formatting):(.*)$/i

export const isInspirationPad = (text: string): boolean =>
  /^table: ?\S/im.test(text) &&
  /\[[@!#][\p{L}\d]|^(endtable:|type: ?lookup|roll: ?\d*d\d)/imu.test(text)

const respell = (text: string, refer: Refer): string =>
  text
    .replace(/\{!?([^{}]{1,40})\}/g, (whole, inside: string) => inlineRoll(inside) ?? whole)
    .replace(/\[[@!]([^\][]{1,200})\]/g, (_, inside: string) => {
      const [, times = 1, name = ''] = /^(?:(\d) )?(.*?)(?: ?>>.*| with .*)?$/.exec(inside) ?? []
      return Array.from({ length: Number(times) }, () => refer(name.trim())).join(', ')
    })
    .replace(/\[\|([^\][]{1,2000}?)\|?\]/g, '[$1]')
    .replaceAll('\\n', '\n')

/** `Table: name` over its lines, which have weights or, after `Roll:`, ranges. */
export function readInspirationPad(text: string, report: Report): ReadTable[] {
  const lists: NamedList[] = []
  let open: (NamedList & { isLookup?: boolean }) | undefined
  for (const [index, line] of text
    .split('\n')
    .map((each) => each.trim())
    .entries()) {
    const [, word = '', value = ''] = COMMAND.exec(line) ?? []
    const command = word.toLowerCase()
    if (!line || /^(;|#|\/\/)/.test(line)) continue
    if (command === 'table') lists.push((open = { name: value.trim(), lines: [] }))
    else if (command === 'endtable') open = undefined
    else if (command === 'type' && open) open.isLookup = /lookup/i.test(value)
    else if (command === 'roll' && open)
      Object.assign(open, { formula: readFormula(value.replace(/[{} ]/g, '')), isLookup: true })
    else if (command || !open)
      report.warn('lineSkipped', { line: index + 1, text: excerptOf([line]) })
    else {
      const [lead = '', number = '1'] = /^(\d{1,6}(?:-\d{1,6})?):/.exec(line) ?? []
      const span = open.isLookup && lead ? readSpan(number) : undefined
      open.lines.push({
        text: line.slice(lead.length),
        weight: span ? 1 : Number(number) || 1,
        span,
      })
    }
  }
  return tablesOfLists(lists, respell, report)
}
