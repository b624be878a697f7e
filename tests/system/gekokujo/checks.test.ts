import { expect, test } from 'vitest'
import { range } from '@rules/arithmetic'
import { refusalOf } from '../../support/campaigns'
import { weekCampaign } from '../../support/week-campaign'

test('a check on Perception adds it whole, with any skills, and cannot take half', async () => {
  const { campaign, run, veil, survival } = await weekCampaign()
  const check = (more) => ({
    heroId: veil,
    approach: { stat: 'perception', ...more },
    difficulty: 20,
  })
  expect(run('check.roll', check(), { dice: { roll: [10] } })).toMatchObject({
    total: { value: 20 },
    degree: 'success',
  })
  expect(run('check.odds', check({ skillIds: [survival] })).bonus.value).toBe(19)
  const halved = check({ skillIds: [survival], takeHalf: true })
  expect(refusalOf(campaign, 'check.roll', halved)).toBe('cannotTakeHalf')
})

test('a check for several gives each the odds that every face bears out, and one entry', async () => {
  const { run, irma, talen, veil, survival } = await weekCampaign()
  const heroes = [
    { heroId: irma, approach: { attribute: 'strength' } },
    { heroId: talen, approach: { stat: 'evasion' } },
    { heroId: veil, approach: { skillIds: [survival] } },
  ]
  const check = { heroes, difficulty: 15 }
  const throwAll = (face, preview) => {
    const dice = Object.fromEntries(heroes.map(({ heroId }) => [`roll/${heroId}`, [face]]))
    return run('check.group', check, { dice, preview })
  }
  const tries = range(20).map((index) => throwAll(index + 1, true))
  const shares = heroes.map(
    (_, row) => tries.filter((each) => each[row].result.total.value >= 15).length / 20,
  )
  expect(shares).toEqual([0.15, 0.55, 0.75])
  expect(run('check.groupOdds', check).map(({ chances }) => chances.anySuccess)).toEqual(shares)

  const before = run('chronicle.list', {}).lines.length
  throwAll(6, false)
  expect(run('chronicle.list', {}).lines).toHaveLength(before + 1)
  expect(run('chronicle.list', { heroId: veil }).lines.map(({ entry }) => entry.kind)).toContain(
    'groupCheck',
  )
})

test('a hero rolls once in a check', async () => {
  const { campaign, irma } = await weekCampaign()
  const heroes = [irma, irma].map((heroId) => ({ heroId, approach: {} }))
  expect(refusalOf(campaign, 'check.group', { heroes, difficulty: 5 })).toBe('namedTwice')
})
