import { makeText } from '@formats/document/writers'
import { problemsOf } from '@main/app/check'
import { createCampaign } from '@main/app/create'
import { chronicle, heroes } from '@main/store/schema'
import { DAY, HOUR } from '@rules/calendar/time'
import { SYSTEMS } from '@rules/systems'
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import {
  groupIn,
  newCampaign,
  openCampaign,
  refusalOf,
  scratchFolder,
  seededWorld,
  stateOf,
} from '../../support/campaigns'
import { deskOf } from '../../support/desk'
import { DAYS_ON } from '../../support/random-play/day-moves'
import { south, START } from '../../support/week'
import { sendSquad, weekCampaign } from '../../support/week-campaign'

const linesOf = ({ store }, kind, groupId) =>
  store.rows.list(chronicle, groupId ? { groupId } : {}).filter(({ entry }) => entry.kind === kind)
const entriesOf = (...args) => linesOf(...args).map(({ entry }) => entry)

async function idleWeek(rules = {}, rations = 400) {
  const week = await weekCampaign({ dailyLife: true, ...rules })
  week.run('group.supply', { id: 'party', store: 'rations', by: rations - 3 })
  return { ...week, wait: (days) => week.run('clock.advance', { minutes: days * DAY }) }
}

describe('daily life', () => {
  test('nineteen days of waiting cost nineteen meals, in one entry', async () => {
    const { campaign, run, wait } = await idleWeek()
    for (const days of [1, 0.5, 7.5, 10]) expect(wait(days).stops).toEqual([])
    expect(groupIn(campaign).rations).toBe(400 - 19 * 4)
    expect(entriesOf(campaign, 'quietDays')).toMatchObject([{ days: 19, rations: 76, fed: true }])
    expect(run('post.draft', { dialect: 'text', language: 'ru' }).text).toMatch(
      /19 (спокойных )?дней/,
    )
    expect(refusalOf(campaign, 'clock.wait', {})).toBe('nothingToAwait')
  })

  test('a post tells quiet days after the march that they follow', async () => {
    const { run, wait } = await idleWeek({ eventFrom: 21 })
    wait(1.25)
    run('travel.march', { to: south(1) })
    wait(3)
    const post = deskOf(run)
      .news()
      .map(({ document }) => makeText(document))
    expect(post.join(' ')).toMatch(/hex 0303.*3 quiet days/s)
  })

  test('a post tells quiet days before what happened in the course of them', async () => {
    const { campaign, run, wait } = await idleWeek()
    const { id } = run('rumour.create', { name: 'Wolves howl' })
    wait(3)
    run('rumour.hear', { id })
    wait(4)
    expect(entriesOf(campaign, 'quietDays')).toMatchObject([{ days: 7 }])
    const post = JSON.stringify(deskOf(run).news())
    expect([...new Set(post.match(/7 quiet days|Wolves/g))]).toEqual(['7 quiet days', 'Wolves'])
  })

  test('a night that heals is told in full, and an order cuts one short', async () => {
    const { campaign, run, wait, irma } = await idleWeek()
    run('hero.changeHp', { id: irma, by: -5 })
    wait(1)
    expect(entriesOf(campaign, 'rested')).toHaveLength(1)
    run('hero.changeHp', { id: irma, by: -5 })
    run('clock.advance', { minutes: 22 * HOUR })
    run('travel.march', { to: south(1) })
    expect(campaign.store.rows.get(heroes, irma).state.damage).toBe(5)
    expect(groupIn(campaign).rations).toBe(396)
  })

  test('quiet days that a post has told stay as they were told', async () => {
    const { campaign, run, wait } = await idleWeek()
    wait(3)
    const { text, entryIds } = run('post.draft', { dialect: 'text' })
    run('post.publish', { text, entryIds })
    wait(2)
    expect(entriesOf(campaign, 'quietDays').map(({ days }) => days)).toEqual([3, 2])
  })

  test('a retcon before quiet days keeps them one entry, with its secrecy', async () => {
    const { campaign, run, wait } = await idleWeek()
    wait(2)
    const step = campaign.store.history.head
    wait(3)
    run('chronicle.edit', { id: linesOf(campaign, 'quietDays')[0].id, changes: { secret: true } })
    wait(1)
    const command = { name: 'group.supply', input: { id: 'party', store: 'rations', by: 7 } }
    run('history.retcon', { edits: [{ action: 'insertBefore', step, ...command }] })
    expect(linesOf(campaign, 'quietDays')).toMatchObject([
      { secret: true, entry: { days: 5 } },
      { secret: false, entry: { days: 1 } },
    ])
    expect(groupIn(campaign).rations).toBe(407 - 24)
    expect(problemsOf(campaign)).toEqual([])
  })

  test('time stops once before the party’s food runs out, and once for its hunger', async () => {
    const { campaign, run, wait } = await idleWeek({ hunger: true }, 9)
    const { now } = run('campaign.get', {})
    const stopped = () => {
      const { reached, stops } = wait(30)
      return [(reached - now) / HOUR, stops[0]?.reason]
    }
    expect(stopped()).toEqual([2 * 24 + 16, 'hungry'])
    expect(groupIn(campaign).rations).toBe(1)
    expect(stopped()).toEqual([5 * 24, 'famished'])
    expect(stopped()).toEqual([35 * 24, undefined])
  })

  test('time that is skipped feeds nobody', async () => {
    const { campaign, run, wait } = await idleWeek()
    run('clock.set', { time: wait(0.75).reached + 10 * DAY })
    wait(0.25)
    expect(groupIn(campaign).rations).toBe(396)
  })

  test.each([
    [{}, [3, 1, 3], [38, 36, 34]],
    [{ foodWarningDays: 1, hungerAfter: 4, hungerPercent: 50 }, [1, 1, 4], [20, 10]],
    [{ hunger: false }, [3, 1], []],
  ])('with %o a squad reports its want, and stops no clock', async (rules, reports, heads) => {
    const week = await idleWeek({ hunger: true, ...rules })
    const id = sendSquad(week, null, { headcount: 40, rations: 200 })
    expect(week.wait(10).stops).toEqual([])
    expect(week.run('report.list', {}).map(({ entry }) => entry.days)).toEqual(reports)
    expect(entriesOf(week.campaign, 'lost', id).map((e) => e.headcount.after)).toEqual(heads)
  })

  test('an order that cannot be fed says what it will cost', async () => {
    const week = await idleWeek({ hunger: true, hexHours: 16 })
    const groupId = sendSquad(week, null, { headcount: 40, rations: 40 })
    const { hungry, starves } = week.run('travel.forecast', { groupId, to: south(7) })
    week.run('travel.march', { groupId, to: south(7) })
    expect([hungry.time, starves]).toEqual([linesOf(week.campaign, 'famished')[0].at, 6])
    expect(groupIn(week.campaign, groupId).headcount).toBe(34)
  })

  test('a holding feeds its own before they eat what they carry', async () => {
    const week = await idleWeek({}, 4)
    const { campaign, run, wait, map: mapId } = week
    const { id: placeId } = run('place.create', { mapId, hex: START, name: 'Keep' })
    run('holding.create', { placeId, owner: 'ours', rations: 40 })
    const id = sendSquad(week, null, { rations: 16 })
    wait(4)
    expect(entriesOf(campaign, 'quietDays')).toMatchObject([
      { days: 4, rations: 16, drawn: { rations: 16 } },
      { days: 3, rations: 24, drawn: { rations: 24 } },
      { days: 1, rations: 8 },
    ])
    expect([groupIn(campaign).rations, groupIn(campaign, id).rations]).toEqual([4, 8])
  })

  test('idle heroes of Kaminohikari sleep, and so never tire', () => {
    const tires = (dailyLife) => {
      const campaign = newCampaign({ system: 'kaminohikari', demo: 'en' })
      campaign.run('campaign.setRules', { changes: { dailyLife } })
      for (const { id } of campaign.run('encounter.list', {}))
        campaign.call({ name: 'encounter.close', input: { id, outcome: 'cancelled' } })
      campaign.run('travel.halt', {})
      campaign.run('camp.rest', { rest: 'long' })
      const before = linesOf(campaign, 'tired').length
      for (let day = 0; day < 3; day++) campaign.run('clock.advance', { minutes: DAY })
      return linesOf(campaign, 'tired').length > before
    }
    expect([false, true].map(tires)).toEqual([true, false])
  })

  test('a hundred idle squads write a hundred entries, however long they stand', async () => {
    const span = process.env.STAVKA_SEEDS ? 365 : 30
    const week = await idleWeek({ weather: true }, 2000)
    const { campaign, wait } = week
    campaign.atomically(() => {
      for (let squad = 0; squad < 100; squad++) sendSquad(week, null, { rations: 4000 })
    })
    const before = fs.statSync(campaign.file).size
    wait(span)
    expect(entriesOf(campaign, 'quietDays').map(({ days }) => days)).toEqual(Array(101).fill(span))
    expect(fs.statSync(campaign.file).size - before).toBeLessThan(700_000)
  })
})

