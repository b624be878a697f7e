import { describe, expect, test } from 'vitest'
import { Past } from '@main/app/past'
import { heroIn, refusalOf, stateOf } from '../../support/campaigns'
import { partyEventKey, south } from '../../support/week'
import { playedWeek } from '../../support/week-campaign'

describe('a retcon', () => {
  /** Does something in the past, as the window would, and returns the amendment. */
  function visiting(campaign, visit, name, input, options) {
    const past = new Past(campaign, { edits: [], ...visit })
    expect(past.call({ name, input, ...options }).error).toBeUndefined()
    return past.leave()
  }

  async function rerouted() {
    const week = await playedWeek()
    const [via, to] = [
      [south(1), { col: 3, row: 2 }, { col: 3, row: 3 }, { col: 3, row: 4 }],
      south(4),
    ]
    const amendment = visiting(
      week.campaign,
      { step: week.march, purpose: 'redo' },
      'travel.march',
      { via, to },
    )
    const preview = (more = []) =>
      week.run(
        'history.retcon',
        { ...amendment, edits: [...amendment.edits, ...more] },
        { preview: true },
      )
    return { ...week, amendment, preview }
  }

  test('a visit leaves the file alone, but for notes', async () => {
    const { campaign, run, march, talen } = await playedWeek()
    const before = stateOf(campaign)
    const past = new Past(campaign, { edits: [], step: march, purpose: 'view' })
    expect(heroIn(past.campaign, talen).fatigue.level).toBe('fatigued')
    expect(past.call({ name: 'clock.advance', input: { minutes: 1 } }).error.code).toBe('inThePast')
    expect(stateOf(campaign)).toEqual(before)
    past.call({ name: 'note.save', input: { id: 'idea', changes: { title: 'An idea' } } })
    past.leave()
    expect(run('note.list', {})).toMatchObject([{ title: 'An idea' }])
  })

  test('a changed route keeps the rolls of its unchanged hexes', async () => {
    const { campaign, run, map, amendment, preview } = await rerouted()
    const { conflicts, ticket } = preview()
    expect(refusalOf(campaign, 'history.retcon', amendment)).toBe('conflicts')
    run('history.retcon', { ...amendment, ticket, accept: conflicts.map(({ id }) => id) })
    const { dice } = run('history.steps', {}).find(({ name }) => name === 'travel.march')
    expect(dice[0]).toMatchObject({ key: partyEventKey(map, south(1)), faces: [4] })
    expect(dice).toHaveLength(5)
  })

  test.each([
    ['stands', (site) => site, '0305', 6],
    ['moves', () => null, '0306', 6],
    ['is refunded', undefined, undefined, 0],
  ])('the fight on the old route %s', async (_, siteOf, label, offers) => {
    const { campaign, run, amendment, preview, encounterId } = await rerouted()
    const [{ step, encounter }] = preview().consequences.orphans
    const kept = siteOf
      ? [
          {
            action: 'insertBefore',
            step,
            name: 'encounter.recall',
            input: { ...encounter, site: siteOf(encounter.site) },
          },
        ]
      : []
    const { conflicts, ticket } = preview(kept)
    run('history.retcon', {
      edits: [...amendment.edits, ...kept],
      ticket,
      accept: conflicts.map(({ id }) => id),
    })
    const state = stateOf(campaign)
    expect([
      state.encounters.find(({ id }) => id === encounterId)?.spot.label,
      state.offers.length,
    ]).toEqual([label, offers])
  })
})
