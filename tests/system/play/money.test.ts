import { block } from '@formats/document/tree'
import { makeText } from '@formats/document/writers'
import { readItemForm } from '@formats/gekokujo/typed-item'
import { readPart } from '@formats/kaminohikari/figures'
import { priceListOf } from '@main/play/town/price-lists'
import { seededDice } from '@main/engine/seeded-dice'
import { knownStore } from '@main/story/player/groups'
import { knownPurse } from '@main/story/player/purses'
import { ledger } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { describe, expect, test } from 'vitest'
import { groupIn, newCampaign, refusalOf, stateOf } from '../../support/campaigns'
import { deskOf, factNode } from '../../support/desk'
import { packed, read } from '../../support/files'
import { movesIn } from '../../support/random-play'
import { retcon, stepsOf } from '../../support/retcons'
import { newTown } from '../../support/towns'

const ARMOUR = {
  gekokujo: 'Heavy armour / +5 Physical resistance / 12 / 4',
  kaminohikari: 'Armour / +3',
}
const WEEK = 7 * 24 * 60

const thingIn = (market, name) => market.belongings.find((each) => each.name === name)
const offerIn = (market, id) =>
  market.shops.flatMap(({ offers }) => offers).find((each) => each.id === id)

describe.each(['gekokujo', 'kaminohikari'])('%s', (system) => {
  test('two deals in a row are told as one sentence', () => {
    const { run, offer, heroId } = newTown(system)
    for (const name of ['Rope', 'Lamp'])
      run('town.buy', { offerId: offer({ name, price: 5 }), heroId })
    const desk = deskOf(run)
    desk.write(...desk.news().map((fact) => factNode(fact)))
    expect(JSON.stringify(desk.copy({}))).toContain('(from the treasury) and “Lamp”')
  })

  test('a paid quest is named once in the post', () => {
    const { run } = newTown(system)
    const { id } = run('quest.create', {
      name: 'Salt seal',
      known: true,
      reward: { xp: 2, coins: '9' },
    })
    run('quest.pay', { id })
    const desk = deskOf(run)
    desk.write(...desk.news().map((fact) => factNode(fact)))
    expect(JSON.stringify(desk.copy({})).match(/Salt seal/g)).toHaveLength(1)
  })

  test('a thing is paid for from the purse first, worn in place of the old, and sold for half', () => {
    const { campaign, run, offer, market, heroId, placeId, shopId } = newTown(system)
    const [old, offerId] = ['Old plate', 'Plate'].map((name) =>
      offer({ name, price: 100, figures: ARMOUR[system] }),
    )
    run('town.buy', { offerId: old, heroId, wear: true, price: 0 })
    run('shop.edit', { id: shopId, changes: { percent: 125 } })
    run('shop.editOffer', { id: offerId, changes: { left: 1 } })
    run('money.adjust', { accountId: heroId, by: 30 })

    run('town.buy', { offerId, heroId, wear: true })
    expect(market().funds).toEqual({ purse: 0, treasury: 905 })
    expect(['Old plate', 'Plate'].map((name) => thingIn(market(), name).isWorn)).toEqual([
      false,
      true,
    ])
    const before = stateOf(campaign)
    expect(refusalOf(campaign, 'town.buy', { offerId, heroId })).toBe('outOfStock')
    expect(refusalOf(campaign, 'town.buy', { offerId: old, heroId, payer: 'purse' })).toBe(
      'notEnoughCoins',
    )
    expect(stateOf(campaign)).toEqual(before)

    const sale = { placeId, heroId, thingId: thingIn(market(), 'Plate').id }
    run('town.sell', sale)
    expect(refusalOf(campaign, 'town.sell', sale)).toBe('notFound')
    expect(offerIn(market(), offerId).left).toBe(1)
    expect(run('money.ledger', { accountId: heroId }).lines).toMatchObject([
      { cause: 'sale', note: 'Plate', by: 50, balance: 50 },
      { cause: 'purchase', note: 'Plate', by: -30, balance: 0 },
      { cause: 'gm', by: 30, balance: 30 },
    ])
  })

  test('loot that names a ware reaches the hero who takes it, with its figures', () => {
    const { run, offer, market, heroes } = newTown(system)
    offer({ name: 'Plate', price: 100, figures: ARMOUR[system] })
    const { id } = run('encounter.create', { title: 'Ambush' })
    run('encounter.close', { id, outcome: 'won', loot: ['plate', 'Rope ×3'], lootTo: heroes[1].id })
    run('encounter.reopen', { id })
    run('encounter.close', { id, outcome: 'cancelled' })
    expect(thingIn(market(heroes[1].id), 'Rope').quantity).toBe(3)
    const sheet = run(system === 'gekokujo' ? 'hero.list' : 'character.list').find(
      (each) => each.id === heroes[1].id,
    )
    expect((sheet.items ?? sheet.build.parts).find(({ name }) => name === 'Plate')).toMatchObject(
      system === 'gekokujo'
        ? { type: 'heavyArmour', place: 'pack', mass: 4 }
        : { kind: 'armour', dice: 3, worn: false },
    )
  })

  test('what is copied from the sheets goes through a spreadsheet unchanged', () => {
    const [from, to] = [newTown(system), newTown(system)]
    expect(from.run('ware.copy', { price: 7, language: 'ru' }).ids.length).toBeGreaterThan(8)
    const csv = from.run('transfer.csv', { what: 'catalogue', language: 'ru' })
    to.run('transfer.import', { name: 'Wares', parcel: packed(read(csv, 'wares.csv')).parcel })
    const listOf = ({ run }) => run('ware.list').map(({ id, ...ware }) => ware)
    expect(listOf(to)).toEqual(listOf(from))
  })

  test.each(['en', 'ru'])('every ware of the starter library is understood, in %s', (language) => {
    const campaign = newCampaign({ system })
    campaign.run('library.add', { language })
    const wares = campaign
      .run('town.priceLists', {})
      .flatMap(({ id }) => priceListOf(campaign.store, id))
    const isUnderstood = ({ ware }) =>
      ware.kind === 'rations'
        ? true
        : system === 'gekokujo'
          ? readItemForm(`${ware.name} / ${ware.figures}`)?.durability !== undefined
          : readPart(ware).description === ware.description
    expect(wares.length).toBeGreaterThan(30)
    expect(wares.filter((each) => !isUnderstood(each))).toEqual([])
  })

  test('a sheet’s money fills the purse, once', () => {
    const { run, market, heroId, campaign } = newTown(system)
    run('money.adjust', { accountId: heroId, by: 57 })
    const text = makeText(
      block(
        'doc',
        campaign.store.game.sheets.writeOut(
          campaign.store,
          campaign.store.translatorFor('en'),
          heroId,
        ),
      ),
    )
    const { characters } = packed(read(text.replace('Purse: 57', 'Purse: 80'))).parcel
    const parcel = { characters: [{ ...characters[0], over: heroId }] }
    for (const name of ['First', 'Second']) run('transfer.import', { name, parcel })
    expect(market().funds.purse).toBe(80)
    expect(run('money.ledger', { accountId: heroId }).lines).toMatchObject([
      { cause: 'sheet', by: 23 },
      { by: 57 },
    ])
  })

  test('in random play, the price shown is the price paid, and the ledger has every coin', () => {
    const { campaign, run, offer } = newTown(system)
    offer({ name: 'Plate', price: 9, figures: ARMOUR[system] })
    offer({ name: 'Feint', kind: 'technique' })
    const die = seededDice(`coins ${system}`)
    const names = Object.keys(movesIn(campaign, die)).filter((name) =>
      /^(money|town|ware\.(create|give|copy)|shop\.(edit|addOffer)|group\.(split|merge|supply|transfer|remove)|quest|encounter\.(create|close))/.test(
        name,
      ),
    )
    const total = () => sum(run('money.accounts').map(({ coins }) => coins))
    let deals = 0
    for (let turn = 0; turn < 100; turn++) {
      const name = turn % 5 === 0 ? 'town.buy' : names[die(names.length) - 1]
      const [input, before] = [movesIn(campaign, die)[name](), total()]
      const shown =
        name === 'town.buy' &&
        run('town.list')
          .map(({ id }) => offerIn(run('town.get', { id, heroId: null }), input.offerId))
          .find(Boolean)
      if (!campaign.call({ name, input }).ok || !shown) continue
      expect(before - total()).toBe(shown.price.value * input.quantity)
      deals++
    }
    expect(deals).toBeGreaterThan(5)
    const lines = campaign.store.rows.list(ledger)
    for (const { id, coins } of run('money.accounts')) {
      const net = lines.map(
        ({ fromId, toId, amount }) => amount * ((toId === id) - (fromId === id)),
      )
      expect(sum(net)).toBe(coins)
    }
  })
})

