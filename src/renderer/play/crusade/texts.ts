import { texts } from '@renderer/i18n'

export const t = texts({
  crusade: ['The crusade', 'Поход'],
  inDays: [
    '{n, plural, =0 {within a day} one {in # day} other {in # days}}',
    '{n, plural, =0 {в эти сутки} one {через # день} many {через # дней} other {через # дня}}',
  ],
  days: [
    '{n, plural, one {# day} other {# days}}',
    '{n, plural, one {# день} many {# дней} other {# дня}}',
  ],

  troubles: ['What will go wrong first', 'Что случится раньше всего'],
  noTroubles: [
    'No hunger, no want of pay and no siege for {days}, if the orders stand.',
    'При нынешних приказах — ни голода, ни задержки жалованья, ни осады на {days} вперёд.',
  ],
  lookedAhead: [
    'The next {days}, if the orders stand and nothing is met on the way.',
    'На {days} вперёд, если приказы не изменятся и в пути ничего не встретится.',
  ],
  more: ['Show {n} more', 'Показать ещё {n}'],
  'trouble.unfed': ['goes without food', 'нечего есть'],
  'trouble.dying': ['begins to die of hunger', 'начнутся потери от голода'],
  'trouble.unpaid': ['goes without pay', 'нечем платить жалованье'],
  'trouble.blocked': ['can go no further', 'дальше нет пути'],
  'trouble.besieged': ['comes under siege', 'начнётся осада'],
  'trouble.assaulted': ['is assaulted', 'штурм'],

  forces: ['Forces', 'Войска'],
  noSquads: [
    'No squads yet. A squad rides on the same clock as the party, and rests and eats by itself. Name the first one on the left.',
    'Отрядов пока нет. Отряд едет по тем же часам, что и партия, а отдыхает и ест сам. Назовите первый слева.',
  ],
  force: ['Force', 'Отряд'],
  heads: ['Heads', 'Бойцы'],
  ofFull: ['of {n}', 'из {n}'],
  food: ['Food', 'Еда'],
  pay: ['Pay', 'Жалованье'],
  orders: ['Where, and under what order', 'Где и с каким приказом'],
  risk: ['Risk', 'Риск'],
  foodWorking: [
    'Rations carried: {rations}. Eaten a day: {appetite}.',
    'Рационов с собой: {rations}. Съедают в день: {appetite}.',
  ],
  foodShared: [
    'They also have their share of the stores of {holding}.',
    'К этому — их доля в запасах владения «{holding}».',
  ],
  covered: ['covered', 'хватает'],
  payWorking: [
    '{own} a week, of {pay} for all squads. Income: {income} a week. Treasury: {treasury}.',
    '{own} в неделю из {pay} на все отряды. Доход: {income} в неделю. В казне: {treasury}.',
  ],

  holdings: ['Holdings', 'Владения'],
  noHoldings: [
    'Any place on the map can be a holding, with walls, stores and an income. Choose its hex, and say whose it is.',
    'Владением со стенами, запасами и доходом может стать любое место на карте. Выберите его гекс и укажите, чьё оно.',
  ],
  'owner.enemy': ['enemy', 'враг'],
  'owner.neutral': ['neutral', 'нейтралы'],
  walls: ['walls +{n}', 'стены +{n}'],
  rations: ['rations {n}', 'рационов {n}'],
  garrison: ['garrison {n}', 'гарнизон {n}'],

  charts: ['Over time', 'По дням'],
  span: ['Span of the charts', 'Срок на графиках'],
  'chart.heads': ['Heads', 'Бойцы'],
  'chart.rations': ['Rations', 'Рационы'],
  'chart.coins': ['Treasury', 'Казна'],
  chartSays: ['{name}: {first} on {from}, {last} now', '{name}: {from} — {first}, сейчас — {last}'],
  noDawnYet: ['The charts begin with the next dawn.', 'Графики начнутся со следующего рассвета.'],
  startCounting: ['Count each dawn, for the charts', 'Вести счёт на рассвете, для графиков'],
  money: ['Money', 'Деньги'],
})
