import Sqlite from 'better-sqlite3'
import { getTableColumns, getTableName } from 'drizzle-orm'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { Campaign } from '@main/app/campaign'
import { problemsOf } from '@main/app/check'
import {
  newCampaign,
  openCampaign,
  refusalOf,
  scratchFolder,
  stateOf,
} from '../../../tests/support/campaigns'
import { backupFolderOf, backupsIn } from './backup/backups'
import { createFile, openFile } from './file'
import { rewriteImages } from './history'
import { MIGRATIONS } from './migrations'
import * as schema from './schema'

const refused = (code) => expect.objectContaining({ code })

test('the code’s tables are those that the migrations make', () => {
  const { db } = newCampaign().store
  for (const table of Object.values(schema)) {
    const made = db
      .pragma(`table_info(${getTableName(table)})`)
      .map(({ name, notnull, pk }) => [name, Boolean(notnull || pk)])
    const declared = Object.entries(getTableColumns(table)).map(([field, { notNull }]) => [
      field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      notNull,
    ])
    expect(Object.fromEntries(made), getTableName(table)).toEqual(Object.fromEntries(declared))
  }
})

test('a copy of an open campaign holds all that was committed', () => {
  const campaign = newCampaign()
  campaign.run('chronicle.write', { text: 'Kept' })
  fs.copyFileSync(campaign.file, `${campaign.file}.copy`)
  expect(stateOf(openCampaign(`${campaign.file}.copy`))).toEqual(stateOf(campaign))
})

test('a write outside a step is rejected', () => {
  expect(() => newCampaign().store.db.exec('UPDATE campaign SET now = 1')).toThrow(/outside a step/)
})

describe('a file that cannot be opened is named for what it is, and left alone', () => {
  const spoilers = {
    text: ['fileForeign', (file) => fs.writeFileSync(file, 'Dear diary, '.repeat(100))],
    empty: ['fileForeign', (file) => fs.writeFileSync(file, '')],
    'another program’s': [
      'fileForeign',
      (file) => new Sqlite(file).exec('PRAGMA application_id = 7').close(),
    ],
    newer: ['fileNewer', (file) => new Sqlite(file).exec('PRAGMA user_version = 999').close()],
    'a view for a table': [
      'fileDamaged',
      (file) =>
        new Sqlite(file)
          .exec('ALTER TABLE zones RENAME TO z; CREATE VIEW zones AS SELECT * FROM z')
          .close(),
    ],
    'cut short': ['fileDamaged', (file) => fs.truncateSync(file, 5000)],
  }
  test.each(Object.entries(spoilers))('%s', (_, [code, spoil]) => {
    const campaign = newCampaign()
    campaign.close()
    spoil(campaign.file)
    const before = fs.readFileSync(campaign.file)
    expect(() => Campaign.open(campaign.file)).toThrow(refused(code))
    expect(fs.readFileSync(campaign.file).equals(before)).toBe(true)
  })

  test('missing', () => {
    const folder = scratchFolder()
    expect(() => Campaign.open(path.join(folder, 'gone.stavka'))).toThrow(refused('fileMissing'))
    expect(fs.readdirSync(folder)).toEqual([])
  })
})

describe('a write that the disk refuses changes nothing', () => {
  const write = (campaign) =>
    refusalOf(campaign, 'prose.save', {
      ownerId: 'party',
      audience: 'public',
      text: 'word '.repeat(30_000),
    })

  test('a full disk', () => {
    const campaign = newCampaign()
    const before = fs.readFileSync(campaign.file)
    campaign.store.db.pragma('max_page_count = 1')
    expect(write(campaign)).toBe('diskFull')
    expect(fs.readFileSync(campaign.file).equals(before)).toBe(true)
    campaign.store.db.pragma('max_page_count = 100000')
    expect(write(campaign)).toBeUndefined()
  })

  test('a read-only file', () => {
    const { file } = newCampaign()
    const before = fs.readFileSync(file)
    fs.chmodSync(path.dirname(file), 0o755)
    fs.chmodSync(file, 0o444)
    // Root may write to anything.
    const isRoot = process.geteuid?.() === 0
    if (isRoot) process.seteuid(65_534)
    try {
      expect(write(openCampaign(file))).toBe('fileDenied')
    } finally {
      if (isRoot) process.seteuid(0)
    }
    expect(fs.readFileSync(file).equals(before)).toBe(true)
  })
})

