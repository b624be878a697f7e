// The words that a GM types in a table for the stocker to read. The first two spellings of each are
// the English and the Russian one that the starter library uses.
import { keyOf } from '../tables/table'

type Spellings = readonly [english: string, russian: string, ...others: string[]]

export const COLUMNS = {
  name: ['Name', 'Название', 'Имя'],
  role: ['Role', 'Роль', 'Занятие'],
  figures: ['Figures', 'Показатели'],
  about: ['Description', 'Описание'],
  aim: ['Aim', 'Цель силы'],
  secret: ['Secret', 'Тайна', 'Секрет'],
  sign: ['Sign', 'Знак'],
  faction: ['Faction', 'Сила', 'Фракция'],
  dweller: ['Dweller', 'Обитатель'],
  dwellerSecret: ['Dweller’s secret', 'Тайна обитателя', "Dweller's secret"],
  attitude: ['Attitude', 'Отношение'],
  tie: ['Tie', 'Связь'],
  rumour: ['Rumour', 'Слух', 'Rumor'],
  lie: ['Lie', 'Ложь'],
  quest: ['Quest', 'Задание'],
  goal: ['Goal', 'Цель'],
  pay: ['Pay', 'Плата'],
  xp: ['XP', 'Опыт'],
  days: ['Days', 'Дни'],
  rooms: ['Rooms', 'Помещения'],
  heart: ['Last room', 'Последнее помещение'],
  heartText: ['Last room’s text', 'Текст последнего помещения', "Last room's text"],
  entrance: ['Entrance', 'Вход'],
  hidden: ['Hidden', 'Скрыто'],
  trap: ['Trap', 'Ловушка'],
  check: ['Check', 'Проверка'],
  damage: ['Damage', 'Урон'],
  treasure: ['Treasure', 'Сокровище', 'Клад'],
  coins: ['Coins', 'Монеты'],
  price: ['Price', 'Цена', 'Cost', 'Стоимость'],
  stock: ['In stock', 'В наличии', 'Stock', 'Запас'],
} as const satisfies Record<string, Spellings>
export type Column = keyof typeof COLUMNS

export const SIGNS = {
  city: ['city', 'город'],
  village: ['village', 'деревня'],
  fort: ['fort', 'форт'],
  tower: ['tower', 'башня'],
  temple: ['temple', 'храм'],
  ruins: ['ruins', 'руины'],
  cave: ['cave', 'пещера'],
  camp: ['camp', 'лагерь'],
  bridge: ['bridge', 'мост'],
  grave: ['grave', 'могила'],
  mine: ['mine', 'шахта'],
  rift: ['rift', 'разлом'],
} as const satisfies Record<string, Spellings>
export type Sign = keyof typeof SIGNS

export const ATTITUDES = {
  hostile: ['hostile', 'вражда'],
  wary: ['wary', 'недоверие'],
  neutral: ['indifferent', 'равнодушие', 'neutral'],
  friendly: ['friendly', 'приязнь'],
  loyal: ['devoted', 'преданность', 'loyal'],
} as const satisfies Record<string, Spellings>
export type Attitude = keyof typeof ATTITUDES

/** What stands in angle brackets, for the stocker to fill in. */
export const BLANKS = {
  place: ['place', 'место'],
  person: ['person', 'обитатель'],
  foe: ['foe', 'враг'],
  treasure: ['treasure', 'сокровище'],
  faction: ['faction', 'сила'],
  home: ['home', 'дом'],
  way: ['way', 'путь'],
  giver: ['giver', 'заказчик'],
  other: ['other', 'сосед'],
} as const satisfies Record<string, Spellings>
export type Blank = keyof typeof BLANKS

/** Clockwise from the east. */
export const WAYS: Spellings[] = [
  ['to the east', 'к востоку'],
  ['to the south-east', 'к юго-востоку'],
  ['to the south', 'к югу'],
  ['to the south-west', 'к юго-западу'],
  ['to the west', 'к западу'],
  ['to the north-west', 'к северо-западу'],
  ['to the north', 'к северу'],
  ['to the north-east', 'к северо-востоку'],
]
export const NO_WAY: Spellings = ['in these parts', 'в этих краях']

function readerOf<Key extends string>(words: Record<Key, Spellings>) {
  const known = new Map(
    (Object.keys(words) as Key[]).flatMap((key) => words[key].map((each) => [keyOf(each), key])),
  )
  return (text: string): Key | undefined => known.get(keyOf(text))
}

export const readColumn = readerOf(COLUMNS)
export const readSign = readerOf(SIGNS)
export const readAttitude = readerOf(ATTITUDES)
export const readBlank = readerOf(BLANKS)
