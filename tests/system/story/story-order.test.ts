import { seededDice } from '@main/engine/seeded-dice'
import { factsAtHand } from '@main/story/post/facts/untold'
import { dayOf } from '@rules/calendar/time'
import { SYSTEMS } from '@rules/systems'
import { expect, test } from 'vitest'
import { newCampaign, seededWorld } from '../../support/campaigns'
import { movesIn } from '../../support/random-play'

const SEEDS = Array.from({ length: Number(process.env.STAVKA_SEEDS ?? 1) }, (_, index) => index + 1)

const OF_THE_ROAD = /^(travel|camp|encounter|room|report)\.|^group\.(split|merge|lose)/

/** The day that each waiting block is headed by. A place has none. */
const daysOf = ({ store }) =>
  [...factsAtHand(store, []).bundles.values()].flatMap(({ at, lines: [first] }) =>
    first ? dayOf(at ?? first.at) : [],
  )

test.each(SYSTEMS.flatMap((system) => SEEDS.map((seed) => [system, seed])))(
  'in %s, seed %i: no block stands before one of an earlier day',
  (system, seed) => {
    const campaign = newCampaign({ system, demo: 'en', environment: seededWorld(seed) })
    const run = (name, input = {}) => campaign.run(name, input)
    const expectInOrder = () => {
      const days = daysOf(campaign)
      expect(days).toEqual(days.toSorted((a, b) => a - b))
    }
    expectInOrder()
    const die = seededDice(`order ${seed}`)
    for (let round = 0; round < 25; round++) {
      const moves = movesIn(campaign, die)
      const names = Object.keys(moves).filter((name) => OF_THE_ROAD.test(name))
      for (const name of [
        names[die(names.length) - 1],
        'travel.order',
        'encounter.close',
        'camp.rest',
      ])
        campaign.call({ name, input: moves[name]() })
      run('clock.advance', { minutes: 60 * die(12) })
      for (const { id, secret } of run('chronicle.list', { limit: 8 }).lines)
        if (secret)
          campaign.call({ name: 'chronicle.edit', input: { id, changes: { secret: false } } })
      expectInOrder()
    }
    expect(new Set(daysOf(campaign)).size).toBeGreaterThan(1)
  },
)
