import fc from 'fast-check'
import { expect, test } from 'vitest'
import { heroOf, itemOf } from '../../../tests/support/heroes'
import { FATIGUE_LEVELS } from '../travel/fatigue'
import { DEFAULT_RULES } from './house-rules'
import { damageAfter, sheetOf } from './sheet'
import { STATS } from './stats'
import { wearingWarnings } from './wearing'

const sheet = (fields) => sheetOf(heroOf(fields), DEFAULT_RULES)
const worn = (type, fields) => itemOf({ type, place: 'worn', ...fields })

test('every value is the sum of its terms', () => {
  const bonus = fc.record({
    stat: fc.constantFrom(...STATS),
    value: fc.integer({ min: -20, max: 20 }),
  })
  fc.assert(
    fc.property(
      fc.array(bonus),
      fc.constantFrom(...FATIGUE_LEVELS),
      fc.nat(60),
      (bonuses, fatigue, unlistedLoad) => {
        const { stats } = sheet({ fatigue, unlistedLoad, items: [worn('cloak', { bonuses })] })
        for (const { value, terms } of Object.values(stats)) {
          expect(terms.reduce((total, term) => total + term.value, 0)).toBe(value)
          expect(value).toBeGreaterThanOrEqual(0)
        }
      },
    ),
  )
})

test('attribute bonuses, fatigue, flat bonuses and overload apply in that order', () => {
  const bonuses = [
    { stat: 'dexterity', value: 3 },
    { stat: 'evasion', value: 2 },
  ]
  const { evasion } = sheet({
    fatigue: 'fatigued',
    unlistedLoad: 21,
    items: [worn('cloak', { bonuses })],
  }).stats
  // 10 + 3 = 13, halved to 7, + 2 = 9, halved to 5.
  expect(evasion.value).toBe(5)
})

test('gear counts only when worn, and by half when damaged', () => {
  const bonuses = [{ stat: 'physicalResistance', value: 5 }]
  const resistance = (fields) =>
    sheet({ items: [worn('lightArmour', { bonuses, ...fields })] }).stats.physicalResistance.value
  expect(
    [{}, { condition: 'damaged' }, { condition: 'destroyed' }, { place: 'pack' }].map(resistance),
  ).toEqual([10, 8, 5, 5])
})

test('baggage weighs on nobody, and fifteen light things weigh 1.5', () => {
  const items = [itemOf({ mass: 99, place: 'baggage' }), itemOf({ mass: 'light', quantity: 15 })]
  expect(sheet({ items }).mass.value).toBe(1.5)
})

test('an override passes on to what is derived, and names its reason', () => {
  const { strength, capacity } = sheet({
    overrides: { strength: { value: 30, reason: 'Giant' } },
  }).stats
  expect(strength.terms.at(-1)).toEqual({ source: 'override', name: 'Giant', value: 20 })
  expect(capacity.value).toBe(60)
})

test('healing starts from zero, however hard the last blow was', () => {
  expect(damageAfter(damageAfter(0, 50, -80), 50, 5)).toBe(45)
})

test.each([
  [[worn('ring', { quantity: 8 }), worn('weapon', { quantity: 5 })], []],
  [[worn('ring', { quantity: 9 })], ['slotFull']],
  [[worn('ring'), worn('gloves')], ['ringsWithGloves']],
  [[worn('helmet'), worn('headwear')], ['slotFull']],
  [[worn('lightArmour'), worn('bracers'), worn('boots')], ['bracersWithArmour']],
  [[worn('heavyArmour'), worn('boots')], ['bootsWithHeavyArmour']],
  [[itemOf({ type: 'consumable', place: 'belt', quantity: 5 })], ['beltFull']],
])('the wearing rules warn (%#)', (items, kinds) => {
  expect(wearingWarnings(items).map(({ kind }) => kind)).toEqual(kinds)
})
