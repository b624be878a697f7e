import { distance, neighbours, sameHex, type Hex, type Layout } from '@rules/hex/grid'
import { USUAL_NUMBERING } from '@rules/hex/labels'
import { excerptOf, type ReadMap, type Report } from '../reading'
import { readSpan } from '../table/spans'
import { chainThrough, pathKindOf } from './geometry'
import { guessTerrain, isColour, isSite } from './guessing'

const COORDINATE = String.raw`(-?\d{2,6})\.(-?\d{2,6})(?:\.(\d{2,3}))?|(-?\d\d)(-?\d\d)(\d\d)?`
const FIRST_COORDINATE = new RegExp(`^(?:${COORDINATE})`)
const STYLING =
  /^(#|<|(include|option|text|glow|label|license|other|url)\b|\S+\s+(attributes|path|lib|xml)\b)/
export const FENCE = /^```+ *text-mapper *\n([^]*?)^```/im
const QUOTED =
  /(?:(\w{1,40})=)?["“”„«]([^"“”»]{0,2000})["“”»](?:\s+\d+(?!\S))?((?:\s*(?:translate|rotate)\([^)]*\))*)/g

type Spot = Hex & { level: number }

/** A minus may be a sign or a joint, so coordinates are scanned and never split. */
function scan(word: string): Spot[] | undefined {
  const spots: Spot[] = []
  for (let rest = `-${word}`; rest;) {
    const found = rest.startsWith('-') ? FIRST_COORDINATE.exec(rest.slice(1)) : null
    if (!found) return undefined
    const [col, row, level] = found[1] ? found.slice(1) : found.slice(4)
    spots.push({ col: Number(col) + 0, row: Number(row) + 0, level: Number(level ?? 0) })
    rest = rest.slice(1 + found[0].length)
  }
  return spots
}

function statementOf(line: string) {
  const [, first = '', rest = ''] = /^([-\d.]+)\s+(\S.*)$/.exec(line.trim()) ?? []
  const [spot, ...others] = scan(first) ?? []
  if (!spot) return undefined
  const quotes = [...rest.matchAll(QUOTED)].map(([, key, text = '', moved]) => ({
    key,
    text: text.replace(/^.*\|/, ''),
    moved,
  }))
  const label =
    quotes.find(({ key }) => key === 'name') ?? quotes.find(({ key, moved }) => !key && !moved)
  const extra = quotes
    .filter((each) => each !== label)
    .map(({ key, text }) => (key ? `${key}: ${text}` : text))
  const words = rest
    .replace(QUOTED, ' ')
    .toLowerCase()
    .split(/\s+/)
    .filter((word) => word && !/^\d+%?$/.test(word))
  return { spot, others, words, label: label?.text, extra }
}

/** `01-40` is also a hex, in row −40; but no map has those one after another, as a table has ranges. */
function areRanges(lines: string[]): boolean {
  const spans = lines.flatMap((line) => readSpan(line.trim().split(/\s/, 1)[0] ?? '') ?? [])
  const ranges = spans.filter(({ from, to }) => from < to)
  const follow = spans.filter(({ from }, index) => from - 1 === spans[index - 1]?.to)
  return ranges.length > 0 && follow.length > 0 && ranges.length + follow.length >= spans.length
}

/** A key has names and sentences after its labels, where a map has words in lower case, or known ones. */
const isDrawn = (line: string) => {
  const words = line.replace(QUOTED, ' ').trim().split(/\s+/).slice(1)
  const isPlain = words.length < 7 && words.every((word) => /^[\p{L}\d_%-]+$/u.test(word))
  return (
    isPlain &&
    (!words.some((word) => /\p{Lu}/u.test(word)) ||
      (words.length < 3 &&
        words.every((word) => guessTerrain(word) ?? isColour(word.toLowerCase()))))
  )
}

export function isTextMapper(text: string): boolean {
  if (FENCE.test(text)) return true
  const all = text
    .split('\n', 2000)
    .map((line) => line.trim().slice(0, 1000))
    .filter(Boolean)
  const lines = all.filter((line) => !STYLING.test(line))
  const isStyled = all.some((line) => /^(include|option) /.test(line))
  const hexes = lines.filter((line) => statementOf(line) && (isStyled || isDrawn(line)))
  return hexes.length > lines.length * 0.6 && !areRanges(lines)
}

/** As the original draws a path: each step goes to the neighbour whose numbers are nearest the goal's. */
function stepsBetween(layout: Layout, from: Hex, to: Hex): Hex[] {
  const gap = ({ col, row }: Hex) => (col - to.col) ** 2 + (row - to.row) ** 2
  const steps = [from]
  for (let at = from; !sameHex(at, to) && steps.length <= 3 * distance(layout, from, to);) {
    const [nw, sw, n, s, ne, se] = neighbours(layout, at).sort(
      (a, b) => a.col - b.col || a.row - b.row,
    )
    at =
      [nw, n, ne, se, s, sw].flatMap((each) => each ?? []).sort((a, b) => gap(a) - gap(b))[0] ?? to
    steps.push(at)
  }
  return steps
}

function layoutOf(lines: string[]): Layout {
  const has = (option: string) =>
    lines.some((line) => new RegExp(`^option\\s+${option}`, 'i').test(line))
  return `${has('swap-even-odd') ? 'odd' : 'even'}-${has('horizontal') ? 'r' : 'q'}`
}

/** A map for each level. Styling and includes are neither drawn nor fetched. */
export function readTextMapper(text: string, report: Report): ReadMap[] {
  const lines = (FENCE.exec(text)?.[1] ?? text).split('\n').map((line) => line.trim())
  if (lines.some((line) => /^include\s.*gridmapper/i.test(line)))
    report.refuse('notHex', { kind: 'gridmapper' })
  const statements = lines.flatMap((line, index) => {
    const statement = statementOf(line)
    if (!statement && line && !STYLING.test(line))
      report.warn('lineSkipped', { line: index + 1, text: excerptOf([line]) })
    return statement ?? []
  })
  const layout = layoutOf(lines)
  const levels = Map.groupBy(statements, ({ spot }) => spot.level)

  return [...levels].map(([level, own]) => {
    const map: ReadMap = {
      name: levels.size > 1 ? `${report.stem} ${level}` : report.stem,
      layout,
      frame: [],
      numbering: { ...USUAL_NUMBERING, firstCol: 0, firstRow: 0 },
      hexes: [],
      places: [],
      notes: [],
      paths: [],
    }
    const [paths, spots] = [
      own.filter(({ others }) => others.length > 0),
      own.filter(({ others }) => others.length === 0),
    ]
    for (const same of Map.groupBy(spots, ({ spot }) => `${spot.col},${spot.row}`).values()) {
      const { col = 0, row = 0 } = same[0]?.spot ?? {}
      const words = [...new Set(same.flatMap((each) => each.words))]
      const [sites, ground] = [words.filter(isSite), words.filter((word) => !isSite(word))]
      const terrain = [ground.filter((word) => !isColour(word)), ground, sites]
        .find(({ length }) => length > 0)
        ?.join(' ')
      const [name = '', ...labels] = same.flatMap(({ label }) => label ?? [])
      const extra = [...labels, ...same.flatMap((each) => each.extra)]
      if (terrain && terrain !== 'empty') map.hexes.push({ col, row, terrain })
      if (name || sites.length > 0) map.places.push({ col, row, name, kind: sites.join(' ') })
      if (extra.length > 0) map.notes.push({ col, row, text: extra.join('\n') })
    }
    for (const {
      spot,
      others,
      words: [type = ''],
      label,
    } of paths) {
      const hexes = chainThrough(
        layout,
        [spot, ...others].map(({ col, row }) => ({ col, row })),
        stepsBetween,
      )
      const [kind, text] = [pathKindOf(type), [...new Set([type, label ?? type])].join(': ')]
      if (kind) map.paths.push({ kind, hexes })
      else report.warn('pathAsNote', { name: text })
      if (!kind || text !== type) for (const hex of hexes) map.notes.push({ ...hex, text })
    }
    return map
  })
}
