import { describe, expect, test } from 'vitest'
import { HOUR } from '@rules/calendar/time'
import { newCampaign, refusalOf } from '../../support/campaigns'
import { dojo } from '../../support/dojo-campaign'
import { south } from '../../support/week'
import { weekCampaign } from '../../support/week-campaign'

const layer = (run) => (ids, name, lasts) =>
  run('effect.lay', { ids, effect: { name }, lasts }).ids[0]
const namesOn = (run, id) => run('effect.list', { id }).map(({ name }) => name)
const endings = (run) =>
  run('chronicle.list', {}).lines.filter(({ entry }) => entry.kind === 'effectEnded')

test('a duration that is mended at once is mended in the chronicle, and a later one is not', async () => {
  const { run, irma, talen } = await weekCampaign()
  const hours = (n) => ({ kind: 'time', minutes: n * HOUR })
  const told = () =>
    run('chronicle.list', {})
      .lines.filter(({ entry }) => entry.kind === 'effectLaid')
      .map(({ entry }) => entry.lasts)
  const id = layer(run)([irma, talen], 'Haste', hours(1))
  run('effect.edit', { id, changes: { lasts: hours(10) } })
  expect(told()).toEqual([hours(1), hours(10)])
  run('clock.advance', { minutes: 30 })
  run('effect.edit', { id, changes: { lasts: hours(2) } })
  expect(told()).toEqual([hours(1), hours(10)])
})

describe('an effect ends', () => {
  test('at its minute, in the middle of a hex, without stopping the march', async () => {
    const { run, irma } = await weekCampaign()
    const { now } = run('campaign.get', {})
    layer(run)([irma], 'Haste', { kind: 'time', minutes: 90 })
    expect(run('travel.march', { to: south(1) }).reached).toBe(now + 4 * HOUR)
    expect(endings(run).map(({ at }) => at)).toEqual([now + 90])
    expect(namesOn(run, irma)).toEqual([])
  })

  test('when the clock is set past it, and not when it is set back', async () => {
    const { run, irma } = await weekCampaign()
    const { now } = run('campaign.get', {})
    layer(run)([irma], 'Haste', { kind: 'time', minutes: 90 })
    run('clock.set', { time: now - 60 })
    expect(namesOn(run, irma)).toEqual(['Haste'])
    run('clock.set', { time: now + 90 })
    expect(namesOn(run, irma)).toEqual([])
  })

  test('at the rest of its own group, on heroes, their things and the group', async () => {
    const { run, irma, veil, scrolls } = await weekCampaign()
    layer(run)([irma, veil, scrolls], 'Ward', { kind: 'rest' })
    layer(run)(['party'], 'Hymn', { kind: 'rest' })
    layer(run)([irma], 'Curse', { kind: 'never' })
    run('group.split', { id: 'party', name: 'Scout', heroIds: [veil] })
    run('camp.rest', { groupId: 'party', rest: 'normal' })
    expect([irma, scrolls, veil].map((id) => namesOn(run, id))).toEqual([
      ['Curse'],
      [],
      ['Ward', 'Hymn'],
    ])
  })

  test('by its rounds on the clock, but not while its bearer is on a board', async () => {
    const { run, sayo, fightId } = await dojo()
    layer(run)([sayo], 'Stone skin', { kind: 'rounds', rounds: 20 })
    run('clock.advance', { minutes: 5 })
    expect(run('effect.list', { id: sayo })[0].ends.rounds).toBe(20)
    run('encounter.close', { id: fightId, outcome: 'won' })
    run('clock.advance', { minutes: 1 })
    expect(run('effect.list', { id: sayo })[0].ends.rounds).toBe(5)
    run('clock.advance', { minutes: 1 })
    expect(namesOn(run, sayo)).toEqual([])
  })
})

test('a hero bears one effect, whether named by sheet or by token', async () => {
  const { run, sayo, Sayo, Ronin, fightId } = await dojo()
  run('effect.lay', { ids: [sayo, Sayo, Ronin], effect: { name: 'Fog' } })
  layer(run)([Sayo], 'fog', { kind: 'rest' })
  run('encounter.close', { id: fightId, outcome: 'won' })
  expect(run('effect.list', {})).toMatchObject([{ name: 'fog', bearer: { id: sayo } }])
})

test('parties that join keep apart what only one of them bore', async () => {
  const { run, irma, veil } = await weekCampaign()
  layer(run)(['party'], 'Hymn', { kind: 'never' })
  const { id } = run('group.split', { id: 'party', name: 'Scout', heroIds: [veil] })
  layer(run)([id], 'Plague', { kind: 'never' })
  layer(run)(['party'], 'Feast', { kind: 'never' })
  run('group.merge', { id, intoId: 'party' })
  expect([irma, veil, 'party'].map((each) => namesOn(run, each))).toEqual([
    ['Feast', 'Hymn'],
    ['Plague', 'Hymn'],
    ['Hymn'],
  ])
})

test('an effect on a hidden token or an enemy force is told to nobody', async () => {
  const { run, Ronin } = await dojo()
  run('combatant.edit', { id: Ronin, changes: { hidden: true } })
  const { id } = run('group.create', { name: 'Raiders', kind: 'enemy' })
  layer(run)([Ronin, id], 'Bloodlust', { kind: 'never' })
  const told = run('chronicle.list', {}).lines.filter(({ entry }) => entry.kind === 'effectLaid')
  expect(told.map(({ secret }) => secret)).toEqual([true, true])
})

test('figures that the game cannot use are refused', () => {
  const campaign = newCampaign()
  const refusal = (figures) =>
    refusalOf(campaign, 'effect.lay', { ids: ['party'], effect: { name: 'Odd', ...figures } })
  expect(refusal({ modifiers: [{ target: 'fire', value: 1 }] })).toBe('noSuchTarget')
  expect(refusal({ eachRound: '1d' })).toMatch(/^dice\./)
})
