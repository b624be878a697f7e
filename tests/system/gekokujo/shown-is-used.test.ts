import { seededDice } from '@main/engine/seeded-dice'
import { range, sum } from '@rules/arithmetic'
import { TARGETS } from '@rules/gekokujo/stats'
import { expect, test } from 'vitest'
import { heroIn } from '../../support/campaigns'
import { skirmish } from '../../support/skirmish'
import { ambushed } from '../../support/week-campaign'

const SEEDS = [1, 2, 3]
const OF_FIGHTS = ['rolls', 'checks', 'attack', 'damage', 'save', 'evasion', 'magicResistance']

/** A GM who keeps laying effects and handing out enchanted gear. */
function meddler({ run, irma, talen, veil, osk }, seed) {
  const die = seededDice(`shown ${seed}`)
  const pick = (list) => list[die(list.length) - 1]
  const heroIds = [irma, talen, veil, osk]
  const figure = () => ({ target: pick(pick([OF_FIGHTS, OF_FIGHTS, TARGETS])), value: die(7) - 3 })
  const bonuses = () => [figure(), figure()].map(({ target: stat, value }) => ({ stat, value }))
  function meddle(others = []) {
    const heroId = pick(heroIds)
    const effect = { name: `Charm ${die(5)}`, modifiers: [figure(), figure()] }
    const item = { name: 'Blade', type: pick(['weapon', 'ring']), dice: pick([[], [4]]) }
    pick([
      () => run('effect.lay', { ids: [pick(['party', heroId, ...others])], effect }),
      () => run('effect.lay', { ids: [heroId], effect: { name: 'Fire', damageDice: '1d2' } }),
      () => run('trait.add', { heroId, name: 'Gift', bonuses: bonuses() }),
      () => run('item.add', { heroId, ...item, place: pick(['worn', 'pack']), bonuses: bonuses() }),
    ])()
  }
  return { die, pick, heroIds, meddle }
}

test.each(SEEDS)(
  'a strike uses the figures that it showed, and is paid for once (%i)',
  async (seed) => {
    const week = await skirmish()
    const { campaign, run, fightId, fighter } = week
    const { die, pick, meddle } = meddler(week, seed)
    const tokens = run('fight.get', { id: fightId }).combatants.map(({ id }) => id)
    let compared = 0
    for (let step = 0; step < 25; step++) {
      meddle(tokens)
      const [id, target] = [pick(tokens), pick(tokens)]
      const means = pick(fighter(id).means)
      const move = { ...means.move, save: pick([null, { kind: 'halves', modifier: die(20) }]) }
      const strike = { id, meansId: means.id, targetIds: [target], move, free: true }
      const [[odds], before] = [run('tactics.odds', strike), fighter(target).hp.value]
      const done = campaign.call({ name: 'tactics.strike', input: strike })
      if (!done.ok) continue
      const [{ hit, save, amount }] = done.value.impacts
      for (const [made, shown] of [
        [hit, odds.hit],
        [save, odds.save],
      ].filter(([made]) => made)) {
        expect(made.total.terms.slice(1)).toEqual(shown.bonus.terms)
        expect(made.difficulty).toBe(shown.difficulty.value)
        compared++
      }
      if (amount && move.kind !== 'healing') {
        expect(amount.terms).toEqual(expect.arrayContaining(odds.adds.terms))
        expect(sum(amount.terms.map(({ value }) => value))).toBe(amount.value)
        // A weapon that is taken in hand may change its own bearer's hit points.
        if (id !== target) expect(fighter(target).hp.value).toBe(Math.max(0, before - amount.value))
      }
      const after = fighter(id).means.find((each) => each.id === means.id)
      if (means.left !== null) expect(after?.left ?? 0).toBe(means.left - 1)
    }
    expect(compared).toBeGreaterThan(8)
  },
)

test('the shown mean is that of every face, with extra dice and a damaged weapon', async () => {
  const { run, irma, Irma, Ghoul1 } = await skirmish()
  const bonuses = [{ stat: 'damage', value: 2 }]
  const axe = { name: 'Axe', type: 'weapon', dice: [4], bonuses, condition: 'damaged' }
  const { id: meansId } = run('item.add', { heroId: irma, ...axe })
  const effect = { name: 'Rage', damageDice: '1d3', modifiers: [{ target: 'damage', value: -1 }] }
  const [rage] = run('effect.lay', { ids: [irma], effect }).ids
  const strike = { id: Irma, meansId, targetIds: [Ghoul1], ruling: { degree: 'success' } }
  const amounts = range(12).map((index) => {
    const dice = { damage: [(index % 4) + 1], [`damage/${rage}`]: [(index >> 2) + 1] }
    return run('tactics.strike', strike, { preview: true, dice }).impacts[0].amount.value
  })
  expect(run('tactics.odds', strike)[0].expected).toBeCloseTo(sum(amounts) / 12, 12)
})

test.each(SEEDS)(
  'an auto-battle rolls what it showed, and charges its ledger once (%i)',
  async (seed) => {
    const week = await ambushed()
    const { campaign, run, encounterId, battle } = week
    const { die, pick, heroIds, meddle } = meddler(week, seed)
    const call = (name, input, dice) => campaign.call({ name, input, dice })
    run('encounter.edit', { id: encounterId, changes: { rating: 14 } })
    let compared = 0
    for (let step = 0; step < 25; step++) {
      meddle()
      const { id: heroId, bonus } = pick(battle().fighters)
      const face = die(20)
      if (
        call('autoBattle.offer', { encounterId, heroId, bid: { kind: 'roll' } }, { roll: [face] })
          .ok
      ) {
        expect(battle().lines.at(-1).roll.total).toBe(face + bonus.value)
        compared++
      }
      const line = pick([...battle().lines, { id: 'none' }])
      pick([
        () => call('autoBattle.remove', { id: line.id }),
        () => call('autoBattle.correct', { id: line.id, changes: { heroId: pick(heroIds) } }),
        () =>
          call('autoBattle.offer', { encounterId, heroId, bid: { kind: pick(['hp', 'mythic']) } }),
        () => call('encounter.edit', { id: encounterId, changes: { rating: 8 + die(8) } }),
        () => {
          run('encounter.close', { id: encounterId, outcome: pick(['fled', 'cancelled']) })
          run('encounter.reopen', { id: encounterId })
        },
      ])()
      const { lines } = battle()
      for (const { id, name, state } of heroIds.map((each) => heroIn(campaign, each))) {
        const tolls = lines.flatMap(({ damage }) => damage.filter((toll) => toll.name === name))
        const charges = lines.filter((each) => each.heroId === id && each.bid.kind === 'mythic')
        expect([state.damage, state.used.mythic ?? 0]).toEqual([
          sum(tolls.map(({ hp }) => hp)),
          charges.filter(({ refusal }) => !refusal).length,
        ])
      }
    }
    expect(compared).toBeGreaterThan(5)
  },
)
