import type { Portrayal, SheetLine } from '@api/story/handbook'
import { writeDetails } from '@formats/kaminohikari/part-details'
import { namesakeOf } from '@main/base/namesake'
import type { View } from '@main/engine/context'
import { artsIn, type Art } from '@rules/kaminohikari/arts'
import { partsOf, type Part } from '@rules/kaminohikari/character'
import { ELEMENTS, PAIRS, type Element } from '@rules/kaminohikari/elements'
import { DERIVED } from '@rules/kaminohikari/stats'
import { attuningTime } from '@rules/kaminohikari/undertaking'
import type { Translator } from '@wording/base/translator'
import { conditionName, describeModifiers, listed } from '@wording/kaminohikari/describe'
import { describeArt, describeWeapon, PORTRAYAL_PHRASES } from '@wording/kaminohikari/portrayal'
import { SUMMARY_PHRASES } from '@wording/kaminohikari/summaries'
import { SHEET_WORDS } from '@wording/story/file-words'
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

/** A guess at how an art works is not yet the GM's word. */
const textOf = (translator: Translator, { build }: Person, description: string, arts: Art[]) =>
  listed(
    [description, ...arts.map((art) => !art.isGuessed && describeArt(translator, build, art))],
    '\n',
  )

function detailOf(translator: Translator, person: Person, part: Part): string {
  if (part.kind === 'ritual') return part.works ? '' : translator.duration(part.minutes)
  if (part.kind === 'weapon') {
    const skillId =
      part.skillId ?? namesakeOf(part.name, partsOf(person.build, 'skill'))?.id ?? null
    return describeWeapon(translator, person.build, { ...part, skillId })
  }
  const { level, count, minutes, drain, ...rest } = {
    level: null,
    count: null,
    minutes: 0,
    drain: 0,
    ...part,
  }
  const say = translator.using(PORTRAYAL_PHRASES)
  return listed(
    [
      level !== null && translator.word('level', { n: level }),
      writeDetails(translator, rest),
      part.kind === 'artifact' &&
        say('attuning', { time: translator.duration(attuningTime(part)) }),
      part.kind === 'ofuda' &&
        part.lasting &&
        !!drain &&
        say('drain', { time: translator.duration(drain) }),
    ],
    '; ',
  )
}

function lineOf(translator: Translator, person: Person, part: Part): SheetLine {
  const arts = artsIn(person, part)
  const techniques = arts.filter(({ kind }) => kind === 'technique')
  return {
    name: 'count' in part ? `${part.name} × ${part.count}` : part.name,
    detail: detailOf(translator, person, part),
    text: textOf(
      translator,
      person,
      part.description,
      arts.filter(({ kind }) => kind !== 'technique'),
    ),
    parts: techniques.map((art, index) => {
      const counterattack = part.kind === 'style' && part.techniques[index]?.counterattack
      return {
        name: art.name,
        detail: writeDetails(translator, { upgrades: art.upgrades || null, counterattack }),
        text: textOf(translator, person, art.description, [art]),
      }
    }),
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
  const byKind = Map.groupBy(person.build.parts, ({ kind }) => kind)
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
        lines: parts.map((part) => lineOf(translator, person, part)),
      })),
    ],
  }
}
