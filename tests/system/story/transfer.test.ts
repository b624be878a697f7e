import { packReading } from '@formats/app/pack'
import { readSources } from '@formats/app/read'
import { bringIn } from '@main/app/transfer/bring-in'
import { loadSources } from '@main/app/transfer/files'
import { parcelFileOf } from '@main/app/transfer/parcel-file'
import { chronicleVolumes } from '@main/story/transfer/print'
import { writeVault } from '@main/app/transfer/vault'
import { SYSTEMS } from '@rules/systems'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  importCampaign,
  newCampaign,
  openCampaign,
  refusalOf,
  scratchFolder,
  stateOf,
} from '../../support/campaigns'
import { HEX_KEY, SHEET, sourceOf } from '../../support/files'
import { pngOf } from '../../support/pictures'

function take(campaign, sources, amend = () => undefined) {
  const reading = readSources([sources].flat().map((each) => (each.bytes ? each : sourceOf(each))))
  const { parcel, warnings } = packReading(reading, {
    system: campaign.run('campaign.get', {}).system,
    terrains: campaign.run('terrain.list', {}).map(({ id, name }) => ({ id, name: name ?? id })),
    heroes: campaign.run('hero.roster', {}),
    foes: campaign.run('foe.list', {}),
    firstMapName: campaign.run('map.list', {})[0] ? undefined : 'Fen',
    fallbackName: 'Pasted',
  })
  amend(parcel)
  return {
    ...bringIn(campaign, { name: 'File', parcel, pictures: reading.pictures, language: 'ru' }),
    warnings,
  }
}

const withoutKeys = (value) =>
  JSON.parse(JSON.stringify(value).replace(/"(table|foe|terrain)-[\w-]+"/g, '"key"'))

describe.each(SYSTEMS)('%s', (system) => {
  const demo = () => newCampaign({ system, demo: 'ru' })

  test('its export imports back to an equal campaign, and never over one in use', () => {
    const [source, file] = [demo(), path.join(scratchFolder(), 'copy.stavka')]
    source.run('picture.add', { base64: pngOf(4, 4).toString('base64') })
    const exported = JSON.parse(JSON.stringify(stateOf(source)))
    const blank = newCampaign()
    for (const each of [file, blank.file]) importCampaign(each, exported, 'a.json')
    expect(stateOf(openCampaign(file))).toEqual(exported)
    expect(stateOf(blank)).toEqual(exported)
    expect(blank.run('search.find', { text: exported.heroes[0].name })).not.toEqual([])
    expect(() => importCampaign(file, exported, 'a.json')).toThrow(/import.campaignInUse/)

    for (const [damage, message] of [
      [{ version: 99 }, /fileNewer/],
      [{ campaign: { ...exported.campaign, system: 'chess' } }, /campaign\.system/],
      [{ maps: [] }, /not in maps/],
      [{ heroes: exported.heroes.map((hero) => ({ ...hero, build: 7 })) }, /import.badValue/],
      [{ zones: [{ id: 1 }] }, /zones\.0/],
    ]) {
      expect(() => importCampaign(`${file}2`, { ...exported, ...damage }, 'a.json')).toThrow(
        message,
      )
      expect(fs.existsSync(`${file}2`)).toBe(false)
    }
  })

  test('every sheet reads back the same, in each dialect and language', () => {
    const [source, target] = [demo(), newCampaign({ system })]
    for (const { id } of source.run('hero.roster', {})) {
      for (const [dialect, language] of [
        ['bbcode', 'ru'],
        ['markdown', 'en'],
        ['text', 'ru'],
      ]) {
        const sheetIn = (campaign, id) =>
          campaign.run('post.piece', { dialect, language, about: { kind: 'sheet', id } }).text
        const { heroes, warnings } = take(target, sheetIn(source, id))
        expect(sheetIn(target, heroes[0])).toBe(sheetIn(source, id))
        expect(warnings).toEqual([])
        const figuresIn = (campaign, id) =>
          system === 'gekokujo'
            ? campaign.run('hero.get', { id }).sheet.stats.maxHp
            : campaign.run('character.get', { id }).stats
        expect(figuresIn(target, heroes[0])).toEqual(figuresIn(source, id))
        target.run('history.undo', {})
      }
    }
  })

  test('maps, tables and foes copy to another campaign, as one step', () => {
    const [source, target] = [demo(), newCampaign({ system })]
    const all = (campaign) =>
      Object.fromEntries(
        ['table', 'foe', 'map'].map((kind) => [
          `${kind}Ids`,
          campaign.run(`${kind}.list`, {}).map(({ id }) => id),
        ]),
      )
    const [file, before] = [parcelFileOf(source, all(source)), stateOf(target)]
    expect(take(target, JSON.stringify(file)).warnings).toEqual([])
    expect(withoutKeys(parcelFileOf(target, all(target)))).toEqual(withoutKeys(file))
    target.run('history.undo', {})
    expect({ ...stateOf(target), prose: [] }).toEqual(before)
  })

  test.each(['tables', 'bestiary'])('its %s read back from CSV', (what) => {
    const [source, target] = [demo(), newCampaign({ system })]
    const csv = source.run('transfer.csv', { what, language: 'ru' })
    if (what === 'bestiary') expect(csv).toContain(system === 'gekokujo' ? 'БР' : 'Опасность')
    take(target, csv)
    expect(target.run('transfer.csv', { what, language: 'ru' })).toBe(csv)
  })
})

