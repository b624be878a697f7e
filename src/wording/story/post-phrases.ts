import type { Phrasebook } from '@wording/base/phrase'

export const POST_PHRASES = {
  'section.time': ['Time and place', 'Время и место'],
  'section.route': ['The road', 'В пути'],
  'section.fights': ['Encounters', 'Встречи'],
  'section.events': ['Meanwhile', 'Между делом'],
  'section.party': ['The party', 'Состояние партии'],
  'section.squads': ['The squads', 'Отряды'],
  'section.needs': ['What I need from you', 'Что нужно от вас'],
  ride: ['{hexes} in {time}: {way}.', '{hexes} за {time}: {way}.'],
  heads: ['{n} strong', '{n} чел.'],
  boundFor: ['bound for {to}', 'цель — {to}'],
  everyone: ['Everyone', 'Все'],
  answer: ['your part in the fight {title}', 'вклад в бой {title}'],
  aside: ['For {name} alone', 'Лично: {name}'],
  terms: ['{title}: the terms', '{title}: условия боя'],
  positions: ['Where everyone stands', 'Кто где стоит'],
  correction: ['A correction', 'Поправка'],
  was: ['Was: ', 'Было: '],
  now: ['Now: ', 'Стало: '],
  never: ['Did not happen: ', 'Этого не было: '],
  nothingWrong: ['All that was posted still holds.', 'Всё опубликованное остаётся в силе.'],

  time: ['Game time', 'Игровое время'],
  where: ['Where', 'Где'],
  headcount: ['Headcount', 'Численность'],
} as const satisfies Phrasebook
