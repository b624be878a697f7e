import { expect, test } from 'vitest'
import { askingPrice, listPrice, resalePrice, sharesOf } from './prices'

test('a percentage rounds half up, and a shop’s own price ignores it', () => {
  expect(askingPrice(listPrice(5), null, 110)?.value).toBe(6)
  expect(askingPrice(listPrice(5), 3, 110)?.value).toBe(3)
  expect(askingPrice(null, null, 110)).toBeNull()
})

test('each step of a resale price is a term of it', () => {
  expect(resalePrice(25, 50, 50).terms.map(({ value }) => value)).toEqual([25, -12, -6])
})

test.each([
  ['both', { purse: 30, treasury: 10 }],
  ['purse', { purse: 40, treasury: 0 }],
  ['treasury', { purse: 0, treasury: 40 }],
])('40 coins from %s', (payer, shares) => {
  expect(sharesOf(40, payer, { purse: 30, treasury: 100 })).toEqual(shares)
})