test('columns, references and forms read back from CSV', () => {
  const [source, target] = [newCampaign(), newCampaign()]
  const tables = [
    ['Зверь', ['род'], 'рысь {ж}', ['рыси']],
    ['Брод', ['Заметки'], 'сер{ый|ая} [Зверь], следы [=Зверь:род]', ['[у воды|у воды]']],
  ].map(([name, columns, text, cells]) => ({
    key: name,
    name,
    die: null,
    columns,
    rows: [1, 2].map(() => ({ text, cells })),
  }))
  source.run('transfer.import', { name: 'Tables', parcel: { tables } })
  const [, id] = take(target, source.run('transfer.csv', { what: 'tables', language: 'ru' })).tables
  expect(target.run('table.index', {}).map(({ columns }) => columns)).toEqual([
    ['род'],
    ['Заметки'],
  ])
  expect(target.run('table.roll', { id })).toMatchObject({
    text: 'серая рысь, следы рыси',
    cells: [{ column: 'Заметки', text: 'у воды' }],
  })
})

test('a move’s name reads back from CSV, whatever signs it has', () => {
  const [source, target] = [newCampaign(), newCampaign()]
  const names = ['Укус', 'Тише, тише', 'Раз; два', 'Меч +1', '2 лапы (яд)', '"Жало": 1к6/ход']
  const moves = names.map((name) => ({ name, dice: '1d8', attack: { modifier: 3 } }))
  const foes = [{ key: 'nurse', name: 'Нянька', block: { moves } }]
  source.run('transfer.import', { name: 'Foes', parcel: { foes } })
  const csv = source.run('transfer.csv', { what: 'bestiary', language: 'ru' })
  expect(csv).toContain('Укус +3 1к8;')
  take(target, csv)
  expect(target.run('foe.list', {})[0].block.moves).toMatchObject(moves)
})

test('a reference at a sentence’s end stays in it through Markdown', () => {
  const [source, target] = [newCampaign(), newCampaign()]
  const texts = ['Left: [Store]', 'Look! [Store]', 'Gone. [Store]', '[Store] and [Store]']
  const tables = Object.entries({ Store: ['rope', 'salt'], Cart: texts }).map(([name, own]) => ({
    key: name,
    name,
    die: null,
    rows: own.map((text) => ({ text })),
  }))
  source.run('transfer.import', { name: 'Tables', parcel: { tables } })
  const folder = path.join(scratchFolder(), 'vault')
  writeVault(source.store, folder, 'en')
  take(target, loadSources([folder]))
  const { rows } = target.run('table.list', {}).find(({ name }) => name === 'Cart')
  expect(rows.map(({ text, nestedId }) => [text, nestedId])).toEqual(
    texts.map((text) => [text, null]),
  )
})

