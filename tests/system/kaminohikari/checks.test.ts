import { expect, test } from 'vitest'
import { describeEntry } from '@wording/base/entries'
import { openEntry } from '@main/story/player/entries'
import { usualAttempt } from '@rules/kaminohikari/usual-attempt'
import { scoring } from '../../support/dojo'
import { dojo } from '../../support/dojo-campaign'

const newest = (run, kind) =>
  run('chronicle.list', {}).lines.find(({ entry }) => entry.kind === kind)

test.each([
  ['water', 'water', 2 + 2],
  ['fiveElements', 'metal', 5 + 2],
  ['greatLimit', 'metal', 5 + 2],
])('a style of %s starts from %s, and counts its level once', async (nature, basis, dice) => {
  const { run, gen } = await dojo()
  const characteristics = { will: 5, endurance: 5, agility: 2 }
  run('character.edit', { id: gen, changes: { characteristics } })
  const part = { kind: 'style', name: 'School', level: 2, nature }
  const { id } = run('character.addPart', { id: gen, part })
  const attempt = usualAttempt(run('character.get', { id: gen }), id)
  expect(attempt).toMatchObject({ basis, nature })
  const { mine } = run('pool.odds', { id: gen, attempt })
  expect([mine.dice.value, mine.explodes]).toEqual([dice, true])
})

test('the players are told the penalty, the raises and what they bought', async () => {
  const { campaign, run, gen } = await dojo()
  run('wound.add', { id: gen, severity: 'ordinary' })
  const roll = { id: gen, attempt: { basis: 'speed' }, need: 2, raises: 1, stake: 'no sound' }
  run('pool.roll', roll, { dice: { roll: scoring(4, 6) } })
  const told = openEntry(campaign.store.game, newest(run, 'trial'))
  expect(describeEntry(campaign.store.translatorFor('en'), told)).toMatch(
    /of 4 needed \(2, wounds \+1, raises \+1\), success\. The raises give: no sound\.$/,
  )
})

test('a contest with a foe of the bestiary is as secret as was asked, and hides its dice', async () => {
  const { campaign, run, gen, sheet } = await dojo()
  const attempt = { basis: 'will' }
  const contest = { id: gen, attempt, opponent: { id: sheet, attempt } }
  expect(run('pool.odds', contest).secrecy).toBe('usually')
  run('pool.roll', contest)
  expect(newest(run, 'contest').secret).toBe(true)
  run('history.undo', {})
  run('pool.roll', { ...contest, openly: true })
  const [[mine, theirs]] = openEntry(campaign.store.game, newest(run, 'contest')).throws
  expect([mine.dice.length, theirs.dice]).toEqual([3, null])
  expect(run('pool.odds', { id: sheet, attempt }).secrecy).toBe('always')
})

test('a roll for several uses each one’s shown pool and need', async () => {
  const { run, sayo, gen, skill } = await dojo()
  run('wound.add', { id: gen, severity: 'ordinary' })
  const heroes = [
    { id: sayo, attempt: { basis: 'agility', skillId: skill } },
    { id: gen, attempt: { basis: 'agility' } },
  ]
  const odds = run('pool.groupOdds', { heroes, need: 2 })
  expect(odds.map(({ hand, need }) => [hand.dice.value, need.value])).toEqual([
    [6, 2],
    [3, 3],
  ])
  expect(odds[1].chance).toBeCloseTo(0.3 ** 3)
  const dice = { [`roll/${sayo}`]: scoring(2, 6), [`roll/${gen}`]: scoring(2, 3) }
  const results = run('pool.group', { heroes, need: 2 }, { dice })
  expect(results.map(({ success }) => success)).toEqual([true, false])
  expect(newest(run, 'groupTrial').entry.results).toEqual(results)
})
