import { referredIn } from '@formats/document/tree'
import { ofKind } from '@rules/stocking/draft'
import { upToDate } from '@rules/stocking/stocker'
import { SYSTEMS } from '@rules/systems'
import { describe, expect, test } from 'vitest'
import { newCampaign, refusalOf, stateOf } from '../../../support/campaigns'
import { emptyLand } from '../../../support/regions'

const listsOf = (campaign) =>
  Object.fromEntries(
    ['place', 'person', 'faction', 'quest', 'rumour', 'zone', 'foe', 'table'].map((kind) => [
      kind,
      campaign.run(`${kind}.list`, {}),
    ]),
  )
const undo = (campaign) =>
  campaign.run('history.undo', { expectedHead: campaign.store.history.head })

function addTable(campaign, fields, rows) {
  const { id: tableId } = campaign.run('table.create', fields)
  for (const row of rows) campaign.run('table.addRow', { tableId, ...row })
  return tableId
}

function bareLand() {
  const campaign = newCampaign()
  const start = { kind: 'terrain', id: 'plains' }
  const { id: mapId } = campaign.run('map.create', { name: 'Land', cols: 6, rows: 4, start })
  const region = { mapId }
  return { campaign, region, draft: () => campaign.run('stock.draft', { region, seed: 'seed' }) }
}

describe.each(SYSTEMS)('in %s', (system) => {
  test('a draft becomes records that point at each other, in one step', () => {
    const { campaign, region } = emptyLand({ system, language: 'ru' })
    const before = listsOf(campaign)
    const entries = campaign.run('stock.draft', { region, seed: 'seed', mayRepeat: true })
    const [{ id: tableId }] = campaign.run('stock.summary', { region }).encounterTables
    const encounters = { tableId, zoneName: 'Wilds' }
    const { ids } = campaign.run('stock.accept', { region, entries, encounters })
    const after = listsOf(campaign)

    for (const kind of ['place', 'person', 'faction', 'quest', 'rumour']) {
      const made = ofKind(entries, kind).map(({ key }) => ids[key])
      expect(made).not.toEqual([])
      expect(after[kind].map(({ id }) => id).sort()).toEqual(made.sort())
    }
    for (const { key, kind, cast, rooms, motive } of entries) {
      const made = after[kind].find(({ id }) => id === ids[key])
      const [place, home, giver] = [ids[cast.place], ids[cast.home], ids[cast.giver]]
      if (kind === 'rumour') expect(made).toMatchObject({ targetId: place, placeId: home })
      if (kind === 'quest') expect(made).toMatchObject({ targetId: place, giverId: giver })
      if (kind === 'person') expect(made.placeId).toBe(home)
      const site = kind === 'place' ? campaign.run('room.list', { placeId: made.id }) : {}
      expect(site.rooms?.length).toBe(rooms?.length)
      const texts = campaign.run('prose.documents', { ownerId: made.id })
      expect(JSON.stringify([made, site, texts])).not.toMatch(/[<>]/)
      expect(referredIn(texts.public)).toEqual([])
      if (motive && cast.other) expect(referredIn(texts.secret)).toContain(ids[cast.other])
    }
    expect(after.zone).toMatchObject([{ name: 'Wilds', maxRating: 7, tableId }])
    expect(refusalOf(campaign, 'stock.accept', { region, entries })).toBe('stock.hexTaken')

    undo(campaign)
    expect(listsOf(campaign)).toEqual(before)
  })

  test('the library is added once, under any names, and mends only what was deleted', () => {
    const campaign = newCampaign({ system })
    expect(listsOf(campaign)).toMatchObject({ foe: [], table: [] })
    const whole = campaign.run('library.add', { language: 'en' })
    const { foe, table } = listsOf(campaign)
    expect(whole).toEqual({ foes: foe.length, tables: table.length })
    campaign.run('foe.edit', { id: foe[0].id, changes: { name: 'My own' } })
    campaign.run('table.removeRow', { id: table[0].rows[0].id })
    const edited = stateOf(campaign)
    expect(campaign.run('library.add', { language: 'ru' })).toEqual({ foes: 0, tables: 0 })
    expect(stateOf(campaign)).toEqual(edited)

    const sites = table.find(({ purpose }) => purpose === 'sites')
    const rooms = table.find(({ id }) => id === sites.rows[0].links.at(-1).tableId)
    for (const lost of [sites, rooms]) {
      campaign.run('table.remove', { id: lost.id })
      expect(campaign.run('library.add', { language: 'en' })).toEqual({ foes: 0, tables: 1 })
      const mended = campaign.run('table.list', {})
      const [row] = mended.find(({ name }) => name === sites.name).rows
      expect(row.foes).toEqual(sites.rows[0].foes)
      expect(row.links.map(({ tableId }) => tableId)).toContain(
        mended.find(({ name }) => name === rooms.name).id,
      )
    }
  })
})

