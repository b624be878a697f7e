import { seededDice } from '@main/engine/seeded-dice'
import { range } from '@rules/arithmetic'
import { DAY } from '@rules/calendar/time'
import { isSuccess } from '@rules/gekokujo/check'
import { describe, expect, test } from 'vitest'
import { groupIn, heroIn, newCampaign, seededWorld } from '../../support/campaigns'
import { movesIn } from '../../support/random-play'
import { campPlanner } from '../../support/random-play/camp-plans'
import { setUpWeek } from '../../support/week'

const STIRRING =
  /^(item|skill\.add|ability\.(add|edit)|trait|counter|effect|xp|hero\.(change|setFat|spend))/

/** A party under random house rules, whose sheets and stores `stir` changes at random. */
async function table(seed) {
  const [world, luck] = [seededWorld(seed), { face: null }]
  const throwDie = (sides) => Math.min(sides, luck.face ?? world.throwDie(sides))
  const campaign = newCampaign({ environment: { ...world, throwDie } })
  const [run, die] = [campaign.run.bind(campaign), seededDice(`shown ${seed}`)]
  const planner = campPlanner(die)
  const attempt = (name, input) => campaign.call({ name, input })
  const party = () => run('hero.list', { status: 'active' })
  await setUpWeek(run)
  run('campaign.setRules', { changes: { ...planner.rules(), eventFrom: 1 } })

  function stir() {
    const moves = movesIn(campaign, die)
    const names = Object.keys(moves).filter((name) => STIRRING.test(name))
    for (const name of range(3).map(() => planner.pick(names))) attempt(name, moves[name]())
    const { id, reserves } = planner.pick(party())
    attempt('hero.spend', { id, pool: planner.pick(reserves).pool })
    run('hero.changeHp', { id, by: -die(9) })
    run('hero.edit', { id, changes: { demon: die(4) === 1 } })
    const bonuses = [{ stat: 'endurance', value: 4 }]
    const charm = { name: 'Charm', place: 'worn', condition: 'damaged', quantity: die(2), bonuses }
    run('item.add', { heroId: id, ...charm })
    const stores = { rations: die(5), game: die(4) - 1, mixture: 70 * die(4), treasury: 20 }
    for (const [store, wanted] of Object.entries(stores))
      run('group.supply', { id: 'party', store, by: wanted - groupIn(campaign)[store] })
  }
  return { campaign, run, die, attempt, party, stir, luck, ...planner }
}