test('a spell is taught within its circle for a fee by level, in a day, and paid for once', () => {
  const { campaign, run, offer, market, heroId } = newTown()
  const parentId = run('skill.add', { heroId, name: 'Frost magic', level: 8 }).id
  const offerId = offer({ name: 'Sleet', kind: 'spell', circle: 2, figures: '3d6' })
  expect(offerIn(market(), offerId)).toMatchObject({
    ware: { levels: { from: 7, to: 9 } },
    fees: [70, 80, 90],
  })
  const lesson = (level) => ({ offerId, heroId, parentId, level })
  expect([6, 9].map((level) => refusalOf(campaign, 'town.learn', lesson(level)))).toEqual([
    'levelNotTaught',
    'cannotLearn',
  ])

  run('town.learn', lesson(8))
  expect(refusalOf(campaign, 'town.learn', lesson(8))).toBe('heroBusy')
  for (let stops = 0; stops < 20 && run('workshop.tasks').length > 0; stops++) {
    for (const { id } of run('encounter.list')) run('encounter.close', { id, outcome: 'cancelled' })
    run('clock.wait')
  }
  const { skills } = run('hero.list').find(({ id }) => id === heroId).build
  expect(skills.find(({ id }) => id === parentId).abilities).toMatchObject([
    { name: 'Sleet', level: 8, description: '3d6' },
  ])
  expect(refusalOf(campaign, 'town.learn', lesson(8))).toBe('alreadyKnown')
  expect(run('money.ledger', { accountId: 'party' }).lines[0]).toMatchObject({
    cause: 'lesson',
    by: -80,
  })
})