test('what the GM has stays as it is, and their village hears the rumours', () => {
  const { campaign, mapId, region, hexes } = emptyLand({ terrain: 'plains' })
  const { id: ownTable } = campaign.run('table.create', { name: 'Mine' })
  const { id: zoneId } = campaign.run('zone.create', { name: 'West', tableId: ownTable })
  const west = hexes.filter(({ col }) => col < 10)
  campaign.run('map.paint', { mapId, brush: { layer: 'zone', id: zoneId }, hexes: west })
  const { id: village } = campaign.run('place.create', {
    mapId,
    name: 'Mine',
    hex: { col: 5, row: 5 },
  })
  const before = listsOf(campaign)

  const entries = campaign.run('stock.draft', { region, seed: 'seed', mayRepeat: true })
  const [{ id: tableId }] = campaign.run('stock.summary', { region }).encounterTables
  campaign.run('stock.accept', { region, entries, encounters: { tableId, zoneName: 'East' } })
  const after = listsOf(campaign)
  for (const kind of Object.keys(before))
    expect(after[kind]).toEqual(expect.arrayContaining(before[kind]))
  expect(after.rumour.map(({ placeId }) => placeId)).toContain(village)
  const inZone = (id) => campaign.run('stock.summary', { region: { mapId, zoneId: id } }).emptyHexes
  expect(inZone(zoneId) + inZone(after.zone[1].id) + after.place.length).toBe(hexes.length)
  expect(inZone(zoneId) + after.place.filter(({ hex }) => hex.col < 10).length).toBe(west.length)
})

test('a draft that has waited is accepted less what the campaign has outdated', () => {
  const { campaign, mapId, region, ground } = emptyLand({ terrain: 'plains' })
  const { id: village } = campaign.run('place.create', {
    mapId,
    name: 'Mine',
    hex: { col: 5, row: 5 },
  })
  const entries = campaign.run('stock.draft', { region, seed: 'seed', mayRepeat: true })
  const [lair, other] = ofKind(entries, 'place').filter(({ sort }) => sort === 'lair')
  campaign.run('place.remove', { id: village })
  campaign.run('place.create', { mapId, name: 'Tower', glyph: 'tower', hex: lair.hex })
  campaign.run('foe.remove', { id: other.rooms[0].foes[0].foeId })

  const { ids } = campaign.run('stock.accept', { region, entries: upToDate(ground(), entries) })
  expect(Object.keys(ids).filter((key) => key.split('/')[0] === lair.key)).toEqual([])
  expect(ids).toHaveProperty([other.key])
})

test('bare tables of the GM’s own are enough, and a once-only row comes once', () => {
  const { campaign, region, draft } = bareLand()
  expect(draft()).toEqual([])
  const { id: foeId } = campaign.run('foe.create', { name: 'Troll' })
  addTable(campaign, { name: 'Dens', purpose: 'lairs' }, [
    { text: 'a troll bridge', foes: [{ foeId, count: 1 }], once: true },
  ])
  addTable(campaign, { name: 'Talk', purpose: 'rumours' }, [
    { text: 'Ask <giver>' },
    { text: 'Beware of <place>: <foe> lives <way>.' },
  ])
  campaign.run('stock.accept', { region, entries: draft() })
  expect(listsOf(campaign)).toMatchObject({
    place: [{ name: 'A troll bridge', renown: 'hidden' }],
    rumour: [{ name: 'Beware of A troll bridge: Troll lives in these parts.', placeId: null }],
  })
  expect(draft()).toEqual([])
})

test('too many hexes, or a row that rolls without end, is refused by name', () => {
  const { campaign, region } = bareLand()
  const { id: mapId } = campaign.run('map.create', { name: 'World', cols: 500, rows: 500 })
  expect(refusalOf(campaign, 'stock.draft', { region: { mapId }, seed: '' })).toBe('stock.tooLarge')

  addTable(campaign, { name: 'Word' }, [{ text: 'a' }])
  addTable(campaign, { name: 'Line' }, [{ text: '[Word]'.repeat(60) }])
  addTable(campaign, { name: 'Sights', purpose: 'landmarks' }, [{ text: '[Line]'.repeat(60) }])
  expect(campaign.call({ name: 'stock.draft', input: { region, seed: '' } }).error).toEqual({
    code: 'stock.tableTooLarge',
    params: { name: 'Sights' },
  })
})
