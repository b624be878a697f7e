import { expect, test } from 'vitest'
import { readNumber } from './read-number'

test.each([
  ['12,3', 12.3],
  [' 12.3 ', 12.3],
  ['1 000', 1000],
  ['−5', -5],
  ['+5', 5],
  ['', undefined],
  ['1e3', undefined],
  ['1,2,3', undefined],
  ['12 kg', undefined],
])('“%s” reads as %s', (text, number) => expect(readNumber(text)).toBe(number))
