import type { sheetApi, SheetEntries, SheetError } from '@api/kaminohikari/sheet'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { describeRoll } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { describeDuration } from '@wording/play/effect'
import { conditionName, listed } from './describe'
import { describeHarm } from './wounds'

export const sheetSteps: Steps<typeof sheetApi> = {
  'character.create': ['New hero', 'Новый герой'],
  'character.edit': ['Sheet change', 'Правка листа'],
  'character.override': ['Override', 'Ручное значение'],
  'character.addPart': ['Addition to a sheet', 'Дополнение листа'],
  'character.editPart': ['Sheet change', 'Правка листа'],
  'character.removePart': ['Deletion from a sheet', 'Удаление из листа'],
  'character.givePart': ['Handing over', 'Передача вещи'],
  'character.usePart': ['Ofuda or ritual', 'Офуда или ритуал'],
  'character.letBleed': ['Letting it bleed', 'Без перевязки'],
  'condition.add': ['Condition', 'Состояние'],
  'condition.remove': ['Lifting a condition', 'Снятие состояния'],
  'condition.faceFear': ['Roll against fear', 'Бросок против страха'],
}

export const sheetErrors: Phrasebook<SheetError> = {
  notUsable: ['“{name}” cannot be used like that.', '«{name}» так использовать нельзя.'],
  isDying: [
    '{name} is dying, and can only speak quietly.',
    '{name} при смерти и может только негромко говорить.',
  ],
  isHelpless: [
    '{name} is stunned or asleep, and cannot act.',
    '{name} не может действовать: оглушение или сон.',
  ],
  notBleeding: ['{name} is not bleeding.', '{name}: кровотечения нет.'],
}

const PHRASES = {
  ended: ['{who}: {name} is over.', '{who}: состояние {name} снято.'],
  woke: ['{who} wakes.', '{who} просыпается.'],
  closed: [
    '{n, plural, =0 {nothing to heal} one {# wound is healed} other {# wounds are healed}}',
    '{n, plural, =0 {лечить нечего} one {залечена # рана} many {залечено # ран} other {залечены # раны}}',
  ],
  ofuda: ['{who}: the ofuda {name}, {left} left.', '{who}: офуда {name}, осталось {left}.'],
  begun: [
    '{who}: the ritual {name} begins, and takes {time}.',
    '{who}: начат ритуал {name}, он займёт {time}.',
  ],
  abandoned: ['{who}: the ritual {name} is abandoned.', '{who}: ритуал {name} прерван.'],
  complete: ['{who}: the ritual {name} is complete.', '{who}: ритуал {name} завершён.'],
} as const satisfies Phrasebook

export function sheetTellers(translator: Translator): Tellers<keyof SheetEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const quoted = (text: string) => word('quoted', { text })

  return {
    condition({ who, condition: kind, name, rank, ended, lasts }) {
      if (ended && kind === 'asleep') return [say('woke', { who })]
      const called = conditionName(translator, { kind, name })
      return [
        ended
          ? say('ended', { who, name: quoted(called) })
          : `${who}: ${listed([called, kind === 'fear' && String(rank), lasts && describeDuration(translator, lasts)], ' ')}.`,
      ]
    },
    ticked({ who, name, roll, closed, ...harm }) {
      const outcome = roll.total > 0 ? say('closed', { n: closed }) : describeHarm(translator, harm)
      return [`${who}: ${quoted(name)}, ${describeRoll(translator, roll)}: ${outcome}.`]
    },
    ofuda: ({ who, name, left }) => [say('ofuda', { who, name: quoted(name), left })],
    ritual: ({ who, name, stage, minutes }) => [
      say(stage, { who, name: quoted(name), time: translator.duration(minutes) }),
    ],
  }
}
