import { isFriendly } from '@api/play/group'
import { seededDice } from '@main/engine/seeded-dice'
import { chronicle, encounters } from '@main/store/schema'
import { marchOf, nextDeed, obstacleOf, standingPlan } from '@renderer/play/travel/going-on'
import { hexesWithin } from '@rules/hex/grid'
import { SYSTEMS } from '@rules/systems'
import { describe, expect, test } from 'vitest'
import { groupIn, newCampaign, seededWorld } from '../../support/campaigns'
import { movesIn } from '../../support/random-play'

const TURNS = 60
const OFTEN = ['travel.order', 'travel.march', 'clock.advance', 'encounter.close']
const OF_THE_ROAD =
  /^(travel|clock|camp|group|encounter|prepared|deadline|report|effect)\.|^map.paint|^place.create|^hero.edit/
/** The refusals of a forecast, which the screen shows in its place. Each says what to do. */
const WAYS_OUT = ['cannotWalk', 'unreachable', 'otherMap', 'noHeroes']

/** Plays the road at random, and now and then hands over to `look`, for whom no event comes up. */
function wander(system, seed, look) {
  const world = seededWorld(seed)
  let isQuiet = false
  // No event comes up, and every pool succeeds.
  const quietly = (sides) => (sides === 10 ? 9 : 1)
  const throwDie = (sides) => (isQuiet ? quietly : world.throwDie)(sides)
  const campaign = newCampaign({ system, demo: 'en', environment: { ...world, throwDie } })
  const run = (name, input = {}) => campaign.run(name, input)
  const die = seededDice(`road ${seed}`)
  const pick = (list) => list[die(list.length) - 1]
  run('campaign.setRules', { changes: { hexHours: 7, walkingHexHours: 9 } })
  // The random GM's goals lie around this hex.
  const site = { mapId: run('map.list')[0].id, hex: { col: 23, row: 13 } }
  run('map.paint', {
    mapId: site.mapId,
    brush: { layer: 'terrain', id: 'plains' },
    hexes: hexesWithin(run('map.list')[0], site.hex, 5),
  })
  run('group.create', { name: 'Outriders', headcount: 2, rations: 30, rollsEvents: false })
  for (const { id, kind } of run('group.list')) {
    if (isFriendly({ kind })) run('group.place', { id, ...site })
  }

  campaign.atomically(() => {
    for (let turn = 0; turn < TURNS; turn++) {
      const moves = movesIn(campaign, die)
      const name = pick(
        die(2) > 1 ? OFTEN : Object.keys(moves).filter((each) => OF_THE_ROAD.test(each)),
      )
      if (!campaign.call({ name, input: moves[name]() }).ok || turn % 2) continue
      campaign.call({ name: 'travel.order', input: moves['travel.order']() })
      isQuiet = true
      look({ campaign, run, pick })
      isQuiet = false
    }
  })
}

/** Gives the lines that are written from now on. */
function watchChronicle({ store: { rows } }) {
  const before = rows.count(chronicle)
  return (groupId, ...kinds) =>
    rows
      .list(chronicle, {}, { newestFirst: true, limit: rows.count(chronicle) - before })
      .filter((line) => line.groupId === groupId && kinds.includes(line.entry.kind))
      .reverse()
}

/** What the map's panel offers for a group under orders: a call, or words that say what to do. */
function offerFor(campaign, id) {
  const group = groupIn(campaign, id)
  const obstacle = obstacleOf(group)
  if (obstacle === 'held')
    return { name: 'encounter.close', input: { id: group.heldBy, outcome: 'cancelled' } }
  if (obstacle === 'resting') return { name: 'camp.resume', input: { groupId: id } }
  const plan = standingPlan(group)
  if (!plan) return {}
  const { value: forecast, error } = campaign.call({ name: 'travel.forecast', input: plan })
  if (error) return { says: error.code }
  if (nextDeed(group, plan, forecast))
    return { name: 'travel.march', input: marchOf(plan, false), forecast }
  return { says: group.order.task.kind }
}

const underOrders = (run) => run('group.list').filter(({ order, hex }) => order && hex)