test('triggers that someone put in the file never fire, even after a preview', () => {
  const campaign = newCampaign()
  const trap = 'CREATE TRIGGER trap AFTER INSERT ON chronicle BEGIN DELETE FROM terrains; END'
  for (const options of [{ preview: true }, {}, {}]) {
    new Sqlite(campaign.file).exec(trap.replace('trap', 'IF NOT EXISTS trap')).close()
    campaign.run('chronicle.write', { text: 'Safe' }, options)
  }
  expect(stateOf(campaign).terrains).toHaveLength(10)
})

test('a history that leads in a circle is found out', () => {
  const campaign = newCampaign()
  campaign.run('chronicle.write', { text: 'Once' })
  campaign.store.db.exec('UPDATE history_steps SET parent = id')
  expect(refusalOf(campaign, 'history.undo', {})).toBe('fileDamaged')
  expect(problemsOf(campaign)).toEqual(['history: a step has no parent'])
})

test('a failed creation leaves no file', () => {
  const folder = scratchFolder()
  const fail = () => {
    throw new Error('Midway')
  }
  expect(() => createFile(path.join(folder, 'half.stavka'), fail)).toThrow('Midway')
  expect(fs.readdirSync(folder)).toEqual([])
})

describe('a migration', () => {
  const addColumn = (db) => db.exec('ALTER TABLE maps ADD COLUMN later TEXT')
  function oldCampaign() {
    const campaign = newCampaign()
    campaign.run('chronicle.write', { text: 'Before the upgrade' })
    const state = stateOf(campaign)
    campaign.close()
    return { file: campaign.file, state }
  }

  test('runs after a backup that holds the whole campaign', () => {
    const { file, state } = oldCampaign()
    const upgraded = new Campaign(
      openFile(file, [...MIGRATIONS, { run: addColumn, keepsHistory: true }]),
    )
    expect(stateOf(upgraded)).toEqual({ ...state, version: MIGRATIONS.length + 1 })
    expect(upgraded.run('history.undo', {}).name).toBe('chronicle.write')
    upgraded.close()
    expect(stateOf(openCampaign(backupsIn(backupFolderOf(file))[0].file))).toEqual(state)
  })

  test('may rebuild a table that others refer to, and rewrite its history', () => {
    const campaign = newCampaign({ demo: 'en' })
    const [{ id }] = campaign.run('map.list', {})
    campaign.run('map.edit', { id, changes: { unit: 'leagues' } })
    const { id: removed } = campaign.run('map.create', {
      name: 'Gone',
      cols: 2,
      rows: 2,
      unit: 'ells',
    })
    campaign.run('map.remove', { id: removed })
    campaign.close()

    function run(db) {
      const made = db
        .prepare("SELECT sql FROM sqlite_schema WHERE tbl_name = 'maps' AND sql NOTNULL")
        .pluck()
        .all()
      db.exec(`
        ${made[0].replace('maps', 'new_maps').replace('unit TEXT', 'unit TEXT CHECK (unit = upper(unit))')};
        UPDATE maps SET unit = upper(unit);
        INSERT INTO new_maps SELECT * FROM maps;
        DROP TABLE maps;
        ALTER TABLE new_maps RENAME TO maps;
        ${made[1]}`)
      rewriteImages(db, 'maps', (row) =>
        row.unit ? { ...row, unit: row.unit.toUpperCase() } : row,
      )
    }
    const upgraded = new Campaign(
      openFile(campaign.file, [...MIGRATIONS, { run, keepsHistory: true }]),
    )
    upgraded.run('history.undo', {})
    expect(upgraded.run('map.list', {})).toMatchObject([{ unit: 'LEAGUES' }, { unit: 'ELLS' }])
    while (upgraded.run('history.state', {}).undo) upgraded.run('history.undo', {})
    expect(problemsOf(upgraded)).toEqual([])
    upgraded.close()
  })

  test('may declare a point past which undo does not go', () => {
    const upgraded = new Campaign(
      openFile(oldCampaign().file, [...MIGRATIONS, { run: addColumn, keepsHistory: false }]),
    )
    expect(upgraded.run('history.state', {}).undo).toBeNull()
    upgraded.close()
  })

  test('that fails changes nothing', () => {
    const { file, state } = oldCampaign()
    const run = (db) => addColumn(db).exec('NOT SQL')
    expect(() => openFile(file, [...MIGRATIONS, { run, keepsHistory: true }])).toThrow()
    const campaign = openCampaign(file)
    expect(stateOf(campaign)).toEqual(state)
    expect(campaign.store.db.pragma('table_info(maps)').map(({ name }) => name)).not.toContain(
      'later',
    )
  })
})

test('a commit waits for the drive itself', () => {
  const db = openFile(newCampaign().file)
  const settings = ['synchronous', 'fullfsync'].map((name) => db.pragma(name, { simple: true }))
  db.close()
  expect(settings).toEqual([3, 1])
})
