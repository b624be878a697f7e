import { expect, test } from 'vitest'
import { CRUSADE_RULES } from '@rules/crusade/house-rules'
import { HOUSE_RULES } from '@rules/kaminohikari/house-rules'
import { TRAVEL_RULES } from '@rules/travel/house-rules'
import { groupIn } from '../../support/campaigns'
import { dojo, severities } from '../../support/dojo-campaign'

function bledTwice({ run, fighter, next, Gen }) {
  run('wound.hit', { id: Gen, damage: 6, bleeds: true })
  for (const face of [4, 4]) next({ [fighter(Gen).state.bleeds[0].id]: [face] })
  return severities(fighter(Gen)).length
}

/** For each rule: something to measure, and the result under each setting, the default first. */
const EFFECTS = {
  elementValue: [
    ({ run, gen }) =>
      run('character.edit', { id: gen, changes: { characteristics: { reflexes: 6 } } }) ??
      run('character.get', { id: gen }).stats.fire.value,
    [3, 6, 4, 9],
  ],
  tiedAttack: [
    ({ act, blow, entries, Sayo }) =>
      act(Sayo, blow()) ?? entries('attack')[0].contest.throws.length,
    [1, 20],
  ],
  headHits: [
    ({ run, fighter, Gen }) =>
      run('wound.hit', { id: Gen, damage: 7, part: 'skull' }) ?? severities(fighter(Gen)).join(),
    ['ordinary,ordinary', 'serious'],
  ],
  bleeding: [bledTwice, [8, 0, 1]],
  stopsForBleeding: [
    ({ run, fightId, gen }) => {
      run('encounter.close', { id: fightId, outcome: 'won' })
      run('wound.hit', { id: gen, damage: 6, bleeds: true })
      return run('clock.advance', { minutes: 5 }).stops.length
    },
    [0, 1],
  ],
  tracksRations: [({ campaign }) => groupIn(campaign).appetite, [0, 2]],
}

test.each(
  Object.keys(HOUSE_RULES).filter((name) => !(name in TRAVEL_RULES || name in CRUSADE_RULES)),
)('%s changes a result', async (name) => {
  const [measure, results] = EFFECTS[name]
  for (const [index, setting] of (HOUSE_RULES[name].options ?? [false, true]).entries()) {
    expect(measure(await dojo({ rules: { [name]: setting } })), String(setting)).toBe(
      results[index],
    )
  }
})
