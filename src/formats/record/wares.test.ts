import { expect, test } from 'vitest'
import { ENCODINGS, read, warningsOf } from '../../../tests/support/files'

const SPELLS =
  'Заклинание;Круг;Цена;Школа\nИскра;чары;;Огонь\nМетель;3-й;1 200 зм;\nМорок;12;5 см;\n'
const GEAR = 'Name,Type,Damage,Durability,Mass,Price\nSabre,Weapon,1d8,8,2,30\n'

test.each(Object.entries(ENCODINGS))('a list with circles is a catalogue, in %s', (_, encode) => {
  expect(read(encode(SPELLS), 'spells.csv').wares).toEqual([
    { name: 'Искра', kind: 'spell', circle: 0, description: 'Школа: Огонь' },
    { name: 'Метель', kind: 'spell', circle: 3, price: 1200 },
    { name: 'Морок', kind: 'spell', description: 'Круг: 12\nЦена: 5 см' },
  ])
})

test('a circle or a price that cannot be read is told of', () => {
  expect(warningsOf(read(SPELLS, 'spells.csv'))).toEqual(['cellKept', 'cellKept'])
})

test('priced items go to the baggage, until they are said to be a catalogue', () => {
  expect(warningsOf(read(GEAR, 'gear.csv'))).toEqual(['pricedItems'])
  expect(read(GEAR, 'gear.csv', 'wares').wares).toEqual([
    { name: 'Sabre', kind: 'item', price: 30, figures: 'Weapon / 1d8 / 8 / 2' },
  ])
})
