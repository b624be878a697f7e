import { HOUR } from '@rules/calendar/time'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { groupIn } from '../../support/campaigns'
import { south } from '../../support/week'
import { weekCampaign } from '../../support/week-campaign'

const hex = fc.record({ col: fc.nat(11), row: fc.nat(11) })

test('a march with no events ends exactly as forecast', async () => {
  const { campaign, run, map, irma } = await weekCampaign()
  const { head } = run('history.state', {})
  const scene = fc.record({
    rough: fc.array(fc.tuple(fc.constantFrom('forest', 'mountains', 'swamp'), hex), { size: '+1' }),
    load: fc.nat(60),
    rations: fc.nat(40),
    plan: fc.record({
      to: hex.filter(({ row }) => row > 1),
      via: fc.array(hex, { maxLength: 2 }),
      pace: fc.constantFrom('forced', 'camping'),
      prefer: fc.constantFrom('fastest', 'safest'),
    }),
  })
  fc.assert(
    fc.property(scene, ({ rough, load, rations, plan }) => {
      while (run('history.state', {}).head !== head) run('history.undo', {})
      for (const [id, hexes] of Map.groupBy(rough, ([terrain]) => terrain)) {
        const brush = { layer: 'terrain', id }
        run('map.paint', { mapId: map, brush, hexes: hexes.map(([, each]) => each) })
      }
      run('hero.edit', { id: irma, changes: { unlistedLoad: load } })
      run('group.supply', { id: 'party', store: 'rations', by: rations })

      const forecast = run('travel.forecast', plan)
      const { total } = run('chronicle.list', {})
      let { reached, stops } = run('travel.march', plan)
      if (stops[0].reason === 'hungry') ({ reached, stops } = run('travel.march', {}))
      const lines = run('chronicle.list', { limit: 1000 }).lines.reverse().slice(total)
      const written = (kind) => lines.filter(({ entry }) => entry.kind === kind)

      expect([reached, stops[0].reason]).toEqual([forecast.arrives, 'arrived'])
      expect(written('entered').map(({ at, entry }) => [at, entry.at])).toEqual(
        forecast.legs.map(({ arrives, at }) => [arrives, at]),
      )
      expect(
        written('tired').map(({ at: time, entry: { who, level } }) => ({ who, level, time })),
      ).toEqual(forecast.legs.flatMap(({ tires }) => tires))
      expect(written('rested').map(({ at }) => at)).toEqual(forecast.camps.map(({ ends }) => ends))
      expect(groupIn(campaign).rations).toBe(3 + rations - 4 * forecast.camps.length)
    }),
    { numRuns: 40 },
  )
})

test('camps are placed so that nobody tires, and the rations are counted', async () => {
  const { run } = await weekCampaign()
  const plan = { to: south(6), pace: 'camping' }
  expect(run('travel.forecast', plan).rations).toEqual({ needed: 8, held: 3, appetite: 4 })
  run('group.supply', { id: 'party', store: 'rations', by: 5 })
  const { legs, camps, arrives } = run('travel.forecast', plan)
  expect(camps.map((camp) => camp.hex)).toEqual([south(2), south(4)])
  expect([legs.flatMap(({ tires }) => tires), arrives / HOUR]).toEqual([[], 46])
})

test('the safest route goes round by the safe hexes', async () => {
  const { run, map } = await weekCampaign()
  const { id } = run('zone.create', { name: 'Road', safe: true })
  const hexes = [1, 2, 3, 4].map((row) => ({ col: 3, row }))
  run('map.paint', { mapId: map, brush: { layer: 'zone', id }, hexes })
  const [fastest, safest] = ['fastest', 'safest'].map((prefer) =>
    run('travel.forecast', { to: south(4), prefer }),
  )
  expect([fastest.legs.length, fastest.expectedEvents]).toEqual([4, 1])
  expect([safest.legs.length, safest.expectedEvents]).toEqual([5, 0.25])
})
