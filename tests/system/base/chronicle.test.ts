import { expect, test } from 'vitest'
import { HOUR } from '@rules/calendar/time'
import { playedWeek } from '../../support/week-campaign'

test('a session adds up its entries, and the chronicle filters them', async () => {
  const { run, session, osk, map } = await playedWeek()
  expect(run('session.recap', { id: session })).toMatchObject({
    hexes: 4,
    minutesMoving: 16 * HOUR,
    fights: [{ title: 'Cultists' }, { title: 'The nest' }],
    experience: { length: 4 },
  })
  const kinds = (filter) => run('chronicle.list', filter).lines.map(({ entry }) => entry.kind)
  expect(kinds({ sessionId: session, heroId: osk })).toEqual([
    'xpAwarded',
    'rested',
    'offer',
    'offer',
  ])
  expect(kinds({ site: `${map}/2,2` })).toEqual(['entered'])
  expect(kinds({ topic: 'fights', secret: true })).toEqual(['proposed'])
  run('chronicle.write', { text: 'Long before', at: 0 })
  expect(kinds({ limit: 1000 }).at(-1)).toBe('note')
})
