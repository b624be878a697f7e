import { expect, test } from 'vitest'
import { groupIn, heroIn, refusalOf } from '../../support/campaigns'
import { ambushed } from '../../support/week-campaign'

const hpOf = (campaign, id) => heroIn(campaign, id).sheet.hp.value

test('a corrected line sends only the difference to the sheet as it is now', async () => {
  const { campaign, run, roll, battle, irma } = await ambushed()
  const id = roll(irma, 1)
  run('hero.changeHp', { id: irma, by: -10 })
  expect(hpOf(campaign, irma)).toBe(48)
  run('autoBattle.correct', { id, changes: { bid: { kind: 'roll' } } }, { dice: { roll: [12] } })
  expect([hpOf(campaign, irma), battle().paid]).toEqual([55, 1])
})

test('removing a line returns its potion, its cast and its fatigue', async () => {
  const { campaign, run, offer, roll, irma, talen, osk, potion, fireball } = await ambushed()
  const before = run('hero.list', {})
  const lines = [
    offer(osk, { kind: 'item', id: potion }),
    offer(talen, { kind: 'ability', id: fireball }),
    roll(irma, 9),
    roll(irma, 1),
  ]
  expect(heroIn(campaign, osk).items).toEqual([])
  for (const id of lines) run('autoBattle.remove', { id })
  expect(run('hero.list', {})).toEqual(before)
})

test('cancelling returns everything, and reopening charges it once more', async () => {
  const { campaign, run, offer, encounterId: id, veil } = await ambushed()
  offer(veil, { kind: 'hp' })
  run('encounter.close', { id, outcome: 'cancelled', xp: 50 })
  expect(heroIn(campaign, veil)).toMatchObject({ earnedXp: 410, state: { damage: 0 } })
  run('encounter.reopen', { id })
  expect(hpOf(campaign, veil)).toBe(31)
})

test('a conditional offer costs nothing until it is accepted', async () => {
  const { campaign, run, offer, battle, osk, potion } = await ambushed()
  const id = offer(osk, { kind: 'item', id: potion }, { conditional: true })
  expect([battle().paid, heroIn(campaign, osk).items.length]).toEqual([0, 1])
  run('autoBattle.accept', { id })
  expect([battle().paid, heroIn(campaign, osk).items.length]).toEqual([1.5, 0])
  expect(refusalOf(campaign, 'autoBattle.accept', { id })).toBe('notConditional')
})

test('a lower rating reprices the ledger, and frees what came after the win', async () => {
  const { campaign, run, offer, encounterId: id, veil, osk, potion } = await ambushed()
  offer(veil, { kind: 'hp' })
  offer(osk, { kind: 'item', id: potion })
  const edit = { id, changes: { rating: 1 } }
  expect(run('encounter.edit', edit, { preview: true })).toEqual({
    paid: 1,
    hp: [{ name: 'Veil', before: 31, after: 43 }],
  })
  expect(hpOf(campaign, veil)).toBe(31)
  run('encounter.edit', edit)
  expect(heroIn(campaign, osk).items).toHaveLength(1)
})

test('allies may split a unit, but nobody pays more than they have', async () => {
  const { campaign, run, offer, encounterId, irma, veil } = await ambushed()
  run('hero.changeHp', { id: veil, by: -40 })
  expect(
    refusalOf(campaign, 'autoBattle.offer', { encounterId, heroId: veil, bid: { kind: 'hp' } }),
  ).toBe('offer.priceAboveHp')
  offer(veil, { kind: 'hp', helpers: [{ heroId: irma, hp: 9 }] })
  expect([hpOf(campaign, veil), hpOf(campaign, irma)]).toEqual([0, 56])
  expect(
    refusalOf(campaign, 'autoBattle.offer', { encounterId, heroId: veil, bid: { kind: 'mythic' } }),
  ).toBe('offer.down')
})

test('a spent cast is not offered again', async () => {
  const { campaign, offer, battle, encounterId, talen, fireball } = await ambushed()
  const bid = { kind: 'ability', id: fireball }
  offer(talen, bid)
  expect(battle().fighters[1].means.map(({ name }) => name)).toEqual(['Flame', 'Scroll'])
  expect(refusalOf(campaign, 'autoBattle.offer', { encounterId, heroId: talen, bid })).toBe(
    'noneLeft',
  )
})

test('a silent player pays only by a standing order', async () => {
  const { campaign, run, battle, encounterId, talen } = await ambushed()
  expect(refusalOf(campaign, 'autoBattle.followOrder', { encounterId, heroId: talen })).toBe(
    'noStandingOrder',
  )
  run('hero.edit', { id: talen, changes: { standingOrder: 'ability' } })
  run('autoBattle.followOrder', { encounterId, heroId: talen })
  expect(battle().lines).toMatchObject([{ name: 'Fireball', byStandingOrder: true }])
})

test('closing rewards the party and wears out poor gear', async () => {
  const { campaign, run, encounterId: id, irma } = await ambushed()
  const club = (name) => run('item.add', { heroId: irma, name, quality: 'low', place: 'worn' }).id
  const [, spared] = [club('Worn'), club('Spared')]
  run('encounter.close', {
    id,
    outcome: 'won',
    treasure: 30,
    loot: ['Idol'],
    salvage: true,
    sparedItemIds: [spared],
  })
  run('encounter.salvage', { id, takings: 12 })
  expect(heroIn(campaign, irma).items.map(({ condition }) => condition)).toEqual([
    'damaged',
    'whole',
  ])
  expect([groupIn(campaign).treasury, run('item.baggage', {})[0].name]).toEqual([42, 'Idol'])

  expect(run('encounter.list', { which: 'unrewarded' })).toHaveLength(1)
  run('xp.award', { heroIds: [irma], amount: 5, encounterIds: [id] })
  expect(run('encounter.list', { which: 'unrewarded' })).toEqual([])
})
