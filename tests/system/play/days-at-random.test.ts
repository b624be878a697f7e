import { seededDice } from '@main/engine/seeded-dice'
import { chronicle, encounters } from '@main/store/schema'
import { dawnDayOf } from '@rules/calendar/rhythm'
import { DAY } from '@rules/calendar/time'
import { hexesWithin } from '@rules/hex/grid'
import { SYSTEMS } from '@rules/systems'
import { eventChance } from '@rules/travel/events'
import { describe, expect, test } from 'vitest'
import { newCampaign, seededWorld, stateOf } from '../../support/campaigns'
import { movesIn } from '../../support/random-play'
import { DAYS_ON } from '../../support/random-play/day-moves'

const SEEDS = Array.from({ length: Number(process.env.STAVKA_SEEDS ?? 1) }, (_, index) => index)
const ROUNDS = 10
const OF_THE_DAYS =
  /^(travel|clock|camp|weather|climate|occasion|holding)\.|^group\.(supply|split|merge|lose)/

/** Plays the days at random. Between rounds comes `look`, whose dice bring no event, and which is undone. */
function live(system, seed, look) {
  const world = seededWorld(seed)
  let isQuiet = false
  const quietly = (sides) => (sides === 10 ? 9 : 1)
  const throwDie = (sides) => (isQuiet ? quietly : world.throwDie)(sides)
  const campaign = newCampaign({ system, demo: 'en', environment: { ...world, throwDie } })
  const run = (name, input = {}) => campaign.run(name, input)
  const die = seededDice(`days ${seed}`)
  const pick = (list) => list[die(list.length) - 1]
  const eats = system === 'kaminohikari' && { tracksRations: true }
  run('campaign.setRules', { changes: { ...DAYS_ON, ...eats, hexHours: 7, walkingHexHours: 9 } })
  // The random GM's goals lie around this hex.
  const [map] = run('map.list')
  const site = { mapId: map.id, hex: { col: 23, row: 13 } }
  const land = hexesWithin(map, site.hex, 5)
  run('map.paint', { mapId: map.id, brush: { layer: 'terrain', id: 'plains' }, hexes: land })
  const { id: placeId } = run('place.create', { ...site, name: 'Keep' })
  run('holding.create', { placeId, owner: 'ours', rations: 150 })
  run('group.create', { name: 'Outriders', headcount: 9, rations: 30 })
  run('group.create', { name: 'Wardens', headcount: 30, rations: 50 })
  for (const { id, kind } of run('group.list'))
    if (kind === 'party' || kind === 'squad') run('group.place', { id, ...site })
  run('climate.edit', { ...movesIn(campaign, die)['climate.edit'](), id: 'usual' })

  function undoing(work) {
    const { head } = campaign.store.history
    const result = work()
    while (campaign.store.history.head !== head) run('history.undo')
    return result
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (let turn = 0; turn < 4; turn++) {
      const moves = movesIn(campaign, die)
      const name = pick(Object.keys(moves).filter((each) => OF_THE_DAYS.test(each)))
      campaign.call({ name, input: moves[name]() })
    }
    run('clock.advance', { minutes: die(2 * DAY) })
    for (const { id } of campaign.store.rows.list(encounters, { open: true }))
      run('encounter.close', { id, outcome: 'cancelled' })
    isQuiet = true
    undoing(() => look({ campaign, run, die, pick, land, undoing }))
    isQuiet = false
  }
}

/** Goes on past every stop, and returns them. */
function waitUntil(run, time, pieceOf = (left) => left) {
  const all = []
  for (let { now } = run('campaign.get'); now < time;) {
    const { reached, stops } = run('clock.advance', { minutes: pieceOf(time - now) })
    all.push(...stops.map(({ reason, groupId }) => [reached, reason, groupId]))
    now = reached
  }
  return all
}

/** An id names the step that made it. */
const unnamed = (value) =>
  JSON.parse(JSON.stringify(value, (key, each) => (key === 'id' ? undefined : each)))

