import { readDice } from '@api/base/dice'
import { expect, test } from 'vitest'
import { explosionsOf } from './explosions'

test('each ten typed so far is owed one more die', () => {
  expect(explosionsOf(readDice('3d10!'), [10, 4, 10])).toEqual({ sides: 10, n: 2 })
  expect(explosionsOf(readDice('3d10!'), [3])).toEqual({ sides: 10, n: 0 })
  expect(explosionsOf(readDice('3d10'), [10])).toBeUndefined()
})