describe('weather', () => {
  const FOG = { sky: 'fog', slows: 1.5, events: 2 }
  const daysOf = (run, input = {}) =>
    run('almanac.days', { count: 40, ...input }).days.map(({ weather }) => weather?.sky)

  test('it slows a hex and shifts its event die, while the rule is on', async () => {
    const { campaign, run } = await weekCampaign()
    run('weather.set', { day: 0, weather: FOG })
    const leg = () => run('travel.forecast', { to: south(1) }).legs[0]
    expect(leg()).toMatchObject({ minutes: 240, eventChance: 0.25, weather: null })
    run('campaign.setRules', { changes: { weather: true } })
    expect(leg()).toMatchObject({ minutes: 360, eventChance: 0.35, weather: FOG })
    run('travel.march', { to: south(1) })
    expect(entriesOf(campaign, 'entered')).toMatchObject([
      { minutes: 360, roll: { eventFrom: 14 } },
    ])
  })

  test('a zone’s climate comes before its map’s, and one with no rows has no weather', async () => {
    const { run, map, zone } = await weekCampaign({ weather: true })
    const weights = { spring: 1, summer: 1, autumn: 1, winter: 1 }
    run('climate.create', { name: 'Moor', mapIds: [map], rows: [{ ...FOG, weights }] })
    expect(new Set(daysOf(run))).toEqual(new Set(['fog']))
    const { id } = run('climate.create', { name: 'Caves', zoneIds: [zone], rows: [] })
    expect(new Set(daysOf(run))).toEqual(new Set([undefined]))
    run('climate.edit', { id, changes: { mapIds: [map] } })
    expect(run('climate.list', {}).map(({ mapIds }) => mapIds)).toEqual([[], [], [map]])
  })

  test('rolling anew leaves the days that have come, and those that were chosen', async () => {
    const { campaign, run } = await weekCampaign({ weather: true })
    run('clock.advance', { minutes: 9 * DAY })
    run('weather.set', { day: 12, weather: { sky: 'blizzard' } })
    const before = daysOf(run, { from: 1 })
    run('weather.reroll', {})
    const after = daysOf(run, { from: 1 })
    expect(after).not.toEqual(before)
    expect([after.slice(0, 9), after[11]]).toEqual([before.slice(0, 9), 'blizzard'])
    expect(refusalOf(campaign, 'weather.set', { day: 8, weather: FOG })).toBe('dayGone')
  })
})

