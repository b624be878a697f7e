import { expect, test } from 'vitest'
import { namesakeOf } from './namesake'

test.each<[string, string[], string | undefined]>([
  ['Лук', ['Выживание', 'Луки'], 'Луки'],
  ['Длинный лук +1', ['Длинные мечи', 'Стрельба из лука'], 'Стрельба из лука'],
  ['Катана', ['Каллиграфия', 'Владение катаной'], 'Владение катаной'],
  ['Меч огня', ['Магия огня', 'Бой мечом'], 'Бой мечом'],
  ['Двуручный меч', ['Мечи', 'Двуручные мечи'], 'Двуручные мечи'],
  ['Копьё', ['Копья'], 'Копья'],
  ['Копьё', ['Метание копий'], 'Метание копий'],
  ['Клинок зари', ['Клинки'], 'Клинки'],
  ['Кинжал', ['Владение кинжалами'], 'Владение кинжалами'],
  ['Стиль Воды', ['Огонь', 'Вода'], 'Вода'],
  ['Longbow', ['Stealth', 'Bows'], 'Bows'],
  ['Heavy crossbow', ['Bows', 'Crossbows'], 'Crossbows'],
  ['Sword of fire', ['Fire magic', 'Swordsmanship'], 'Swordsmanship'],
  ['Knife', ['Throwing knives'], 'Throwing knives'],
  ['Battle axe', ['Battle magic', 'Axes'], 'Axes'],
  ['Water style', ['Fire', 'Water'], 'Water'],
  ['Боевой топор', ['Боевая магия'], undefined],
  ['Battle axe', ['Battle magic'], undefined],
  ['Меч', ['Мечтания'], undefined],
  ['+1', ['Луки', '?'], undefined],
])('“%s” among %j finds %s', (name, names, found) => {
  const candidates = names.map((each) => ({ name: each }))
  expect(namesakeOf(name, candidates)?.name).toBe(found)
})
