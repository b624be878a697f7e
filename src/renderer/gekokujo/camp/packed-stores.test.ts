import { expect, test } from 'vitest'
import { packedStores } from './packed-stores'

test('food and mixture among a hero’s things are found by name', () => {
  const names = ['рационы', 'Iron rations', 'Очищающая микстура', 'Decorations', 'Меч', 'Паёк']
  const items = names.map((name) => ({ id: name, name, quantity: name === 'Паёк' ? 0 : 2 }))
  const { rations, mixture } = packedStores([{ name: 'Тален', items }])
  expect(rations.map(({ id }) => id)).toEqual(['рационы', 'Iron rations'])
  expect(mixture.map(({ label }) => label)).toEqual(['Тален — Очищающая микстура × 2'])
})