describe('what recurs', () => {
  test('a table rolls each week into the reports, and goes with its table', async () => {
    const { campaign, run } = await weekCampaign()
    const { id: tableId } = run('table.create', { name: 'Omens' })
    run('table.addRow', { tableId, text: 'A red star' })
    run('occasion.create', { tableId, recurrence: { every: 'week' } })
    run('clock.advance', { minutes: 21 * DAY })
    const reports = run('report.list', {})
    expect(reports.map(({ entry }) => entry.text)).toEqual(Array(3).fill('A red star'))
    expect(reports[2].at - reports[0].at).toBe(14 * DAY)
    expect(JSON.stringify(run('player.chronicle', {}))).not.toContain('Omens')
    run('table.remove', { id: tableId })
    expect(run('occasion.list', {})).toEqual([])
    const nameless = { recurrence: { every: 'dawn' } }
    expect(refusalOf(campaign, 'occasion.create', nameless)).toBe('namelessOccasion')
  })

  test('a feast that stops the clock is waited for, and the players see its day', async () => {
    const { run } = await weekCampaign()
    const recurrence = { every: 'year', month: 8, day: 20 }
    run('occasion.create', { name: 'Harvest home', recurrence, stops: true })
    const [{ nextAt }] = run('occasion.list', {})
    expect(run('player.overview', {}).today).not.toContain('Harvest')
    expect(run('clock.wait', {})).toMatchObject({
      reached: nextAt,
      stops: [{ reason: 'deadline' }],
    })
    expect(nextAt).toBe(4 * DAY + 6 * HOUR)
    expect(run('player.overview', {}).today).toBe('Summer · Waxing moon · Harvest home')
  })
})

describe.each(SYSTEMS)('in %s', (system) => {
  test('a campaign of release 1 is offered the new rules once, and has none until then', () => {
    const file = path.join(scratchFolder(), 'old.stavka')
    fs.writeFileSync(file, gunzipSync(fs.readFileSync(`tests/formats/1-${system}.stavka.gz`)))
    const campaign = openCampaign(file)
    const offered = campaign.run('campaign.newRules', {})
    expect(offered).toEqual(expect.arrayContaining(Object.keys(DAYS_ON)))
    for (let day = 0; day < 5; day++) campaign.run('clock.advance', { minutes: DAY })
    const { groups, weather_days: weather } = stateOf(campaign)
    expect([groups.filter(({ routine }) => routine), weather]).toEqual([[], []])

    const changes = Object.fromEntries(offered.map((name) => [name, false]))
    campaign.run('campaign.setRules', { changes })
    expect(campaign.run('campaign.newRules', {})).toEqual([])
    expect(newCampaign({ system }).run('campaign.newRules', {})).toEqual([])
  })

  test('the window’s demo has the new rules on, and its story goes as a script’s does', () => {
    const file = path.join(scratchFolder(), 'demo.stavka')
    createCampaign(file, { name: 'Demo', system, demo: 'en', inWindow: true }, seededWorld('demo'))
    const [live, scripted] = [openCampaign(file), newCampaign({ system, demo: 'en' })]
    const { now, rules } = live.run('campaign.get', {})
    expect(rules).toMatchObject(DAYS_ON)
    expect(scripted.run('campaign.get', {})).toMatchObject({ now, rules: { dailyLife: false } })
    expect(groupIn(live).hex).toEqual(groupIn(scripted).hex)
    expect(linesOf(live, 'famished')).toEqual([])
  })
})