test('a newer sheet changes what differs, and removes only when told to', () => {
  const campaign = newCampaign()
  const [id] = take(campaign, SHEET).heroes
  const hero = () => campaign.run('hero.get', { id })
  const pool = hero().reserves.find(({ kind }) => kind === 'uses').pool
  campaign.run('hero.spend', { id, pool })
  const newer = SHEET.replace('Сила: 13', 'Сила: 14\nСвободный опыт: 30').replace(/Свиток.*/, '')

  expect(take(campaign, newer)).toMatchObject({
    heroes: [id],
    sheets: [
      { before: expect.stringContaining('Сила: 13'), after: expect.stringContaining('Сила: 14') },
    ],
  })
  expect(hero()).toMatchObject({ earnedXp: 30, items: [{}, {}], state: { used: { [pool]: 1 } } })
  expect(campaign.run('prose.get', { ownerId: id }).secret).toBe('Любит кошек: очень')
  take(campaign, newer, (parcel) => (parcel.characters[0].prunes = true))
  expect(hero().items).toMatchObject([{ name: 'Меч' }])
  expect(take(newCampaign({ system: 'kaminohikari' }), SHEET)).toMatchObject({
    heroes: [],
    warnings: [{ code: 'lineKept' }, { code: 'levelMissing' }, { code: 'otherGame' }],
  })
})

test('a level stands for experience, but not over that of a hero who has the level', () => {
  const campaign = newCampaign()
  const [id] = take(campaign, `Распределённый опыт: 437\n${SHEET}`).heroes
  const spentAt = (level) => {
    take(campaign, `Уровень: ${level}\n${SHEET}`)
    return campaign.run('hero.get', { id }).spentXp
  }
  expect([spentAt(4), spentAt(5)]).toEqual([437, 500])
})

test('undoing an import of notes sends them to the trash, and out of the players’ sight', () => {
  const campaign = newCampaign()
  const [irma] = take(campaign, SHEET).heroes
  const { notes } = take(campaign, [
    sourceOf('---\nshared: true\n---\n[[ирма]] [[b]] ![[p.png]]', 'v/a.md'),
    sourceOf('b', 'v/b.md'),
    sourceOf(pngOf(4, 4), 'v/img/p.png'),
  ])
  for (const id of [irma, notes[1]])
    expect(campaign.run('note.backlinks', { id })).toMatchObject([{ title: 'a' }])
  expect(campaign.run('note.body', { id: notes[0] }).content[1].attrs.hash).toBe(
    stateOf(campaign).pictures[0].hash,
  )
  const seen = () => [
    campaign.run('note.list', {}).map(({ trashed }) => trashed),
    campaign.run('player.overview', {}).notes.length,
  ]

  campaign.run('history.undo', {})
  expect(seen()).toEqual([[true, true], 0])
  campaign.run('history.redo', {})
  expect(seen()).toEqual([[false, false], 1])
  campaign.run('history.undo', {})
  campaign.run('note.save', { id: notes[1], changes: { trashed: false } })
  expect(seen()).toEqual([[true, false], 0])
})

test('an old log comes first in the chronicle, and never into the next post', () => {
  const campaign = newCampaign()
  campaign.run('chronicle.write', { text: 'Today' })
  take(campaign, 'Session 1\nLong ago', (parcel) => (parcel.sessions[0].secret = false))
  expect(campaign.run('chronicle.list', {}).lines.map(({ entry }) => entry.text)).toEqual([
    'Today',
    'Long ago',
  ])
  expect(campaign.run('post.draft', { dialect: 'text' }).text).not.toContain('Long ago')
})

