import { describe, expect, test } from 'vitest'
import { heroIn, refusalOf } from '../../support/campaigns'
import { ambushed, weekCampaign } from '../../support/week-campaign'

const stepNamed = (run, wanted) =>
  run('history.steps', {}).findLast(({ name }) => name === wanted).id

test('undo never takes prose', async () => {
  const { run, irma } = await weekCampaign()
  run('prose.save', { ownerId: irma, audience: 'secret', text: 'A spy' })
  while (run('history.state', {}).undo) run('history.undo', {})
  expect(run('prose.get', { ownerId: irma }).secret).toBe('A spy')
})

describe('a retcon', () => {
  test('that lightens a load takes the fatigue away and keeps the fight', async () => {
    const { campaign, run, roll, battle, irma, talen, scrolls } = await ambushed()
    roll(irma, 9)
    expect(heroIn(campaign, talen).fatigue.level).toBe('fatigued')

    const input = { id: scrolls, heroId: irma }
    const edits = [
      { action: 'insertBefore', step: stepNamed(run, 'travel.march'), name: 'item.give', input },
    ]
    expect(run('history.retcon', { edits }).conflicts).toEqual([])
    expect(heroIn(campaign, talen).fatigue.level).toBe('fresh')
    expect(battle()).toMatchObject({
      rating: 7,
      paid: 1,
      lines: [{ payment: { face: 9 }, typed: true }],
    })
  })

  test('lists each kind of conflict, and settles none in silence', async () => {
    const { campaign, run, offer, veil, zone } = await ambushed()
    offer(veil, { kind: 'hp' })
    const step = stepNamed(run, 'travel.march')
    const conflictsOf = (changes) => {
      const edits = [
        { action: 'insertBefore', step, name: 'zone.edit', input: { id: zone, changes } },
      ]
      expect(refusalOf(campaign, 'history.retcon', { edits })).toBe('conflicts')
      return run('history.retcon', { edits }, { preview: true }).conflicts.map(
        ({ kind, about }) => about ?? kind,
      )
    }
    expect(conflictsOf({ maxRating: 3 })).toEqual(['dieSize', 'rating'])
    expect(conflictsOf({ safe: true })).toEqual(['reached', 'refused'])
  })
})
