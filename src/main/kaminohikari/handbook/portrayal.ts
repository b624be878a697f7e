import type { Portrayal, SheetLine } from '@api/story/handbook'
import { writeDetails } from '@formats/kaminohikari/part-details'
import { writeWorkings } from '@formats/kaminohikari/workings'
import type { View } from '@main/engine/context'
import { ELEMENTS, PAIRS, type Element } from '@rules/kaminohikari/elements'
import { DERIVED } from '@rules/kaminohikari/stats'
import type { Translator } from '@wording/base/translator'
import { conditionName, describeModifiers, listed } from '@wording/kaminohikari/describe'
import { PORTRAYAL_PHRASES } from '@wording/kaminohikari/portrayal'
import { SUMMARY_PHRASES } from '@wording/kaminohikari/summaries'
import { SHEET_WORDS } from '@wording/story/file-words'
import { packCharacter } from '../sheet/packing'
import { personOf, type Person } from '../sheet/people'
import { characterStatus } from '../sheet/summary'

function tablesOf(translator: Translator, { stats, build, state }: Person): Portrayal['tables'] {
  const [say, { word }] = [translator.using(PORTRAYAL_PHRASES), translator]
  const figure = (name: string, value: number, note = '') => {
    return { name, value: translator.number(value), note }
  }
  const pairOf = (element: Element) =>
    PAIRS[element].map((each) => `${word(`source.${each}`)} ${stats[each].value}`).join('\n')
  return [
    {
      title: say('elements'),
      figures: ELEMENTS.map((each) =>
        figure(word(`source.${each}`), stats[each].value, build.elements ? '' : pairOf(each)),
      ),
    },
    {
      title: say('derived'),
      figures: [
        ...DERIVED.map((each) => figure(word(`source.${each}`), stats[each].value)),
        figure(translator.say(SHEET_WORDS.experience), build.experience),
        figure(translator.say(SHEET_WORDS.bandages), build.bandages),
        {
          name: translator.say(SUMMARY_PHRASES.awake),
          value: translator.duration(state.awake),
          note: '',
        },
      ],
    },
  ]
}

type Thing = Parameters<typeof writeWorkings>[1] & {
  description: string
  level?: number
  count?: number
}

function lineOf(translator: Translator, { level, count, ...thing }: Thing): SheetLine {
  const details = [
    level !== undefined && translator.word('level', { n: level }),
    writeDetails(translator, thing),
  ]
  return {
    name: count === undefined ? thing.name : `${thing.name} × ${count}`,
    detail: listed(details, '; '),
    text: listed([thing.description, ...writeWorkings(translator, thing)], '\n'),
  }
}

export function portrayCharacter(view: View, translator: Translator, id: string): Portrayal {
  const [person, { word }] = [personOf(view, id), translator]
  const conditions = person.state.conditions.map((condition) => ({
    name: conditionName(translator, condition),
    detail: describeModifiers(translator, condition.modifiers),
    text: '',
  }))
  const wounds = person.state.wounds.map(({ severity, part, note }) => ({
    name: word(`band.${severity}`),
    detail: part ? word(`body.${part}`) : '',
    text: note,
  }))
  const byKind = Map.groupBy(packCharacter(view, id).parts, ({ kind }) => kind)
  return {
    summary: [
      characterStatus(view, translator, id),
      ...DERIVED.map((each) => `${word(`source.${each}`)}\u00a0${person.stats[each].value}`),
    ],
    gauges: [],
    tables: tablesOf(translator, person),
    lists: [
      { title: word('source.wounds'), lines: wounds },
      { title: translator.say(SUMMARY_PHRASES.conditions), lines: conditions },
      ...[...byKind].map(([kind, parts]) => ({
        title: word(`parts.${kind}`),
        lines: parts.map((part) => ({
          ...lineOf(translator, part),
          parts:
            part.kind === 'style' ? part.techniques.map((each) => lineOf(translator, each)) : [],
        })),
      })),
    ],
  }
}
