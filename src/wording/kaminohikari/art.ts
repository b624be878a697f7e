import type { artApi, ArtEntries, ArtError } from '@api/kaminohikari/art'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { describeRoll } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { describeThrows, describeTrial, listed } from './describe'
import { aimOf } from './fight-log'
import { describeInjury } from './wounds'

export const artSteps: Steps<typeof artApi> = {
  'art.define': ['How it works', 'Описание действия'],
  'art.use': ['Technique or magic', 'Приём или магия'],
  'art.attune': ['Attuning', 'Сонастройка'],
  'art.abandon': ['Giving up long work', 'Отказ от долгого дела'],
}

export const artErrors: Phrasebook<ArtError> = {
  noSuchArt: [
    '{who} has no such technique or magic on the sheet now. It may have been renamed or deleted.',
    '{who}: такого приёма или магии в листе больше нет. Возможно, их переименовали или удалили.',
  ],
  artCosts: [
    '{who} has {held} of “{name}”, and this takes {amount}.',
    '{who}: «{name}» — есть {held}, а нужно {amount}.',
  ],
  artUnderWay: [
    '{who} is still at work on “{name}”. Let the time pass, or give it up.',
    '{who}: дело «{name}» ещё не закончено. Пропустите время или прервите его.',
  ],
  artTooSlow: [
    '“{name}” takes game time, and cannot be begun in a fight.',
    '«{name}» требует игрового времени: в бою этого не начать.',
  ],
  artCannotAim: [
    '“{name}” cannot be aimed at {who}. It reaches those in the same fight or party, and nobody attacks themselves.',
    '{who} не может быть целью для «{name}». Цель должна быть в том же бою или отряде, а себя не атакуют.',
  ],
  artTooFar: [
    '{who} is out of the reach of “{name}”. Come closer, or change how far it reaches.',
    '{who}: «{name}» туда не достаёт. Подойдите ближе или измените дальность.',
  ],
}

const PHRASES = {
  making: ['making {name}', 'изготовление офуды {name}'],
  attuning: ['attuning to {name}', 'сонастройка с артефактом {name}'],
  begun: [
    '{who}: {what} is begun, and takes {time}.',
    '{who}: {what} — начало, это займёт {time}.',
  ],
  abandoned: ['{who}: {what} is given up.', '{who}: {what} — дело прервано.'],
  complete: ['{who}: {what} is complete.', '{who}: {what} — дело завершено.'],
  hit: ['a hit', 'попадание'],
  miss: ['a miss', 'промах'],
  spent: ['{name} −{amount}, {left} left', '{name} −{amount}, осталось {left}'],
  backlash: ['{who}, the backlash of {name}: {harm}.', '{who}, откат от {name}: {harm}.'],
  made: ['{n} made', 'сделано: {n}'],
} as const satisfies Phrasebook

export function artTellers(translator: Translator): Tellers<keyof ArtEntries> {
  const say = translator.using(PHRASES)
  const quoted = (text: string) => translator.word('quoted', { text })
  const called = (work: string, name: string) =>
    work === 'making' || work === 'attuning' ? say(work, { name: quoted(name) }) : quoted(name)

  return {
    art({ who, name, art, targets, aim, trial, contest, success, roll, injury, spent, made }) {
      const others = targets.some((each) => each !== who) && `→ ${translator.list(targets)}`
      const outcome = [
        trial && describeTrial(translator, trial),
        contest && `${describeThrows(translator, contest)}, ${say(success ? 'hit' : 'miss')}`,
        injury &&
          describeInjury(translator, injury, roll ? describeRoll(translator, roll) : undefined),
        made > 0 && say('made', { n: made }),
        ...spent.map((each) => say('spent', { ...each, name: quoted(each.name) })),
      ]
      const deed = listed([listed([who, called(art, name), aimOf(translator, aim)]), others], ' ')
      return [`${listed([deed, listed(outcome, '; ')], ': ')}.`]
    },
    backlash({ who, name, roll, injury }) {
      const harm = describeInjury(
        translator,
        injury,
        roll ? describeRoll(translator, roll) : undefined,
      )
      return [say('backlash', { who, name: quoted(name), harm })]
    },
    undertaking: ({ who, name, work, stage, minutes }) => [
      say(stage, { who, what: called(work, name), time: translator.duration(minutes) }),
    ],
  }
}
