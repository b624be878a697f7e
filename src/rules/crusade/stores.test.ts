import { expect, test } from 'vitest'
import { range } from '../arithmetic'
import { daysOfFood, paydaysMet } from './stores'

function eatThrough({ rations, appetite, harvest, daysInWeek, mealsToHarvest }) {
  for (let meals = 0; meals < 500; meals++) {
    if (meals >= mealsToHarvest && (meals - mealsToHarvest) % daysInWeek === 0) rations += harvest
    if (rations < appetite) return meals
    rations -= appetite
  }
  return null
}

test('the stores last as long as they do when they are eaten day by day', () => {
  for (const rations of range(40))
    for (const harvest of [0, 1, 8, 20, 21, 30])
      for (const mealsToHarvest of range(8)) {
        const larder = { rations, appetite: 3, harvest, daysInWeek: 7, mealsToHarvest }
        expect(daysOfFood(larder), JSON.stringify(larder)).toBe(eatThrough(larder))
      }
})

test('a treasury meets a payday to its last coin', () => {
  const met = (treasury, income) => paydaysMet({ treasury, income, pay: 50 })
  expect([met(19, 30), met(20, 30), met(40, 30), met(0, 50)]).toEqual([0, 1, 2, null])
})
