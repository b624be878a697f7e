import { expect, test } from 'vitest'
import { Text } from './words'

function found(name, text) {
  const mention = new Text(text).naming(name)
  return mention && text.slice(mention.from, mention.to)
}

test.each([
  ['Стена пламени', 'Ставлю Стену пламени поперёк', 'Стену пламени'],
  ['Огненный шар', 'бью огненным шаром!', 'огненным шаром'],
  ['Огненный шар', 'шар огненный летит', 'шар огненный'],
  ['Зелье лечения (малое)', 'одно из зелий лечения', 'зелий лечения'],
  ['Дрезен', 'Идём к Дрезену.', 'Дрезену'],
  ['Сожжённая застава', 'к сожженной заставе', 'сожженной заставе'],
  ['Клинок', 'машу клинком', 'клинком'],
  ['Огонь', 'жгу огнём', 'огнём'],
  ['Пламя', 'в пламени', 'пламени'],
  ['Боец', 'бью бойца', 'бойца'],
  ['Копьё', 'колю копьём', 'копьём'],
  ['Яд', 'мажу ядом', 'ядом'],
  ['Гуль 2', 'бью гуля 2', 'гуля 2'],
  ['Wall of Fire', 'two walls of fire', 'walls of fire'],
  ['Knife', 'my knives', 'knives'],
  ['Стена', 'слышу стенания', undefined],
  ['Лук', 'лукаво', undefined],
  ['Меч', 'мечтаю', undefined],
  ['Стена пламени', 'вижу стену. Пламени нет', undefined],
])('“%s” in “%s”', (name, text, words) => expect(found(name, text)).toBe(words))

test.each([
  ['Не трачу зелье.', { isDenied: true }],
  ['Зелье пока не трачу.', { isDenied: true }],
  ['Берегу зелье.', { isDenied: true }],
  ['Не раздумывая, пью зелье.', { isDenied: false }],
  ['Если не хватит, пью зелье.', { isDenied: false, isConditional: true }],
  ['Если не хватит - зелье.', { isDenied: false, isConditional: true }],
  ['Не хотел пить зелье. Пью зелье.', { isDenied: false }],
])('%s', (text, mention) => expect(new Text(text).naming('Зелье')).toMatchObject(mention))
