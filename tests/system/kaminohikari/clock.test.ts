import { expect, test } from 'vitest'
import { HOUR } from '@rules/calendar/time'
import { dojo } from '../../support/dojo-campaign'

test('days awake add up, the first roll comes two hours after the last of them, and sleep clears all', async () => {
  const { run, fightId, sayo, gen } = await dojo()
  run('encounter.close', { id: fightId, outcome: 'won' })
  run('hero.setStatus', { id: gen, status: 'benched' })
  const penalty = () => run('character.get', { id: sayo }).penalty.value
  run('clock.advance', { minutes: 47 * HOUR })
  expect(penalty()).toBe(1)
  expect(run('clock.advance', { minutes: 99 * HOUR })).toEqual({
    reached: (6 + 74) * HOUR,
    stops: [{ reason: 'asleep', subject: 'Sayo' }],
  })
  run('clock.advance', { minutes: 7 * HOUR })
  expect(penalty()).toBe(3)
  run('clock.advance', { minutes: HOUR })
  expect(run('character.get', { id: sayo }).state).toMatchObject({ awake: 0, conditions: [] })
})

test('a ritual stops the clock when it is complete', async () => {
  const { run, gen } = await dojo()
  const { id: partId } = run('character.addPart', {
    id: gen,
    part: { kind: 'ritual', name: 'Rain', minutes: 90 },
  })
  run('character.usePart', { id: gen, partId })
  expect(run('clock.wait', {})).toEqual({
    reached: 6 * HOUR + 90,
    stops: [{ reason: 'ritual', subject: 'Rain' }],
  })
})