test('a Kaminohikari technique keeps how it works from one sheet to another', () => {
  const { run, heroes } = newTown('kaminohikari')
  const [master, pupil] = heroes.map(({ id }) => ({
    id,
    partId: run('character.addPart', {
      id,
      part: {
        kind: 'style',
        name: 'Tide',
        techniques: id === heroes[0].id ? [{ name: 'Undertow' }] : [],
      },
    }).id,
  }))
  const changes = { speed: 7, die: 8, conditions: [{ kind: 'prone' }] }
  run('art.define', {
    id: master.id,
    art: { partId: master.partId, technique: 'Undertow' },
    changes,
  })
  const [id] = run('ware.copy', { heroId: master.id, thingId: `${master.partId}/Undertow` }).ids
  run('ware.give', { id, heroId: pupil.id, parentId: pupil.partId })
  const style = run('character.get', { id: pupil.id }).build.parts.find(
    (part) => part.id === pupil.partId,
  )
  expect(style.techniques).toMatchObject([{ name: 'Undertow', works: changes }])
})

test('a table stocks a shop, which restocks weekly only under the rule', () => {
  const campaign = newCampaign()
  const run = (name, input = {}) => campaign.run(name, input)
  const mapId = run('map.create', { name: 'Vale', cols: 3, rows: 3 }).id
  const placeId = run('place.create', { name: 'Fair', mapId, hex: { col: 1, row: 1 } }).id
  const tableId = run('table.create', {
    name: 'Stall',
    columns: ['Цена', 'Figures', 'In stock'],
    makes: 'item',
  }).id
  const lines = {
    sabre: ['30 зм', 'Weapon / 1d8 / 5 / 1', '2'],
    Rations: ['1'],
    Relic: [],
    '[Gems]': ['9'],
  }
  for (const [text, cells] of Object.entries(lines)) run('table.addRow', { tableId, text, cells })
  run('shop.create', { placeId, name: 'Stall', tableId })
  const offers = () => run('town.get', { id: placeId, heroId: null }).shops[0].offers
  expect(offers()).toMatchObject([
    { ware: { name: 'Sabre', price: 30 }, left: 2 },
    { ware: { kind: 'rations' }, left: null },
  ])

  run('money.adjust', { accountId: 'party', by: 40 })
  const [sabre, rations] = offers().map(({ id: offerId }) => ({
    offerId,
    heroId: null,
    anyhow: true,
  }))
  expect(refusalOf(campaign, 'town.buy', { ...sabre, anyhow: false })).toBe('notInTown')
  run('town.buy', sabre)
  run('town.buy', { ...rations, quantity: 6 })
  expect(run('item.baggage')).toMatchObject([{ name: 'Sabre', dice: [8] }])
  expect(groupIn(campaign)).toMatchObject({ rations: 6, treasury: 4 })

  const leftAfterAWeek = (shopsRestock) => {
    run('campaign.setRules', { changes: { shopsRestock } })
    run('clock.advance', { minutes: WEEK })
    return offers()[0].left
  }
  expect([false, true].map(leftAfterAWeek)).toEqual([1, 2])
})

