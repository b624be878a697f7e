import type { Injury, WoundEntries, WoundError, woundsApi } from '@api/kaminohikari/wounds'
import { isCondition, type Consequence } from '@rules/kaminohikari/consequences'
import type { Harm } from '@rules/kaminohikari/wounds'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { describeRoll, sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { listed } from './describe'

export const woundsSteps: Steps<typeof woundsApi> = {
  'wound.hit': ['Damage', 'Урон'],
  'wound.add': ['Wound', 'Рана'],
  'wound.judge': ['Consequence of a wound', 'Последствие раны'],
  'wound.heal': ['Healing', 'Лечение'],
  'wound.setHealing': ['Time to heal', 'Срок заживления'],
  'wound.setDying': ['Dying', 'При смерти'],
  'wound.bleed': ['Bleeding', 'Кровотечение'],
  'wound.stanch': ['Stopping the blood', 'Остановка крови'],
  'condition.recover': ['Recovery roll', 'Бросок на восстановление'],
}

export const woundsErrors: Phrasebook<WoundError> = {
  noBandages: [
    '{name} has too few bandages. Add some on the sheet, or stop the bleeding by hand.',
    '{name}: не хватает бинтов. Добавьте их в лист или остановите кровь вручную.',
  ],
  alreadyBled: [
    '{name}: that has already taken its toll in this round.',
    '{name}: в этом раунде это уже учтено.',
  ],
  alreadyTried: [
    '{name} has had that roll in this round. The next one is in the next round.',
    '{name}: в этом раунде бросок уже был. Следующий — в новом раунде.',
  ],
  alreadyBandaged: [
    '{name}: that wound has had its bandaging for this round.',
    '{name}: эту рану в этом раунде уже перевязывали.',
  ],
  endsByItself: [
    '{name} gets no second roll: the stun passes at the end of the round after the failed one.',
    '{name}: второго броска нет, оглушение пройдёт в конце раунда, следующего за провалом.',
  ],
  patientTooFar: [
    '{name} is too far away to be bandaged.',
    '{name} слишком далеко: для перевязки нужно быть рядом.',
  ],
  cannotBandage: [
    '{name} is in no state to bandage. Choose someone else.',
    '{name} не в состоянии перевязывать. Выберите кого-то другого.',
  ],
  noWayOut: [
    'No roll ends this condition. Lift it when its cause is gone.',
    'Это состояние броском не снимается. Снимите его, когда исчезнет причина.',
  ],
}

const PHRASES = {
  damage: ['damage {n}', 'урон {n}'],
  ordinary: [
    '{n, plural, one {# ordinary wound} other {# ordinary wounds}}',
    '{n, plural, one {# обычная рана} many {# обычных ран} other {# обычные раны}}',
  ],
  serious: [
    '{n, plural, one {# serious wound} other {# serious wounds}}',
    '{n, plural, one {# серьёзная рана} many {# серьёзных ран} other {# серьёзные раны}}',
  ],
  doomed: ['hurt while dying', 'урон при смерти'],
  healed: ['{who}: one {wound} is healed.', '{who}: залечена {wound}.'],
  lame: ['Lame', 'Хромота'],
  uselessArm: ['Useless arm', 'Рука не действует'],
  slurred: ['Slurred speech', 'Невнятная речь'],
  deaf: ['Hard of hearing', 'Плохой слух'],
  dimSight: ['Dim sight', 'Плохое зрение'],
  drop: ['Drops a weapon', 'Роняет оружие'],
  eased: ['{who}: “{what}” is over.', '{who}: состояние «{what}» снято.'],
  revived: ['{who}: no longer dying.', '{who}: больше не при смерти.'],
  bandaging: [
    '{who}: bandaging, {done} of {needed} ({by}).',
    '{who}: перевязка, {done} из {needed} ({by}).',
  ],
  stanched: ['{who}: the bleeding is stopped.', '{who}: кровотечение остановлено.'],
} as const satisfies Phrasebook

export const consequenceName = (translator: Translator, consequence: Consequence): string =>
  isCondition(consequence)
    ? translator.word(`state.${consequence}`)
    : translator.say(PHRASES[consequence])

export function describeHarm(translator: Translator, { ordinary, serious, fell }: Harm): string {
  const [say, { word }] = [translator.using(PHRASES), translator]
  return (
    listed([
      ordinary > 0 && say('ordinary', { n: ordinary }),
      serious > 0 && say('serious', { n: serious }),
      fell && (fell === 'dying' ? word('band.dying') : say('doomed')),
    ]) || word('band.negligible')
  )
}

export function describeInjury(
  translator: Translator,
  hit: Injury,
  damage = translator.number(hit.damage),
): string {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const blow = listed([hit.part && word(`body.${hit.part}`), say('damage', { n: damage })])
  return `${blow}: ${listed([describeHarm(translator, hit), hit.bleeds && word('bleeding')])}`
}

export function woundsTellers(translator: Translator): Tellers<keyof WoundEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const harm = (done: Harm) => describeHarm(translator, done)

  return {
    injured: (e) => [`${e.who}: ${describeInjury(translator, e)}.`, sentence(e.note)],
    wounded: (e) => [`${e.who}: ${harm(e)}.`, sentence(e.note)],
    impaired({ who, consequence, weapon, ended }) {
      const what = consequenceName(translator, consequence)
      const dropped = weapon && word('quoted', { text: weapon })
      return [
        ended
          ? say('eased', { who, what })
          : `${who}: ${listed([what.toLowerCase(), dropped], ' — ')}.`,
      ]
    },
    healed: ({ who, severity }) => [
      severity === 'dying'
        ? say('revived', { who })
        : say('healed', { who, wound: word(`band.${severity}`) }),
    ],
    bled: (e) => [
      `${e.who}: ${word('bleeding')}, ${describeRoll(translator, e.roll)}: ${harm(e)}.`,
    ],
    bandaged: ({ who, by, done, needed }) => [
      by && say('bandaging', { who, by, done, needed }),
      done === needed && say('stanched', { who }),
    ],
  }
}
