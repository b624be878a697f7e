import { expect, test } from 'vitest'
import { readNumber } from './read-number'

test.each([
  ['12,3', 12.3],
  [' 12.3 ', 12.3],
  ['1 000', 1000],
  ['−5', -5],
  ['+5', 5],
  ['2000-40', 1960],
  ['2 000 − 3×40', 1880],
  ['90/4+0,5', 23],
  ['0.1+0.2', 0.3],
  ['2000-', undefined],
  ['5/0', undefined],
  ['5--3', undefined],
  ['', undefined],
  ['1e3', undefined],
  ['1,2,3', undefined],
  ['12 kg', undefined],
])('“%s” reads as %s', (text, number) => expect(readNumber(text)).toBe(number))

test.each([
  ['-40', 1960],
  ['+2*5-1', 2009],
  ['40', 40],
])('over 2000, “%s” reads as %s', (text, number) => expect(readNumber(text, 2000)).toBe(number))