test('common materials are priced, and tools are at hand in a marked place', () => {
  const { run, heroId, placeId } = newTown()
  const gem = run('workshop.addPart', {
    kind: 'material',
    name: 'Star ruby',
    cost: 9,
    precious: true,
  }).id
  run('town.setTools', { id: placeId, has: true })
  expect(run('workshop.supplies', { heroId, materialIds: ['wood', gem] })).toMatchObject({
    cost: 10,
    scarceIds: [gem],
    tools: { kind: 'place', name: 'Fairholm' },
  })
})

test('a price that a retcon changes is a conflict', () => {
  const { campaign, run, offer, heroId, shopId } = newTown()
  const offerId = offer({ name: 'Rope', price: 10 })
  run('town.buy', { offerId, heroId })
  const input = { id: shopId, changes: { percent: 300 } }
  const { conflicts } = retcon(campaign, [
    {
      action: 'insertBefore',
      step: stepsOf(campaign).findLast(({ name }) => name === 'town.buy').id,
      name: 'shop.edit',
      input,
    },
  ])
  expect(conflicts).toMatchObject([{ about: 'price', was: 10, now: 30 }])
  expect(run('money.ledger', { accountId: 'party', limit: 1 }).lines).toMatchObject([
    { by: -30, balance: 970 },
  ])
})

test('a spell is cast as the catalogue has it, with the caster’s own skills', () => {
  const { run, heroes } = newTown()
  const [master, pupil] = heroes.map(({ id: heroId }) => ({
    heroId,
    parentId: run('skill.add', { heroId, name: 'Frost magic', level: 8 }).id,
  }))
  const { id: thingId } = run('ability.add', {
    parentId: master.parentId,
    kind: 'spell',
    name: 'Sleet',
    level: 2,
  })
  const move = {
    dice: '4d4',
    kind: 'magical',
    save: { kind: 'halves', skillIds: [master.parentId] },
  }
  run('hero.setMove', { id: master.heroId, meansId: thingId, move })
  const [id] = run('ware.copy', { heroId: master.heroId, thingId }).ids
  run('ware.give', { id, ...pupil })
  const sleet = run('hero.means', { id: pupil.heroId }).means.find(({ name }) => name === 'Sleet')
  expect(sleet.move).toMatchObject({ dice: '4d4', save: { skillIds: [pupil.parentId] } })
})

test('a Kaminohikari reward is handed on from the hero who carried it', () => {
  const { run, market, heroes } = newTown('kaminohikari')
  const { id } = run('quest.create', {
    name: 'Errand',
    state: 'open',
    reward: { items: ['Bells ×3'] },
  })
  run('quest.pay', { id })
  const partId = thingIn(market(), 'Bells').id
  run('character.givePart', { id: heroes[0].id, partId, toId: heroes[1].id, quantity: 2 })
  expect([0, 1].map((at) => thingIn(market(heroes[at].id), 'Bells').quantity)).toEqual([1, 2])
})

test('a hidden purchase does not show in the purse or the treasury that the players know', () => {
  const { campaign, run, offer, heroId } = newTown()
  run('money.adjust', { accountId: heroId, by: 20 })
  run('town.buy', { offerId: offer({ name: 'Poison', price: 70 }), heroId })
  const known = () => [
    knownPurse(campaign.store, heroId),
    knownStore(campaign.store, groupIn(campaign), 'treasury'),
  ]
  expect(known()).toEqual([0, 950])
  const { id } = run('chronicle.list', { limit: 1000 }).lines.find(
    ({ entry }) => entry.kind === 'traded',
  )
  run('chronicle.edit', { id, changes: { secret: true } })
  expect(known()).toEqual([20, 1000])
})
