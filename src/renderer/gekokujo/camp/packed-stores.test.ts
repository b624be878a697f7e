import { expect, test } from 'vitest'
import { packedStores } from './packed-stores'

test('food and mixture among a hero’s things are found by name', () => {
  const names = ['рационы', 'Iron rations', 'Очищающая микстура', 'Decorations', 'Меч']
  const items = [...names.map((name) => ({ name, quantity: 2 })), { name: 'Паёк', quantity: 0 }]
  expect(packedStores([{ name: 'Тален', items }])).toEqual([
    'Тален — рационы × 2',
    'Тален — Iron rations × 2',
    'Тален — Очищающая микстура × 2',
  ])
})
