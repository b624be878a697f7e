import { expect, test } from 'vitest'
import { translatorFor } from '@wording/app'
import { chained } from './flow'

test.each([
  ['покупает мел', 'покупает соль', 'Рэн покупает мел и соль'],
  ['покупает мел', 'продаёт соль', 'Рэн покупает мел и продаёт соль'],
  ['не спит', 'не ест', 'Рэн не спит и не ест'],
])('«%s» and «%s» share a sentence, and a verb if they can', (first, second, whole) => {
  const clauses = [first, second].map((text) => ({ subject: 'Рэн', text: `Рэн ${text}` }))
  const russian = translatorFor(() => 'ru')
  expect(chained(russian, clauses).map(({ text }) => text)).toEqual([whole])
})
