import { expect, test } from 'vitest'
import { formsOf, wordsIn } from './words'

test('dice, addresses, tags and abbreviations are not words', () => {
  const text = '[b]Кто-то[/b] кинул 1к20 ОЗ, я — don’t https://dm.am/игра 竜'
  expect(wordsIn(text).map(({ word }) => word)).toEqual(['Кто-то', 'кинул', 'don’t'])
})

test('a name is known in every case, and a slip in it is not', () => {
  const isKnown = formsOf(['Дрезен', 'Лисса Вальдская', 'дретч', 'Дубец', 'Irma', 'Кэйл Сэ-Ри'])
  const right = ['Дре\u0301зене', 'Лиссой', 'Вальдскую', 'дретчей', 'Дубца', 'Irma’s', 'Кэйлу']
  expect(right.filter((word) => !isKnown(word))).toEqual([])
  expect(['Дрезине', 'Лисой', 'дретчк', 'Irmma', 'Дрезенннн'].filter(isKnown)).toEqual([])
})
