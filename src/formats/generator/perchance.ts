import { IMPORT_LIMITS } from '../limits'
import { excerptOf, type ReadTable, type Report } from '../reading'
import { inlineRoll, tablesOfLists, type NamedList, type Refer } from './lists'

const NAME = /^[\p{L}_$][\p{L}\d_$-]*$/u
const SETTING = /^([\p{L}_$][\p{L}\d_$]*) ?= ?(.*)$/u
const WEIGHT = /\^(\d{0,6}\.?\d{1,6})(?:\/(\d{1,6}))?$/

function linesOf(text: string) {
  return text.split('\n').flatMap((line, index) => {
    const words = line.replace(/(^|\s)\/\/.*/, '').trim()
    const indent = line
      .slice(0, line.length - line.trimStart().length)
      .replaceAll('\t', '  ').length
    return words ? { number: index + 1, words, indent } : []
  })
}

/** Names at the margin, each over its indented lines, of which some refer to the others. */
export function isPerchance(text: string): boolean {
  const lines = linesOf(text.slice(0, 200_000))
  const outer = lines.filter(({ indent }) => indent === 0)
  const names = new Set(
    lines.flatMap(({ words, indent }, index) =>
      indent === 0 && NAME.test(words) && lines[index + 1]?.indent ? words : [],
    ),
  )
  const isKnown = ({ words }: { words: string }) => NAME.test(words) || SETTING.test(words)
  const refers = lines.some(({ words }) =>
    [...words.matchAll(/\[([\p{L}\d_]{1,100})[.\]]/gu)].some(([, name = '']) => names.has(name)),
  )
  const isWeighted = lines.some(({ words, indent }) => indent > 0 && WEIGHT.test(words))
  return (
    names.size > 0 &&
    (refers || isWeighted || names.has('output')) &&
    outer.filter(isKnown).length > outer.length * 0.7
  )
}

/** What may follow a list's name, and changes only how its line is worded. */
const METHOD =
  /\.(selectOne|evaluateItem|consumableList|titleCase|sentenceCase|upperCase|lowerCase|pluralForm|singularForm|pastTense|presentTense|futureTense)\b/g

function inBraces(whole: string, inside: string): string {
  const [, low, high] = /^(\d{1,5})-(\d{1,5})$/.exec(inside)?.map(Number) ?? []
  if (low !== undefined && high !== undefined && high > low)
    return `[[1d${high - low + 1}${low === 1 ? '' : low === 0 ? '-1' : `+${low - 1}`}]]`
  if (/^[aAs]$/.test(inside)) return inside
  return inside.includes('|') && !inside.includes('[')
    ? `[${inside.replace(/\^[\d.]+/g, '')}]`
    : whole
}

function inBrackets(whole: string, inside: string, refer: Refer): string {
  const name = inside
    .replace(/^\w+ ?= ?/, '')
    .replace(METHOD, '')
    .trim()
  const roll = inlineRoll(/^dice\(["'](.*)["']\)$/.exec(name)?.[1] ?? '')
  if (roll || !/^[\p{L}_][\p{L}\d_.-]*$/u.test(name)) return roll ?? whole
  return refer(name, /\.(title|sentence)Case/.test(inside) ? '^' : '')
}

export function readPerchance(text: string, report: Report): ReadTable[] {
  const lists: NamedList[] = []
  const path: { indent: number; list: NamedList }[] = []
  const lines = linesOf(text)
  for (const [index, { number, words, indent }] of lines.entries()) {
    while ((path.at(-1)?.indent ?? -1) >= indent) path.pop()
    if (path.length > IMPORT_LIMITS.nesting)
      report.refuse('tooDeep', { limit: IMPORT_LIMITS.nesting })
    const above = path.at(-1)?.list
    const [odds = '', times = 1, outOf = 1] = WEIGHT.exec(words) ?? []
    const [own, weight] = [
      words.slice(0, words.length - odds.length).trim(),
      Number(times) / (Number(outOf) || 1),
    ]
    const [, setting, value = ''] = SETTING.exec(own) ?? []
    const within = (name: string) => (above ? `${above.name}.${name}` : name).slice(0, 200)

    if ((lines[index + 1]?.indent ?? 0) > indent) {
      const list = { name: within(own), lines: [] }
      lists.push(list)
      path.push({ indent, list })
      above?.lines.push({ text: NAME.test(own) ? `[${list.name}]` : own, weight })
    } else if (setting && !value.includes('{import:'))
      lists.push({ name: within(setting), lines: [{ text: value, weight: 1 }] })
    else if (above) above.lines.push({ text: own, weight })
    else report.warn('lineSkipped', { line: number, text: excerptOf([words]) })
  }

  function respell(line: string, refer: Refer): string {
    const spelt = line
      .replace(/`dice: ?([^`]{1,40})`/g, '$1')
      .replace(/\[([^\][]{1,200})\]/g, (whole, inside: string) => inBrackets(whole, inside, refer))
      .replace(/\{([^{}]{1,2000})\}/g, inBraces)
    if (/\{|\[[^\][]{0,200}[(,?"]/.test(spelt)) report.warn('codeKept', { text: excerptOf([line]) })
    return spelt
  }
  return tablesOfLists(
    lists.filter(({ name }) => !name.startsWith('$meta')),
    respell,
    report,
  )
}
