import { DAY } from '@rules/calendar/time'
import { describeEntry } from '@wording/base/entries'
import { describe, expect, test } from 'vitest'
import { heroIn, refusalOf } from '../../support/campaigns'
import { attributesOf } from '../../support/heroes'
import { ambushed, weekCampaign } from '../../support/week-campaign'

test('a replaced hero keeps their past, and cannot be deleted', async () => {
  const { campaign, run, roll, battle, irma } = await ambushed()
  roll(irma, 9)
  run('hero.create', { name: 'Heir', attributes: attributesOf(), replaces: irma })
  expect([heroIn(campaign, irma).status, battle().lines[0].hero]).toEqual(['retired', 'Irma'])
  expect(refusalOf(campaign, 'hero.remove', { id: irma })).toBe('heroHasPast')
})

test('handing over a part of a stack moves its mass', async () => {
  const { campaign, run, irma, talen, scrolls } = await weekCampaign()
  run('item.give', { id: scrolls, heroId: irma, quantity: 2 })
  expect([irma, talen].map((id) => heroIn(campaign, id).sheet.mass.value)).toEqual([20.2, 12.1])
  run('item.give', { id: scrolls, heroId: irma })
  expect(heroIn(campaign, irma).items).toMatchObject([{ quantity: 3 }])
  expect(heroIn(campaign, talen).sheet.load).toBe('normal')
})

test('an item’s technique leaves with it, as spent as it was', async () => {
  const { campaign, run, irma, osk } = await weekCampaign()
  const { id } = run('item.add', { heroId: irma, name: 'Wand', level: 5 })
  const ability = run('ability.add', {
    parentId: id,
    kind: 'technique',
    name: 'Zap',
    level: 2,
    uses: 3,
  })
  run('hero.spend', { id: irma, pool: `uses/${ability.id}` })
  run('item.give', { id, heroId: osk })
  const zaps = (hero) => heroIn(campaign, hero).reserves.find(({ name }) => name === 'Zap')?.left
  expect([zaps(irma), zaps(osk)]).toEqual([undefined, 2])
})

describe('experience', () => {
  test('a split shows its remainder', async () => {
    const { run, irma, talen, veil } = await weekCampaign()
    expect(run('xp.award', { heroIds: [irma, talen, veil], amount: 100, split: true })).toEqual({
      each: 33,
      remainder: 1,
    })
  })

  test('an attribute is priced at its base, however tired the hero is', async () => {
    const { run, osk } = await weekCampaign()
    run('hero.setFatigue', { id: osk, level: 'exhausted' })
    expect(
      run('xp.quote', { heroId: osk, target: { kind: 'attribute', attribute: 'strength' }, to: 12 })
        .price.value,
    ).toBe(63)
  })

  test('a debt needs the GM’s reason', async () => {
    const { campaign, run, irma, craft } = await weekCampaign()
    const order = { heroId: irma, target: { kind: 'skill', id: craft }, to: 19 }
    expect(refusalOf(campaign, 'xp.buy', order)).toBe('notEnoughXp')
    run('xp.buy', { ...order, override: 'An advance' })
    expect(run('xp.ledger', { heroId: irma }).at(-1)).toMatchObject({ spent: 18, free: -18 })
  })

  test('a lesson takes a day and no experience, up to the skill’s level', async () => {
    const { campaign, run, talen, magic } = await weekCampaign()
    const lesson = (level) => ({
      heroId: talen,
      skillId: magic,
      ability: { kind: 'spell', name: 'Spark', level },
    })
    expect(refusalOf(campaign, 'workshop.learn', lesson(15))).toBe('aboveParent')
    run('workshop.learn', lesson(14))
    const knownAfter = (minutes) =>
      run('clock.advance', { minutes }) && heroIn(campaign, talen).build.skills[0].abilities.length
    expect([knownAfter(DAY - 1), knownAfter(1), heroIn(campaign, talen).spentXp]).toEqual([
      2, 3, 420,
    ])
  })
})

describe('enchanting while forging', () => {
  async function forge(faces, fields = {}) {
    const { campaign, talen, magic, flame } = await weekCampaign()
    const order = {
      heroId: talen,
      materialIds: ['gems'],
      formIds: ['weapon'],
      quality: 'fine',
      approach: { skillIds: [magic] },
      item: { name: 'Brand' },
      enchanting: { spellId: flame, approach: {} },
      bond: { kind: 'personal', ownerId: talen },
      ...fields,
    }
    const refusal = refusalOf(campaign, 'workshop.craft', order, {
      dice: { craft: [faces[0]], enchant: [faces[1]] },
    })
    return {
      campaign,
      refusal,
      item: heroIn(campaign, talen).items.find(({ name }) => name === 'Brand'),
    }
  }

  test('two successes make an artifact, which only an exceptional case harms', async () => {
    const { campaign, item } = await forge([16, 5])
    expect(item).toMatchObject({
      level: 31,
      artifact: { bond: { kind: 'personal' } },
      enchantments: [{ spell: 'Flame' }],
    })
    expect(refusalOf(campaign, 'item.harm', { id: item.id })).toBe('itemProtected')
    const [{ entry }] = campaign.run('chronicle.list', {}).lines
    expect(describeEntry(campaign.store.translatorFor('en'), entry)).toContain(
      'the artifact “Brand”',
    )
  })

  test('a failed enchantment leaves a plain item, and a failed forging nothing', async () => {
    expect((await forge([16, 4])).item).toMatchObject({
      level: 30,
      artifact: null,
      enchantments: [],
    })
    expect((await forge([15, 20])).item).toBeUndefined()
  })

  test('a bond needs fine work and a precious material', async () => {
    expect((await forge([20, 20], { quality: 'adequate' })).refusal).toBe('cannotBond')
    expect((await forge([20, 20], { materialIds: ['steel'] })).refusal).toBe('cannotBond')
  })
})
