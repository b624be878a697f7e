import { expect, test } from 'vitest'
import { range } from '../arithmetic'
import { dawnOf } from '../calendar/rhythm'
import { SEASONS } from '../calendar/seasons'
import { hungerLosses } from './hunger'
import { chanceOf, minutesThrough, rollWeather, shiftedEventFrom, TEMPERATE } from './weather'

test('hunger takes a twentieth from the third day, rounded half up, and at least one', () => {
  const losses = (heads: number, days: number) =>
    hungerLosses(heads, days, { hungerAfter: 3, hungerPercent: 5 })
  expect([losses(100, 2), losses(100, 3), losses(30, 3), losses(29, 9), losses(4, 3)]).toEqual([
    0, 5, 2, 1, 1,
  ])
  expect(losses(0, 3)).toBe(0)
})

test.each(SEASONS)('in %s the weather comes as often as its table says', (season) => {
  const days = range(4000).map((day) => rollWeather(TEMPERATE, season, 'seed', day + 1)?.sky)
  for (const row of TEMPERATE) {
    const share = days.filter((sky) => sky === row.sky).length / days.length
    const chance = chanceOf(TEMPERATE, row, season)
    expect(Math.abs(share - chance), row.sky).toBeLessThanOrEqual(chance && 0.025)
  }
})

test('weather shifts the event die within its faces, and never wakes one that is off', () => {
  const shifted = (from: number, events: number) =>
    shiftedEventFrom(from, { sky: 'fog', name: null, slows: 1, events })
  expect([shifted(16, 2), shifted(2, 5), shifted(20, -3), shifted(21, 2)]).toEqual([14, 1, 21, 21])
})

test('a hex across a dawn takes what the new day asks, unless it is done by then', () => {
  const left = (before: number, slows: number[]) =>
    minutesThrough({ fair: 240, progress: 0 }, dawnOf(1) - before, (day) => slows[day] ?? 1)
  expect([left(240, [1, 2]), left(180, [1, 2]), left(300, [2, 1]), left(60, [2, 1])]).toEqual([
    240, 480, 300, 240,
  ])
})
