import { texts } from '@renderer/i18n'

export const t = texts({
  skirmish: ['Skirmish', 'Стычка'],
  toWin: ['{chance} to win', 'шанс победы {chance}'],
  working: [
    'd20 + {bonus} against {difficulty}. Losses are a share of the heads, times {rating} and divided by {divisor}.',
    'к20 + {bonus} против {difficulty}. Потери — доля численности, умноженная на {rating} и делённая на {divisor}.',
  ],
  walls: ['walls +{n}', 'стены +{n}'],
  together: ['Together: {names}', 'Вместе: {names}'],
  outcome: ['Outcome', 'Исход'],
  chance: ['Chance', 'Шанс'],
  ours: ['Dead of {n}', 'Потери из {n}'],
  theirs: ['Theirs, of {n}', 'У врага, из {n}'],
  strength: ['Strength', 'Сила'],
  fallsBack: ['falls back', 'отход'],
  roll: ['Roll', 'Бросить'],
  face: ['The face of the d20', 'Что выпало на к20'],
  d20: ['d20', 'к20'],
  decide: ['Decide…', 'Решить…'],
  losses: ['Losses', 'Потери'],
  forceLosses: ['Enemy losses', 'Потери врага'],
  soBeIt: ['So be it', 'Так тому и быть'],
  avoid: ['Slip away', 'Уклониться'],
  rideOn: ['Ride on', 'Ехать дальше'],
  partyJoins: ['The party joins in', 'Партия вступает в бой'],
  squadsJoin: ['The squads join in', 'Отряды вступают в бой'],
  wouldPay: [
    '{names}: would take on {n} of {rating}.',
    '{names}: возьмут на себя {n} из {rating}.',
  ],
  aid: ['With the party: {names}.', 'На стороне партии: {names}.'],
  paid: [
    '{n} of {rating} is taken on in advance, which leaves {left} to the heroes.',
    'Заранее покрыто {n} из {rating}, героям остаётся {left}.',
  ],

  fightOrder: ['In a fight', 'В бою'],
  'order.usual': ['As usual: {order}', 'Как все: {order}'],
  'order.ask': ['Ask me', 'Спрашивать меня'],
  'order.alone': ['Fight alone', 'Драться самим'],
  'order.avoid': ['Avoid', 'Уклоняться'],
  upTo: ['Ask above', 'Спросить выше'],
  ownStrength: ['own: {n}', 'своя: {n}'],

  defeat: ['defeat {chance}', 'поражение {chance}'],
  safe: ['no risk', 'без риска'],
  risk: [
    'Chance of a defeat on the way: {defeat}. Dead, on average: {losses}. Chance that it asks you: {asks}.',
    'Шанс поражения в пути: {defeat}. Потери в среднем: {losses}. Шанс, что отряд спросит вас: {asks}.',
  ],
  riskName: ['Risk', 'Риск'],
  riskWorking: [
    'Every event is counted as a fight, rated by its zone’s die, against the squad as it is now.',
    'Каждая встреча считается боем с силой по кости зоны, против отряда в его нынешнем составе.',
  ],
  inTheWay: ['In its way: {names}.', 'На пути: {names}.'],
})
