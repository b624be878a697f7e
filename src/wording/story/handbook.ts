import type { HandbookSection } from '@api/story/handbook'
import { prefixed, type Phrasebook } from '@wording/base/phrase'

const SECTIONS: Phrasebook<HandbookSection> = {
  heroes: ['Heroes', 'Герои'],
  maps: ['The map', 'Карта'],
  quests: ['Quests', 'Задания'],
  places: ['Places', 'Места'],
  people: ['People', 'Персонажи'],
  foes: ['Foes met', 'Бестиарий'],
  squads: ['Squads', 'Отряды'],
  notes: ['Notes', 'Заметки'],
  story: ['The story so far', 'Летопись'],
}

export const HANDBOOK_PHRASES = {
  ...prefixed('section', SECTIONS),
  handbook: ['The players’ handbook', 'Книга игроков'],
  contents: ['Contents', 'Оглавление'],
  part: ['{title}, part {n}', '{title}, часть {n}'],
  credits: [
    'Made with Stavka. Glyphs by the artists of game-icons.net, CC BY 3.0. Set in Alegreya and Golos Text, SIL OFL 1.1.',
    'Собрано в «Ставке». Значки — художников game-icons.net, CC BY 3.0. Шрифты Alegreya и Golos Text, SIL OFL 1.1.',
  ],
  picture: ['Picture', 'Картинка'],
  pictureLeftOut: ['A picture is left out for its size.', 'Картинка не вошла: слишком большая.'],
  spoiler: ['Details', 'Подробности'],

  wholeSheet: ['The whole sheet', 'Весь лист'],
  player: ['player: {name}', 'игрок: {name}'],
  effects: ['Effects', 'Эффекты'],
  until: ['until {moment}', 'до {moment}'],
  baggage: ['In the baggage', 'В обозе'],

  'quest.open': ['under way', 'в работе'],
  'quest.rumoured': ['a rumour', 'слух'],
  'quest.done': ['done', 'выполнено'],
  'quest.failed': ['failed', 'провалено'],
  hex: ['hex {label}', 'гекс {label}'],
  hearsay: ['by hearsay', 'по слухам'],
  heads: ['{n} strong', '{n} чел.'],
  commander: ['Commander', 'Командир'],
  boundFor: ['Bound for', 'Цель'],
  'force.enemy': ['enemy', 'враг'],
  'force.neutral': ['neutral', 'нейтралы'],
  seen: ['last seen {moment}', 'в последний раз видели {moment}'],
  meetings: [
    '{n, plural, one {# meeting} other {# meetings}}',
    '{n, plural, one {# встреча} many {# встреч} other {# встречи}}',
  ],
  onForum: ['On the forum', 'На форуме'],

  mapOf: ['Map: {name}', 'Карта: {name}'],
  closer: ['Closer, with hex numbers', 'Крупнее, с номерами гексов'],
  closerOf: ['{name}, closer', '{name}, крупнее'],
  findParty: ['Find the party', 'Найти партию'],
  cropped: [
    'More is known than fits here. This is the part that matters now: {cols} × {rows} hexes.',
    'Известно больше, чем здесь помещается. Показана главная сейчас часть, в гексах: {cols} × {rows}.',
  ],
  undrawn: ['There is no room left to draw this map.', 'Для этой карты не осталось места.'],
  legend: ['Legend', 'Условные знаки'],
  safe: ['safe', 'безопасно'],
  'legend.road': ['Road', 'Дорога'],
  'legend.river': ['River', 'Река'],
  'legend.trail': ['The way travelled', 'Пройденный путь'],
  'legend.party': ['Party', 'Партия'],
  'legend.squad': ['Squad', 'Отряд'],
  'legend.enemy': ['Enemy, where last seen', 'Где видели врага'],
  'legend.neutral': ['Others, where last seen', 'Где видели нейтралов'],
  'legend.fog': ['Unexplored', 'Не разведано'],
  'legend.scale': ['A hex is {length} {unit}', 'Гекс — {length} {unit}'],
} as const satisfies Phrasebook
