import { expect, test } from 'vitest'
import { REAL_WORLD } from '@main/engine/environment'
import { seededDice } from '@main/engine/seeded-dice'
import { speechCost } from '@rules/kaminohikari/turns'
import { newCampaign, refusalOf } from '../../support/campaigns'
import { dojo } from '../../support/dojo-campaign'

test.each([
  [{ system: 'kaminohikari' }, true],
  [{ system: 'gekokujo' }, false],
])('a new campaign of %o counts plain days: %s', (options, countsDays) => {
  expect(newCampaign(options).run('campaign.get', {}).calendar.countsDays).toBe(countsDays)
})

test('the real roller agrees with the shown odds', async () => {
  const ROLLS = 2500
  const { run, sayo, skill, gen } = await dojo({
    environment: { ...REAL_WORLD, throwDie: seededDice('odds') },
  })
  run('wound.add', { id: sayo, severity: 'ordinary' })
  const attempt = { basis: 'agility', skillId: skill, nature: 'water' }
  const opponent = { id: gen, attempt: { basis: 'fire', nature: 'fire' }, rerollsTies: true }
  for (const input of [
    { id: sayo, attempt, need: 1, raises: 1 },
    { id: sayo, attempt, opponent, raises: 1 },
  ]) {
    const [chance] = run('pool.odds', input).chances
    let wins = 0
    for (let roll = 0; roll < ROLLS; roll++) {
      const { success, outcome } = run('pool.roll', input, { preview: true })
      wins += Number(success ?? outcome === 'win')
    }
    expect(chance).toBeGreaterThan(0.2)
    expect(Math.abs(wins / ROLLS - chance)).toBeLessThan(
      3 * Math.sqrt((chance * (1 - chance)) / ROLLS),
    )
  }
})

test('one game’s commands are refused in the other', async () => {
  const { campaign, sayo } = await dojo()
  expect(refusalOf(campaign, 'hero.changeHp', { id: sayo, by: -1 })).toBe('otherGame')
  expect(refusalOf(campaign, 'campaign.setRules', { changes: { castDivisor: 2 } })).toBe(
    'otherGame',
  )
  expect(refusalOf(newCampaign(), 'character.list', {})).toBe('otherGame')
})

test('a broad skill of 1 adds no dice but explodes, and a combination sets the face to 5', async () => {
  const { run, gen } = await dojo()
  const { id: skillId } = run('character.addPart', {
    id: gen,
    part: { kind: 'skill', name: 'Blades', broad: true },
  })
  const attempt = { basis: 'will', skillId, nature: 'fire', combined: true }
  expect(run('pool.odds', { id: gen, attempt, against: 'water', retries: 2 })).toMatchObject({
    mine: { dice: { value: 3 }, explodes: true, face: 5 },
    need: { value: 3 },
  })
})

test.each([
  ['Stop right there, you dog!', 0],
  ['One two three four five six', 1],
  ['a b c d e f g h i j k', 2],
])('“%s” costs %i', (text, cost) => expect(speechCost(text)).toBe(cost))
