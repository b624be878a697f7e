import type { CharacterSheet } from '@api/kaminohikari/packed-sheet'
import { part as partSchema } from '@api/kaminohikari/sheet'
import type { PartKind } from '@rules/kaminohikari/character'
import {
  CHARACTERISTICS,
  ELEMENTS,
  isElement,
  PAIRS,
  type Characteristic,
  type Element,
} from '@rules/kaminohikari/elements'
import { DERIVED, STATS } from '@rules/kaminohikari/stats'
import type { Translator } from '@wording/base/translator'
import { KAMINOHIKARI_WORDS } from '@wording/kaminohikari/words'
import { SHEET_WORDS } from '@wording/story/file-words'
import { heading, paragraph, type Blocks } from '../document/tree'
import type { Report } from '../reading'
import { isRule, noteOf, scoreIn, SPACED_DASH, splitOnce } from '../sheet/lines'
import { lexicon } from '../text/words'
import { readDetails, writeDetails } from './part-details'
import { readWorking, writeWorkings } from './workings'

const FIGURES = ['experience', 'bandages', 'legs'] as const
const KINDS = partSchema.options.map(({ shape }) => shape.kind.value)

const statNamed = lexicon(STATS, (stat) => [KAMINOHIKARI_WORDS[`source.${stat}`]])
const figureNamed = lexicon(FIGURES, (figure) => [SHEET_WORDS[figure]])
const kindNamed = lexicon(KINDS, (kind) => [KAMINOHIKARI_WORDS[`parts.${kind}`]])
const labelNamed = lexicon(['name', 'technique'], (label) => [SHEET_WORDS[label]])

type Derived = Record<(typeof DERIVED)[number], number>

/** The derived values are for the reader; the import works them out again. */
export function writeCharacterSheet(
  translator: Translator,
  sheet: CharacterSheet,
  derived: Derived,
): Blocks {
  const { name, characteristics = {}, elements, parts } = sheet
  const figure = (stat: (typeof STATS)[number], value: number | undefined) =>
    `${translator.word(`source.${stat}`)}: ${value ?? ''}`
  const element = (each: Element) =>
    elements
      ? figure(each, elements[each])
      : `${figure(each, Math.min(...PAIRS[each].map((own) => characteristics[own] ?? 0)))} (${PAIRS[each].map((own) => figure(own, characteristics[own])).join(', ')})`
  function line(thing: { name: string; description: string }): string {
    const details = writeDetails(translator, thing)
    return [
      details ? `${thing.name} (${details})` : thing.name,
      thing.description.replace(/\s+/g, ' '),
    ]
      .filter(Boolean)
      .join(' – ')
  }
  const linesOf = (part: (typeof parts)[number]) => [
    line(part),
    ...writeWorkings(translator, part),
    ...(part.kind === 'style'
      ? part.techniques.flatMap((each) => [
          `${translator.say(SHEET_WORDS.technique)}: ${line(each)}`,
          ...writeWorkings(translator, each),
        ])
      : []),
  ]
  return [
    heading(name),
    paragraph(ELEMENTS.map(element).join('\n')),
    paragraph(
      DERIVED.map((stat) => figure(stat, derived[stat])).join(', '),
      '\n',
      FIGURES.map((key) => `${translator.say(SHEET_WORDS[key])}: ${sheet[key] ?? 0}`).join(', '),
    ),
    ...[...Map.groupBy(parts, ({ kind }) => kind)].flatMap(([kind, own]) => [
      heading(translator.word(`parts.${kind}`), 3),
      paragraph(own.flatMap(linesOf).join('\n')),
    ]),
  ]
}

/** Every figure in a line such as `Огонь: 3 (Интеллект: 3, Рефлексы: 4)`, if it holds nothing else. */
function scoresIn(line: string) {
  const scores = line
    .split(/[(),;|]/)
    .filter((piece) => piece.trim())
    .map((piece) => {
      const score = scoreIn(piece)
      const key =
        score?.rest === '' ? (statNamed(score.label) ?? figureNamed(score.label)) : undefined
      return key && score && { key, value: score.value }
    })
  return scores.every((each) => each !== undefined) ? scores : []
}

/** How many figures the lines give that the other game does not have. */
export const countOwnScores = (lines: string[]): number =>
  new Set(
    lines
      .flatMap(scoresIn)
      .map(({ key }) => key)
      .filter((key) => isElement(key) || ['vitality', 'reflexes', 'will'].includes(key)),
  ).size

function thingOf(line: string): object {
  for (const { 0: whole, 1: inner = '', index } of line.matchAll(/ \(([^()]*)\)/g)) {
    const [details, rest] = [readDetails(inner), line.slice(index + whole.length)]
    if (details)
      return {
        name: line.slice(0, index),
        ...details,
        description: splitOnce(rest, SPACED_DASH)[1] ?? rest.trim(),
      }
  }
  const score = scoreIn(line)
  if (score?.rest === '') return { name: score.label.trim(), level: score.value }
  const [name, description = ''] = splitOnce(line, SPACED_DASH)
  return { name, description }
}

export function readCharacterSheet(lines: string[], report: Report): CharacterSheet {
  const sheet: CharacterSheet = { game: 'kaminohikari', name: '', note: '', parts: [] }
  const characteristics: Partial<Record<Characteristic, number>> = {}
  const elements: Partial<Record<Element, number>> = {}
  const unread: string[] = []
  let kind: PartKind | undefined

  function addWorking(line: string): boolean {
    const part = sheet.parts.at(-1)
    if (!part || !['style', 'ofuda', 'ritual'].includes(part.kind)) return false
    const above = (part.kind === 'style' && part.techniques.at(-1)) || part
    const read = readWorking(line, above)
    if (!read || (read.making && part.kind !== 'ofuda')) return false
    Object.assign(above, read)
    return true
  }

  function addPart(line: string): boolean {
    const [label, value] = splitOnce(line, /:/)
    const style =
      value && labelNamed(label) === 'technique'
        ? sheet.parts.findLast((each) => each.kind === 'style')
        : undefined
    const { data } = partSchema.safeParse(
      style
        ? { ...style, techniques: [...style.techniques, thingOf(value ?? '')] }
        : { kind, ...thingOf(line) },
    )
    if (data && style) Object.assign(style, data)
    else if (data) sheet.parts.push(data)
    return data !== undefined
  }

  for (const line of lines.filter((each) => each && !isRule(each))) {
    const [scores, [label, value]] = [scoresIn(line), splitOnce(line, /:/)]
    for (const { key, value: score } of scores) {
      const [characteristic, figure] = [
        CHARACTERISTICS.find((each) => each === key),
        FIGURES.find((each) => each === key),
      ]
      if (isElement(key)) elements[key] = score
      else if (characteristic) characteristics[characteristic] = score
      else if (figure) sheet[figure] = score
    }
    if (scores.length > 0) continue
    if (kindNamed(line)) kind = kindNamed(line)
    else if (!kind && !sheet.name && (labelNamed(label) === 'name' || value === undefined))
      sheet.name = value ?? line
    else if (!addWorking(line) && !addPart(line)) unread.push(line)
  }
  const isShort = Object.keys(characteristics).length === 0
  return {
    ...sheet,
    name: sheet.name || report.stem,
    ...(isShort ? { elements } : { characteristics, elements: null }),
    note: noteOf(unread, report),
  }
}
