import Sqlite from 'better-sqlite3'
import { getTableColumns, getTableName } from 'drizzle-orm'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { newCampaign, openCampaign, scratchFolder, stateOf } from '../../../tests/support/campaigns'
import { Campaign } from '../campaign/campaign'
import { createFile, openFile } from './file'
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
    const backup = fs.readdirSync(path.dirname(file)).find((name) => name.includes('backup'))
    expect(stateOf(openCampaign(path.join(path.dirname(file), backup)))).toEqual(state)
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