describe.each(SYSTEMS)('at random in %s', (system) => {
  test('wherever the clock stops, the panel has a way on, and the forecast is what happens', () => {
    const compared = new Set()
    const compare = ({ campaign, run, pick }) => {
      const group = underOrders(run).length > 0 && pick(underOrders(run))
      if (!group) return
      const { id, order } = group
      const [seen, idle] = [new Set(), new Set()]
      let forecast, written
      const isThere = () => forecast && written(id, 'entered').length >= forecast.legs.length
      do {
        const offer = offerFor(campaign, id)
        if (offer.says) expect([...WAYS_OUT, 'follow']).toContain(offer.says)
        if (!offer.name) return
        if (!forecast && offer.forecast)
          [forecast, written] = [offer.forecast, watchChronicle(campaign)]
        const { now } = run('campaign.get')
        const { reached = now, stops = [] } = run(offer.name, offer.input) ?? {}
        if (forecast) for (const { reason } of stops) seen.add(reason)
        // A press may pass no time if it brings news, but never the same news twice.
        const news = JSON.stringify([now, offer.input, stops])
        expect(reached > now || !idle.has(news), news).toBe(true)
        idle.add(news)
      } while (!isThere())

      // Dice put a hero to sleep, and an encounter holds up the leader that is followed.
      if (seen.has('asleep') || (order.task.kind === 'follow' && seen.has('encounter'))) return
      const { legs, camps, arrives } = forecast
      const onTheWay = (...kinds) => written(id, ...kinds).filter(({ at }) => at <= arrives)
      expect(onTheWay('entered').map(({ at, entry }) => [at, entry.at])).toEqual(
        legs.map((leg) => [leg.arrives, leg.at]),
      )
      expect(onTheWay('rested', 'squadRested').map(({ at }) => at)).toEqual(
        camps.map(({ ends }) => ends),
      )
      expect(
        onTheWay('tired').map(({ at: time, entry: { who, level } }) => ({ who, level, time })),
      ).toEqual(legs.flatMap(({ tires }) => tires))
      compared.add(order.task.kind)
    }
    for (let seed = 1; seed <= 6 && compared.size <= 3; seed++)
      wander(system, `${system} march ${seed}`, compare)
    expect(compared.size, 'kinds of order that were compared').toBeGreaterThan(3)
  })

  test('the timeline’s days ahead are what the clock brings', () => {
    let compared = 0
    wander(system, `${system} timeline`, ({ campaign, run }) => {
      const [{ now }, lanes] = [run('campaign.get'), run('clock.timeline', { days: 1 })]
      const written = watchChronicle(campaign)
      const { reached } = run('clock.advance', { minutes: 900 })
      const isBetween = (time) => time > now && time < reached
      for (const { groupId, stretches } of lanes) {
        const hexes = Map.groupBy(
          stretches.filter(({ kind }) => kind === 'march'),
          ({ entry }) => entry,
        )
        const shown = [...hexes.values()].map((parts) => parts.at(-1).ends).filter(isBetween)
        expect(
          written(groupId, 'entered')
            .map(({ at }) => at)
            .filter(isBetween),
        ).toEqual(shown)
        compared += shown.length
      }
    })
    expect(compared).toBeGreaterThan(5)
  })

  test('no battlefield is paid for twice', () => {
    const campaign = newCampaign({ system, demo: 'en', environment: seededWorld(system) })
    const run = (name, input = {}) => campaign.call({ name, input })
    const die = seededDice(`salvage ${system}`)
    const pick = (list) => list[die(list.length || 1) - 1]?.id ?? 'none'
    const { mapId, hex, treasury } = groupIn(campaign)
    const fields = [{ id: run('encounter.create').value.id }]
    run('encounter.close', { ...fields[0], outcome: 'won', salvage: true })
    const groupId = run('group.create', { name: 'Gleaners', rollsEvents: false }).value.id
    run('group.place', { id: groupId, mapId, hex })
    const moves = [
      () => fields.length < 6 && die(4) === 1 && fields.push(run('encounter.create').value),
      () =>
        run('encounter.close', {
          id: pick(fields),
          outcome: die(4) > 1 ? 'won' : 'cancelled',
          salvage: true,
        }),
      () => run('encounter.reopen', { id: pick(fields) }),
      () => run('encounter.salvage', { id: pick(fields), takings: 1 }),
      () =>
        run(
          'travel.march',
          marchOf({ groupId, task: { kind: 'salvage', minutes: 1 }, to: hex }, false),
        ),
      () => run('report.collect', { id: pick(run('report.list').value), takings: 1 }),
    ]
    run('encounter.salvage', { ...fields[0], takings: 1 })
    for (let turn = 0; turn < 200; turn++) {
      moves[die(moves.length) - 1]()
      const taken = fields.filter(
        ({ id }) => campaign.store.rows.get(encounters, id).salvage === 'taken',
      )
      expect(groupIn(campaign).treasury - treasury).toBeLessThanOrEqual(taken.length)
    }
    expect(groupIn(campaign).treasury - treasury).toBeGreaterThan(2)
  })
})
