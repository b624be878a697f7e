import type { Action, CombatEntries } from '@api/kaminohikari/combat'
import type { Manoeuvres } from '@rules/kaminohikari/combat'
import type { Aim } from '@rules/kaminohikari/location'
import type { Phrasebook } from '@wording/base/phrase'
import { describeRoll } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { describeThrow, describeThrows, listed } from './describe'
import { describeInjury } from './wounds'

const PHRASES = {
  hit: ['a hit', 'попадание'],
  miss: ['a miss', 'промах'],
  guards: ['{who} guards: {ward}.', '{who} защищает: {ward}.'],
  unguards: ['{who} guards nobody now.', '{who} больше никого не защищает.'],
  carried: [
    '{who}: {what} runs into the next round, {owed} to go.',
    '{who}: {what} — перенос на следующий раунд, ещё {owed}.',
  ],
  brokenOff: ['{who}: {what} is broken off.', '{who}: {what} — действие прервано.'],
  'do.attack': ['an attack', 'атака'],
  'do.art': ['a technique or magic', 'приём или магия'],
  'do.move': ['a move', 'перемещение'],
  'do.speak': ['a speech', 'речь'],
  'do.ready': ['readying', 'подготовка'],
  'do.stand': ['getting up', 'подъём на ноги'],
  'do.bandage': ['bandaging', 'перевязка'],
  'do.escape': ['breaking free', 'попытка вырваться'],
  'do.other': ['an action', 'действие'],
  counter: ['counterattack', 'контратака'],
  aimed: ['aimed: {at}', 'прицельно: {at}'],
  disarm: ['disarm', 'разоружение'],
  feint: ['feint', 'финт'],
  knockdown: ['knockdown', 'нокдаун'],
  grapple: ['grapple', 'захват'],
  extraDamage: ['more damage +{n}', 'увеличение урона +{n}'],
  broken: ['{name} is broken', 'сломано оружие {name}'],
  partner: ['in combination with {name}', 'в связке: {name}'],
  dropped: ['{name} is knocked away', 'выбито оружие {name}'],
} as const satisfies Phrasebook

export const actionName = (translator: Translator, kind: Action['kind'], text = ''): string =>
  text ? translator.word('quoted', { text }) : translator.say(PHRASES[`do.${kind}`])

export const aimOf = (translator: Translator, aim: Aim = 'anywhere'): string | false =>
  aim !== 'anywhere' &&
  aim !== 'nowhere' &&
  translator.say(PHRASES.aimed, { at: translator.word(`body.${aim}`) })

export function tricksOf(translator: Translator, { aim, extraDamage, ...flags }: Manoeuvres) {
  const say = translator.using(PHRASES)
  return [
    aimOf(translator, aim),
    ...(['disarm', 'feint', 'knockdown', 'grapple'] as const).map(
      (each) => flags[each] && say(each),
    ),
    extraDamage > 0 && say('extraDamage', { n: extraDamage }),
  ]
}

export function combatTellers(translator: Translator): Tellers<keyof CombatEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const quoted = (text: string) => word('quoted', { text })

  return {
    round: ({ round }) => [`${word('round', { n: round })}.`],
    initiative: ({ who, thrown }) => [
      `${who}, ${word('use.initiative').toLowerCase()}: ${describeThrow(translator, thrown)}.`,
    ],
    stance: ({ who, stance }) => [
      `${who}, ${word('source.stance').toLowerCase()}: ${word(`stance.${stance}`).toLowerCase()}.`,
    ],
    guarding: ({ who, ward }) => [ward ? say('guards', { who, ward }) : say('unguards', { who })],
    deed: ({ who, action, text }) => [
      `${who}: ${listed([action !== 'speak' && say(`do.${action}`), text && quoted(text)], ' ')}.`,
    ],
    carried({ who, action, text, owed }) {
      const what = actionName(translator, action, text)
      return [
        owed === null
          ? say('brokenOff', { who, what })
          : say('carried', { who, what, owed: word('points', { n: owed }) }),
      ]
    },
    attack: ({ who, target, weapon, counter, manoeuvres, contest, hit, roll, dropped, ...e }) => [
      `${listed([who, counter && say('counter'), weapon || word('means.unarmed').toLowerCase(), e.partner && say('partner', { name: e.partner }), ...tricksOf(translator, manoeuvres)])} → ${target}:`,
      `${listed(
        [
          listed([
            contest ? describeThrows(translator, contest) : word('source.override').toLowerCase(),
            say(hit ? 'hit' : 'miss'),
          ]),
          e.injury &&
            describeInjury(translator, e.injury, roll ? describeRoll(translator, roll) : undefined),
          dropped && say(e.broken ? 'broken' : 'dropped', { name: quoted(dropped) }),
        ],
        '; ',
      )}.`,
    ],
  }
}
