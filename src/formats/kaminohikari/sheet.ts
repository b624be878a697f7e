import type { CharacterSheet } from '@api/kaminohikari/packed-sheet'
import { ELEMENTS, PAIRS, type Element } from '@rules/kaminohikari/elements'
import { DERIVED, type STATS } from '@rules/kaminohikari/stats'
import type { Translator } from '@wording/base/translator'
import { SHEET_WORDS } from '@wording/story/file-words'
import { heading, paragraph, type Blocks } from '../document/tree'
import { writeDetails } from './part-details'
import { FIGURES } from './sheet-figures'
import { writeWorkings } from './workings'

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
      sheet.purse === undefined ? '' : `\n${translator.word('purse')}: ${sheet.purse}`,
    ),
    ...[...Map.groupBy(parts, ({ kind }) => kind)].flatMap(([kind, own]) => [
      heading(translator.word(`parts.${kind}`), 3),
      paragraph(own.flatMap(linesOf).join('\n')),
    ]),
  ]
}
