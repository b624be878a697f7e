import type { Action } from '@api/kaminohikari/combat'
import type { KaminohikariEntries, Injury } from '@api/kaminohikari/entries'
import type { Contest, Throw, Trial } from '@api/kaminohikari/rolls'
import type { Manoeuvres } from '@rules/kaminohikari/combat'
import type { Condition } from '@rules/kaminohikari/conditions'
import { scoreOf } from '@rules/kaminohikari/pool'
import type { Modifier } from '@rules/kaminohikari/stats'
import type { Harm } from '@rules/kaminohikari/wounds'
import type { Phrasebook } from '@wording/base/phrase'
import { describeRoll, sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

const PHRASES = {
  noDice: ['no dice', 'нет кубов'],
  trial: ['{thrown} of {need} needed, {outcome}', '{thrown} из {need} нужных, {outcome}'],
  versus: ['{mine} against {theirs}', '{mine} против {theirs}'],
  raises: [
    '{n, plural, one {# raise} other {# raises}}',
    '{n, plural, one {# подъём} many {# подъёмов} other {# подъёма}}',
  ],
  win: ['a win', 'победа'],
  tie: ['a tie', 'ничья'],
  loss: ['a loss', 'поражение'],
  hit: ['a hit', 'попадание'],
  miss: ['a miss', 'промах'],
  'for.recovery': ['to recover', 'прийти в себя'],
  'for.escape': ['to break free', 'вырваться'],
  'for.fear': ['against fear', 'против страха'],
  'for.concentration': ['to keep concentration', 'сохранить концентрацию'],
  'for.groping': ['to move blind', 'идти вслепую'],
  'for.waking': ['to stay awake', 'не заснуть'],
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
  revived: ['{who}: no longer dying.', '{who}: больше не при смерти.'],
  bandaging: [
    '{who}: bandaging, {done} of {needed} ({by}).',
    '{who}: перевязка, {done} из {needed} ({by}).',
  ],
  stanched: ['{who}: the bleeding is stopped.', '{who}: кровотечение остановлено.'],
  ended: ['{who}: {name} is over.', '{who}: состояние {name} снято.'],
  ofuda: ['{who}: the ofuda {name}, {left} left.', '{who}: офуда {name}, осталось {left}.'],
  begun: [
    '{who}: the ritual {name} begins, and takes {time}.',
    '{who}: начат ритуал {name}, он займёт {time}.',
  ],
  abandoned: ['{who}: the ritual {name} is abandoned.', '{who}: ритуал {name} прерван.'],
  complete: ['{who}: the ritual {name} is complete.', '{who}: ритуал {name} завершён.'],
  guards: ['{who} guards: {ward}.', '{who} защищает: {ward}.'],
  unguards: ['{who} guards nobody now.', '{who} больше никого не защищает.'],
  carried: [
    '{who}: {what} runs into the next round, {owed} to go.',
    '{who}: {what} — перенос на следующий раунд, ещё {owed}.',
  ],
  brokenOff: ['{who}: {what} is broken off.', '{who}: {what} — действие прервано.'],
  'do.attack': ['an attack', 'атака'],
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
  dropped: ['{name} is knocked away', 'выбито оружие {name}'],
} as const satisfies Phrasebook

/** `[8 10→3 2] > 7: 2 successes` */
export function describeThrow(
  translator: Translator,
  { dice, face, successes, penalty }: Throw,
): string {
  if (!dice) return translator.word('successes', { n: successes })
  if (dice.length === 0) return translator.say(PHRASES.noDice)
  const faces = `[${dice.map((chain) => chain.join('→')).join(' ')}] > ${face}`
  const score = translator.word('successes', { n: scoreOf(successes, penalty) })
  return `${faces}: ${penalty === 0 ? '' : `${successes} ${penalty > 0 ? '−' : '+'} ${Math.abs(penalty)} → `}${score}`
}

export const describeTrial = (translator: Translator, { thrown, need, success }: Trial): string =>
  translator.say(PHRASES.trial, {
    thrown: describeThrow(translator, thrown),
    need,
    outcome: translator.word(success ? 'degree.success' : 'degree.failure'),
  })

function describeThrows(translator: Translator, { throws, raises }: Contest): string {
  const raised = raises > 0 ? ` − ${translator.say(PHRASES.raises, { n: raises })}` : ''
  return throws
    .map(([mine, theirs]) =>
      translator.say(PHRASES.versus, {
        mine: describeThrow(translator, mine) + raised,
        theirs: describeThrow(translator, theirs),
      }),
    )
    .join('; ')
}

export const describeContest = (translator: Translator, contest: Contest): string =>
  `${describeThrows(translator, contest)}, ${translator.say(PHRASES[contest.outcome])}`

export const conditionName = (
  translator: Translator,
  { kind, name }: Pick<Condition, 'kind' | 'name'>,
): string => name || translator.word(`state.${kind}`)

export const actionName = (translator: Translator, kind: Action['kind'], text = ''): string =>
  text ? translator.word('quoted', { text }) : translator.say(PHRASES[`do.${kind}`])

export const describeModifiers = (translator: Translator, modifiers: Modifier[]): string =>
  modifiers
    .map(
      ({ target, value }) => `${translator.word(`source.${target}`)} ${translator.signed(value)}`,
    )
    .join(', ')

export function kaminohikariTellers(translator: Translator): Tellers<keyof KaminohikariEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const quoted = (text: string) => word('quoted', { text })
  const listed = (parts: (string | false | null)[], between = ', ') =>
    parts.filter(Boolean).join(between)

  const harm = ({ ordinary, serious, fell }: Harm) =>
    listed([
      ordinary > 0 && say('ordinary', { n: ordinary }),
      serious > 0 && say('serious', { n: serious }),
      fell && (fell === 'dying' ? word('band.dying') : say('doomed')),
    ]) || word('band.negligible')
  const injury = (hit: Injury, damage = translator.number(hit.damage)) =>
    `${listed([hit.part && word(`body.${hit.part}`), say('damage', { n: damage })])}: ${listed([harm(hit), hit.bleeds && word('bleeding')])}`
  const attempt = ({ who, purpose, basis, label }: KaminohikariEntries['trial' | 'contest']) =>
    listed([
      who,
      purpose !== 'free' && say(`for.${purpose}`),
      listed([word(`source.${basis}`), label], ' + '),
    ])
  const tricks = ({ aim, extraDamage, ...flags }: Manoeuvres) => [
    aim !== 'anywhere' && aim !== 'nowhere' && say('aimed', { at: word(`body.${aim}`) }),
    ...(['disarm', 'feint', 'knockdown', 'grapple'] as const).map(
      (each) => flags[each] && say(each),
    ),
    extraDamage > 0 && say('extraDamage', { n: extraDamage }),
  ]

  return {
    trial: (e) => [`${attempt(e)}: ${describeTrial(translator, e)}.`],
    contest: (e) => [`${attempt(e)} → ${e.opponent}: ${describeContest(translator, e)}.`],
    injured: (e) => [`${e.who}: ${injury(e)}.`, sentence(e.note)],
    wounded: (e) => [`${e.who}: ${harm(e)}.`, sentence(e.note)],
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
    condition({ who, condition: kind, name, rank, ended }) {
      const called = conditionName(translator, { kind, name })
      return [
        ended
          ? say('ended', { who, name: quoted(called) })
          : `${who}: ${called}${kind === 'fear' ? ` ${rank}` : ''}.`,
      ]
    },
    ofuda: ({ who, name, left }) => [say('ofuda', { who, name: quoted(name), left })],
    ritual: ({ who, name, stage, minutes }) => [
      say(stage, { who, name: quoted(name), time: translator.duration(minutes) }),
    ],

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
      `${listed([who, counter && say('counter'), weapon || word('means.unarmed').toLowerCase(), ...tricks(manoeuvres)])} → ${target}:`,
      `${listed(
        [
          listed([
            contest ? describeThrows(translator, contest) : word('source.override').toLowerCase(),
            say(hit ? 'hit' : 'miss'),
          ]),
          e.injury && injury(e.injury, roll ? describeRoll(translator, roll) : undefined),
          dropped && say('dropped', { name: quoted(dropped) }),
        ],
        '; ',
      )}.`,
    ],
  }
}