describe.each(SYSTEMS.flatMap((system) => SEEDS.map((seed) => [system, seed])))(
  'at random in %s, seed %i',
  (system, seed) => {
    test('a span in one go is the same span in pieces', () => {
      const kinds = new Set()
      live(system, `${system} ${seed} pieces`, ({ campaign, run, die, pick, undoing }) => {
        const until = run('campaign.get').now + DAY + die(3 * DAY)
        const outcome = (pieceOf) =>
          undoing(() => {
            const stops = waitUntil(run, until, pieceOf)
            const {
              groups,
              heroes,
              holdings,
              weather_days,
              reports,
              chronicle: lines,
            } = stateOf(campaign)
            return unnamed({ stops, groups, heroes, holdings, weather_days, lines, reports })
          })
        const whole = outcome()
        expect(outcome((left) => Math.min(left, pick([die(DAY), 60 * die(12)])))).toEqual(whole)
        for (const { entry } of whole.lines) kinds.add(entry.kind)
      })
      expect([...kinds]).toEqual(expect.arrayContaining(['quietDays', 'famished', 'lost']))
    })

    test('a forecast is what happens, in any weather and on any stores', () => {
      const seen = { legs: 0, inWeather: 0, camps: 0 }
      live(system, `${system} ${seed} forecast`, ({ campaign, run, pick, land }) => {
        const friends = run('group.list').filter(({ kind }) => kind === 'party' || kind === 'squad')
        const { id: groupId } = pick(friends)
        run('travel.halt', { groupId })
        campaign.call({ name: 'camp.break', input: { groupId } })
        const plan = { groupId, to: pick(land), pace: 'camping' }
        const { value: forecast } = campaign.call({ name: 'travel.forecast', input: plan })
        if (!forecast) return
        const mine = () => campaign.store.rows.list(chronicle, { groupId })
        const before = mine().length
        run('travel.order', plan)
        const stops = waitUntil(run, forecast.arrives)
        if (stops.some(([, reason]) => reason === 'asleep' || reason === 'encounter')) return

        const written = (...kinds) =>
          mine()
            .slice(before)
            .filter(({ entry }) => kinds.includes(entry.kind))
        expect(
          written('entered').map(({ at, entry: { minutes, weather = null, roll } }) => ({
            arrives: at,
            minutes,
            weather,
            eventChance: eventChance(roll?.eventFrom ?? null),
          })),
        ).toEqual(
          forecast.legs.map((leg) => ({
            arrives: leg.arrives,
            minutes: leg.minutes,
            weather: leg.weather,
            eventChance: leg.eventChance,
          })),
        )
        const rests = written('rested', 'squadRested')
        const total = (lines, of) => lines.reduce((sum, { entry }) => sum + of(entry), 0)
        expect(rests.map(({ at }) => at)).toEqual(forecast.camps.map(({ ends }) => ends))
        expect(total(rests, ({ drawn }) => drawn?.rations ?? 0)).toBe(forecast.drawn)
        expect(total(written('lost'), ({ headcount }) => headcount.before - headcount.after)).toBe(
          forecast.starves,
        )
        seen.legs += forecast.legs.length
        seen.inWeather += forecast.legs.filter(({ weather }) => weather).length
        seen.camps += rests.length
      })
      expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(1)
    })

    test('nothing that the players read depends on the weather to come', () => {
      live(system, `${system} ${seed} secrets`, ({ run, pick }) => {
        const known = () => [
          run('player.overview'),
          run('player.chronicle'),
          run('post.draft', { dialect: 'text' }).text,
        ]
        const [before, today] = [known(), dawnDayOf(run('campaign.get').now)]
        const { climateId } = run('almanac.days')
        run('weather.reroll', { climateId })
        const weather = { sky: pick(['rain', 'snow']), name: 'Frogs', slows: 3 }
        run('weather.set', { climateId, day: today + 1, weather })
        expect(known()).toEqual(before)
        run('weather.set', { climateId, day: today, weather })
        expect(run('player.overview').today).toContain('Frogs')
      })
    })
  },
)