test('the folder of Markdown stays inside itself, and its notes, tables and map read back', () => {
  const [source, folder] = [newCampaign({ demo: 'en' }), path.join(scratchFolder(), 'vault')]
  for (const id of ['a', 'b'])
    source.run('note.save', { id, changes: { title: '../CON#1', folder: '../..' } })
  writeVault(source.store, folder, 'en')
  expect(fs.readdirSync(path.dirname(folder))).toEqual(['vault'])
  expect(() => writeVault(source.store, folder, 'en')).toThrow(/import.folderInUse/)

  const pages = loadSources([folder])
  const names = pages.map((page) => path.basename(page.path, '.md'))
  const links = pages.flatMap(({ bytes }) =>
    [...String(bytes).matchAll(/\[\[([^\]^#]+)/g)].map(([, name]) => name),
  )
  expect(links.length).toBeGreaterThan(10)
  expect(names).toEqual(expect.arrayContaining(links))

  const target = newCampaign()
  take(target, pages)
  const titles = (campaign) => campaign.run('note.list', {}).map(({ title }) => title)
  expect(titles(target)).toEqual(expect.arrayContaining(titles(source)))
  // A row that is one reference comes back as one that leads to that table, which rolls alike.
  function rowsIn(campaign) {
    const tables = campaign.run('table.list', {})
    const next = (id) => (id ? `[${tables.find((table) => table.id === id).name}]` : '')
    return tables
      .flatMap(({ name, rows }) =>
        rows.map(({ text, nestedId }) => `${name} ${text}${next(nestedId)}`),
      )
      .sort()
  }
  expect(rowsIn(target)).toEqual(rowsIn(source))
  const [map] = source.run('map.list', {})
  expect(target.run('map.list', {})).toMatchObject([
    { layout: map.layout, cols: map.cols, rows: map.rows },
  ])
})

test('the folder of Markdown takes a note that is named as a folder, and a foe that is gone', () => {
  const [source, folder] = [newCampaign(), path.join(scratchFolder(), 'vault')]
  source.run('note.save', { id: 'a', changes: { title: 'README' } })
  source.run('note.save', { id: 'b', changes: { title: 'Inside', folder: 'readme.md' } })
  source.run('note.save', { id: 'c', changes: { title: 'Beside', folder: 'README.md' } })
  const [{ id: foeId }, { id: tableId }] = ['foe', 'table'].map((kind) =>
    source.run(`${kind}.create`, { name: 'Wolves' }),
  )
  const foes = [{ foeId, count: 1 }]
  const { id: rowId } = source.run('table.addRow', { tableId, text: 'Howls', foes })
  const { id: preparedId } = source.run('prepared.create', { name: 'Pack', foes })
  const { id: encounterId } = source.run('encounter.create', { foes })

  const unknown = { foes: [{ foeId: 'nobody', count: 1 }] }
  const refusals = Object.entries({
    'prepared.create': { name: 'Pack', ...unknown },
    'prepared.edit': { id: preparedId, changes: unknown },
    'table.addRow': { tableId, text: 'Howls', ...unknown },
    'table.editRow': { id: rowId, changes: unknown },
    'encounter.create': unknown,
    'encounter.edit': { id: encounterId, changes: unknown },
  }).map(([name, input]) => refusalOf(source, name, input))
  expect(refusals).toEqual(Array(6).fill('notFound'))

  // Release 1 stored such ids.
  const old = `${source.file}.old`
  importCampaign(old, { ...stateOf(source), foes: [] }, 'Old')
  const campaign = openCampaign(old)
  writeVault(campaign.store, folder, 'en')
  expect(loadSources([folder]).map((page) => path.basename(page.path))).toEqual(
    expect.arrayContaining(['README 2.md', 'Inside.md', 'Beside.md', 'Pack.md']),
  )
  expect(campaign.run('transfer.pack', { tableIds: [tableId] }).tables[0].rows[0].foes).toEqual([])
  expect(refusalOf(campaign, 'fight.start', { encounterId })).toBeUndefined()
})

test('a map that has grown past its lowest number goes to another campaign', () => {
  const [source, target] = [newCampaign(), newCampaign()]
  const { id } = source.run('map.create', { name: 'West', cols: 2, rows: 2 })
  source.run('map.edit', { id, changes: { numbering: { firstCol: -9999, firstRow: -9999 } } })
  source.run('map.resize', { id, left: 2, top: 2 })
  target.run('transfer.import', {
    name: 'West',
    parcel: source.run('transfer.pack', { mapIds: [id] }),
  })
  expect(target.run('map.list', {})[0].numbering).toMatchObject({
    firstCol: -10001,
    firstRow: -10001,
  })
})

test('the printed chronicle keeps text as text, and secrets for the GM', () => {
  const campaign = newCampaign()
  campaign.run('chronicle.write', { text: '<img src=x>' })
  campaign.run('chronicle.write', { text: 'Baphomet', secret: true })
  const [players, gm] = [true, false].map((forPlayers) =>
    chronicleVolumes(campaign.store, { forPlayers, language: 'en' }).join(),
  )
  expect(gm).toMatch(/&#60;img src=x&#62;.*Baphomet/s)
  expect(players).toContain('img src')
  expect(players).not.toContain('Baphomet')
})

test('a long chronicle is printed in volumes, each of which dates its first entry', () => {
  const campaign = newCampaign()
  for (const n of [1, 2, 3, 4, 5]) campaign.run('chronicle.write', { text: `Line ${n}` })
  const volumes = chronicleVolumes(campaign.store, { forPlayers: false, language: 'en' }, 2)
  expect(volumes.map((each) => each.match(/Volume \d of \d|<h3>|Line \d/g).join())).toEqual([
    'Volume 1 of 3,<h3>,Line 1,Line 2',
    'Volume 2 of 3,<h3>,Line 3,Line 4',
    'Volume 3 of 3,<h3>,Line 5',
  ])
})

test('a hex key becomes hidden places, adds none twice, and is undone as one step', () => {
  const campaign = newCampaign()
  const placesOf = () => campaign.run('place.list', {})
  const { places } = take(campaign, HEX_KEY)
  expect(placesOf()).toMatchObject([
    { name: 'Old mill', hex: { col: 1, row: 2 }, renown: 'hidden' },
    { name: 'Toll tower', glyph: 'tower' },
  ])
  const ownerId = places[0]
  const notes = { public: 'The wheel still turns.', secret: 'the miller is a ghoul.' }
  expect(campaign.run('prose.get', { ownerId })).toEqual(notes)

  expect(
    take(campaign, HEX_KEY.replace('wheel', 'sail').replace('Toll', 'Watch')).places,
  ).toHaveLength(1)
  expect(campaign.run('prose.get', { ownerId })).toEqual(notes)
  expect(() => take(campaign, HEX_KEY.replace('0304', '9999'))).toThrow(/import.noHex/)
  campaign.run('history.undo', {})
  expect(placesOf().map(({ id }) => id)).toEqual(places)
})

test('a table’s columns, references and foes are rolled, and outlast both exports', () => {
  const campaign = newCampaign()
  const { id: foeId } = campaign.run('foe.create', { name: 'Wolf' })
  const page =
    '|d1|Sight|Number|Mood|\n|-|-|-|-|\n|1|`dice: [[#^hue]]` wolves by a `dice: [[#^hue]]`|3|calm|\n\n|d1|Hue|\n|-|-|\n|1|grey|\n^hue'
  const roll = (each, name = 'Road') =>
    each.run('table.roll', {
      id: each.run('table.list', {}).find((table) => table.name === name).id,
    })
  take(campaign, sourceOf(page, 'Road.md'))
  const drawn = {
    text: 'grey wolves by a grey',
    cells: [
      { column: 'Number', text: '3' },
      { column: 'Mood', text: 'calm' },
    ],
  }
  expect(roll(campaign)).toMatchObject({ ...drawn, kind: 'fight', foes: [{ foeId, count: 3 }] })

  const folder = path.join(scratchFolder(), 'vault')
  writeVault(campaign.store, folder, 'en')
  for (const sources of [
    campaign.run('transfer.csv', { what: 'tables', language: 'ru' }),
    loadSources([path.join(folder, 'Tables')]),
  ]) {
    const copy = newCampaign()
    take(copy, sources)
    expect(roll(copy)).toMatchObject(drawn)
  }
})