describe.each([1, 2, 3, 4])('under the house rules of seed %i', (seed) => {
  test('a rest ends as its outlook says, and is paid for once', async () => {
    const { campaign, run, attempt, party, stir, plan, die, luck } = await table(seed)
    let taken = 0
    for (let turn = 0; turn < 10; turn++) {
      stir()
      const [before, chosen, isLucky] = [party(), plan(party()), die(3) > 1]
      luck.face = isLucky ? 20 : 1
      const { value: outlook, error } = attempt('camp.outlook', chosen)
      const { treasury } = groupIn(campaign)
      const { value, ok } = attempt('camp.rest', chosen)
      expect(ok).toBe(!error && outlook.short === 0)
      if (!ok) continue
      let advance = value
      for (; groupIn(campaign).camp; advance = run('camp.resume', {})) {
        const id = advance.stops.find(({ encounterId }) => encounterId)?.encounterId
        if (id) run('encounter.close', { id, outcome: 'fled' })
      }

      taken++
      const [{ heroes: woken, eaten }] = advance.stops.find(({ told }) => told).told
      const { rations, game, mixture, treasury: left } = groupIn(campaign)
      for (const [index, { sheet, state, reserves }] of party().entries()) {
        const hoped = outlook.heroes[index]
        const shown = isLucky ? hoped : (hoped.otherwise ?? hoped)
        expect([woken[index].meal, state.fatigue.level]).toEqual([shown.meal, shown.fatigue.after])
        expect(sheet.hp.value).toBe(shown.hp.after)
        if (isLucky) expect(state.corrupted).toBe(shown.corrupted || before[index].state.corrupted)
        for (const { pool, after } of shown.reserves)
          expect(reserves.find((each) => each.pool === pool)?.left ?? 0).toBe(after)
      }
      if (isLucky) expect({ rations, game, mixture }).toEqual(outlook.stores.after)
      expect(advance.reached).toBe(outlook.endsAt)

      const costs = Object.values(chosen.activities).map(({ order }) => order?.cost ?? 0)
      expect(treasury - left).toBe(costs.reduce((a, b) => a + b, 0))
      expect(outlook.stores.before.rations - rations).toBe(eaten.rations)
      expect(eaten.rations).toBe(woken.filter(({ meal }) => meal === 'ration').length)
      expect(attempt('camp.resume', {}).error.code).toBe('notResting')
    }
    expect(taken).toBeGreaterThan(2)
  })

  test('a forging and an enchanting roll what was quoted, and are paid for once', async () => {
    const { campaign, run, die, party, stir, pick, spellsOf, forging, enchanting } =
      await table(seed)
    for (let turn = 0; turn < 6; turn++) {
      stir()
      const hero = pick(party().filter((each) => spellsOf(each).length > 0))
      const [heroId, { quality, ...parts }, magic] = [hero.id, forging(hero), enchanting(hero)]
      const recipe = { ...parts, quality }
      const quote = run('workshop.quote', { heroId, ...parts }).find((q) => q.quality === quality)
      const magicQuote = (itemId) =>
        run('workshop.quoteEnchantment', { heroId, itemId, ...magic, forging: recipe })
      const expectQuoted = ({ total, face }, { odds }) =>
        expect(total.value).toBe(face ? face + odds.bonus.value : odds.half.total.value)

      const [joint, minutes] = [magicQuote(null), pick([0, 90])]
      const order = { heroId, ...recipe, item: { name: 'Work' }, cost: die(9), enchanting: magic }
      const { craft, enchant, itemId } = run('workshop.craft', { ...order, minutes })
      // A harmful effect may stop the clock on the way.
      while (heroIn(campaign, heroId).task) run('clock.advance', { minutes: 200 })
      expect(craft.difficulty).toBe(quote.difficulty.value)
      expectQuoted(craft, quote)
      expect(groupIn(campaign).treasury).toBe(20 - order.cost)
      const made = heroIn(campaign, heroId).items.filter(({ id }) => id === itemId)
      expect(made).toHaveLength(isSuccess(craft.degree) ? 1 : 0)
      if (!itemId) continue
      expect(enchant.difficulty).toBeGreaterThanOrEqual(joint.difficulty.value)
      expect(enchant.difficulty).toBeLessThanOrEqual(joint.hardest.value)

      const second = magicQuote(itemId)
      const result = run('workshop.enchant', { heroId, itemId, ...magic })
      expect(result.difficulty).toBe(second.difficulty.value)
      expectQuoted(result, second)
      const { level } = heroIn(campaign, heroId).items.find(({ id }) => id === itemId)
      expect(level).toBe(isSuccess(result.degree) ? second.levelAfter : made[0].level)
    }
  })

  test('a purchase and a lesson go as quoted, and are paid for once', async () => {
    const { campaign, run, die, attempt, party, stir, pick, spellsOf, lesson } = await table(seed)
    for (let turn = 0; turn < 6; turn++) {
      stir()
      const hero = pick(party().filter((each) => spellsOf(each).length > 0))
      const [heroId, now] = [hero.id, () => heroIn(campaign, hero.id)]
      const [kind, { id, level }] = pick([
        ['skill', pick(hero.build.skills)],
        ['ability', pick(spellsOf(hero))],
      ])
      const order = { heroId, target: { kind, id }, to: level + die(3) }
      const quote = run('xp.quote', order)
      expect(run('xp.buy', { ...order, override: 'On credit' })).toEqual(quote)
      expect(attempt('xp.buy', { ...order, override: 'Again' }).error.code).toBe('notHigher')
      const { spentXp, sheet } = now()
      expect([spentXp - hero.spentXp, sheet.level.value]).toEqual([
        quote.price.value,
        quote.heroLevel.after,
      ])

      const { skillId, ability } = lesson(hero)
      const warned = run('workshop.quoteLesson', { heroId, skillId, ...ability }).map((w) => w.kind)
      const { ok } = attempt('workshop.learn', { heroId, skillId, ability })
      expect(ok).toBe(!warned.includes('aboveParent'))
      while (run('workshop.tasks', {}).length > 0) run('clock.advance', { minutes: DAY })
      expect(now().spentXp).toBe(spentXp)
      if (!ok || warned.includes('known')) continue
      const casts = now().reserves.find(({ pool }) => pool === `casts/${ability.level}`)
      expect(casts.max.value === 0).toBe(warned.includes('noCasts'))
    }
  })
})
