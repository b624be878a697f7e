import { expect, test } from 'vitest'
import { suffixOf, tagOf } from './file-tag'

test.each([
  ['March', [], ''],
  ['old name', [], ''],
  ['old name', ['March'], 'old name'],
  ['March 2', ['March'], '2'],
  [`March ${suffixOf('backup', 'ru', new Date(2030, 0, 2).getTime())}`, [], 'копия 2030-01-02'],
  ['March (rescued 2030-01-02) 2', [], 'rescued 2030-01-02 2'],
])('%s, beside %j, is tagged “%s”', (stem, others, tag) => {
  const known = [stem, ...others].map((each) => ({ file: `${each}.stavka`, name: 'March' }))
  expect(tagOf(known[0], known)).toBe(tag)
})
