import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { backUp, backupFolderOf, backUpGently, backupsIn } from '@main/store/backup/backups'
import { isBackupDue, outdated } from '@main/store/backup/generations'
import {
  newCampaign,
  openCampaign,
  scratchFolder,
  stateOf,
} from '../../../../tests/support/campaigns'
import { pngOf } from '../../../../tests/support/pictures'
import { Campaign } from '../campaign'
import { copyNameOf, contentsOf, restore, saveCopy } from './copies'
import { freeRoom, measureRoom } from './room'
import { sweepPictures } from './unused-pictures'

const HOUR = 3_600_000

test('three years of hourly backups thin out to recent, daily, weekly and monthly ones', () => {
  const start = Date.UTC(2024, 0, 1)
  let kept = [{ realTime: start, reason: 'upgrade' }]
  for (let hour = 1; hour < 3 * 365 * 24; hour += 5) {
    kept.unshift({ realTime: start + hour * HOUR, reason: 'timed' })
    const old = outdated(kept, Infinity)
    kept = kept.filter((each) => !old.includes(each))
  }
  const ages = kept.map(({ realTime }) => (kept[0].realTime - realTime) / HOUR / 24)
  const between = (from, to) => ages.filter((age) => age >= from && age < to).length
  expect([
    between(0, 2),
    between(2, 7),
    between(7, 35),
    between(35, 720),
    between(720, 2000),
  ]).toEqual([10, 5, 4, 22, 1])
})

function backupsOf(campaign, count) {
  const folder = backupFolderOf(campaign.file)
  fs.mkdirSync(folder)
  for (let minute = 10; minute < 10 + count; minute++)
    fs.writeFileSync(path.join(folder, `2020-01-01 10.${minute}.00.000 timed.stavka`), '')
  fs.writeFileSync(path.join(folder, 'mine.stavka'), '')
  return folder
}

test.each([backUp, backUpGently])(
  'a backup holds the campaign with its undo, and prunes only our own old ones',
  async (make) => {
    const campaign = newCampaign()
    campaign.run('chronicle.write', { text: 'Kept' })
    const folder = backupsOf(campaign, 12)
    const backup = await make(campaign.store.db, 'asked', folder)
    expect(fs.readdirSync(folder)).toHaveLength(11)
    expect(backupsIn(folder)[0]).toMatchObject({ file: backup, reason: 'asked' })
    expect(contentsOf(backup, 'en')).toMatchObject({ name: 'Test', entries: 1, lastEntry: 'Kept' })

    const state = stateOf(campaign)
    campaign.run('chronicle.write', { text: 'Later' })
    const restored = openCampaign(restore(backup, campaign.file, '(old)'))
    expect(stateOf(restored)).toEqual(state)
    expect(restored.run('history.undo', {}).name).toBe('chronicle.write')
    expect(restore(backup, campaign.file, '(old)')).not.toBe(restored.file)
    expect(stateOf(campaign).chronicle).toHaveLength(2)
  },
)

test.each([backUp, backUpGently])(
  'a damaged campaign gets no backup, and costs no older one',
  async (make) => {
    const campaign = newCampaign()
    const { db } = campaign.store
    const folder = backupsOf(campaign, 12)
    const page = db
      .prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'terrains'")
      .pluck()
      .get()
    const bytes = fs.readFileSync(campaign.file)
    fs.writeFileSync(campaign.file, bytes.fill(7, (page - 1) * 4096, page * 4096))
    db.pragma('shrink_memory')

    await expect(async () => make(db, 'timed', folder)).rejects.toMatchObject({
      code: 'fileDamaged',
    })
    expect(fs.readdirSync(folder)).toHaveLength(13)
    expect(() => Campaign.open(campaign.file)).toThrow(/fileDamaged/)
    expect(() => restore(campaign.file, campaign.file, 'x')).toThrow(/fileDamaged/)
  },
)

test('a folder that cannot take a backup is named', () => {
  const campaign = newCampaign()
  expect(() => backUp(campaign.store.db, 'asked', path.join(campaign.file, 'inside'))).toThrow(
    /inside/,
  )
})

test('a copy without history holds no byte of what was deleted', () => {
  const campaign = newCampaign()
  const run = campaign.run.bind(campaign)
  const { id } = run('group.create', { name: 'Baphomet' })
  run('prose.save', { ownerId: id, audience: 'secret', text: 'baphomet' })
  run('prose.save', { ownerId: 'party', audience: 'secret', text: 'Sworn to Baphomet' })
  run('prose.save', { ownerId: 'party', audience: 'secret', text: 'Still wanted' })
  run('note.save', { id: 'n', changes: { title: 'Baphomet', trashed: true } })
  run('picture.add', { base64: pngOf(4, 4).toString('base64') })
  run('group.remove', { id })
  const [whole, clean] = ['whole', 'clean'].map((name) => path.join(scratchFolder(), name))
  saveCopy(campaign.file, whole, true)
  saveCopy(campaign.file, clean, false)

  expect(fs.readFileSync(whole, 'latin1')).toMatch(/baphomet/i)
  expect(fs.readFileSync(clean, 'latin1')).not.toMatch(/aphomet|PNG/i)
  expect(openCampaign(clean).run('search.find', { text: 'wanted' })).toMatchObject([
    { id: 'party' },
  ])
  expect(() => saveCopy(campaign.file, campaign.file, false)).toThrow(/fileExists/)
})

test('backups dated in the future neither stop the timed ones nor crowd them out', () => {
  const now = Date.UTC(2030, 5, 15, 12)
  const at = (minutes) => ({ realTime: now + minutes * 60_000, reason: 'timed' })
  const future = Array.from({ length: 10 }, (_, index) => at(600 - index))
  expect(isBackupDue([...future, at(-20)], now, now + HOUR, now)).toBe(true)
  expect(isBackupDue([...future, at(-10)], now, 0, now)).toBe(false)
  expect(isBackupDue([...future, at(-20)], now - HOUR, 0, now)).toBe(false)
  expect(outdated([...future, at(-1), at(-2), at(-3)], now)).toEqual([])
})

test('an old backup that cannot be deleted does not fail the new one', () => {
  const campaign = newCampaign()
  const folder = backupsOf(campaign, 12)
  fs.mkdirSync(path.join(folder, '2020-01-01 10.00.00.000 timed.stavka', 'held'), {
    recursive: true,
  })
  const backup = backUp(campaign.store.db, 'import')
  expect(backupsIn(folder).map(({ file }) => file)).toContain(backup)
  expect(backupsIn(folder)).toHaveLength(11)
})

test('a picture is dropped once neither the present nor history has named it for a week', () => {
  const campaign = newCampaign()
  const [, undone, noted, late, again] = [1, 2, 3, 4, 5].map(
    (width) => campaign.run('picture.add', { base64: pngOf(width, 1).toString('base64') }).hash,
  )
  const show = (hash) =>
    campaign.run('note.save', {
      id: hash.slice(0, 8),
      changes: { body: { type: 'doc', content: [{ type: 'picture', attrs: { hash } }] } },
    })
  const sweepOn = (day, meanwhile = () => undefined) => {
    const backup = backUp(campaign.store.db, 'timed')
    meanwhile()
    sweepPictures(campaign.file, backup, day * 24 * HOUR)
    return stateOf(campaign).pictures.map(({ hash }) => hash)
  }
  campaign.run('chronicle.write', { text: undone })
  campaign.run('history.undo', {})
  show(noted)
  for (const day of [0, 6]) expect(sweepOn(day)).toHaveLength(5)
  expect(sweepOn(8, () => show(late))).toHaveLength(5)
  campaign.run('picture.add', { base64: pngOf(5, 1).toString('base64') })
  expect(sweepOn(8)).toEqual([undone, noted, late, again].sort())
})

test('a copy of a copy has one suffix', () => {
  const original = path.join(scratchFolder(), 'March (rescued 2030-01-02) 2.stavka')
  expect(path.basename(copyNameOf(original, '(backup 2030-02-03)'))).toBe(
    'March (backup 2030-02-03).stavka',
  )
})

function withPictures() {
  const campaign = newCampaign()
  const add = (width) => {
    const bytes = Buffer.concat([pngOf(width, 1), Buffer.alloc(2 ** 21, width)])
    return { bytes, ...campaign.run('picture.add', { base64: bytes.toString('base64') }) }
  }
  const pool = path.join(backupFolderOf(campaign.file), 'pictures')
  return { campaign, add, pool, back: () => backUp(campaign.store.db, 'timed') }
}
const holds = (file, { hash, bytes }) =>
  openCampaign(file).store.pictures.find(hash)?.bytes.equals(bytes) ?? false

test('backups keep a picture once, the newest stays whole, and each comes back whole', () => {
  const { campaign, add, pool, back } = withPictures()
  const map = add(1)
  const [first, second, newest] = [back(), back(), back()]
  expect(fs.readdirSync(pool)).toEqual([map.hash])
  for (const file of [first, second]) expect(fs.statSync(file).size).toBeLessThan(2 ** 21)

  const carried = path.join(scratchFolder(), 'carried.stavka')
  fs.copyFileSync(newest, carried)
  for (const file of [restore(first, campaign.file, 'x'), second, carried])
    expect(holds(file, map)).toBe(true)
})

test('a shared picture goes with the last backup that has it, and not while one is unreadable', () => {
  const { campaign, add, pool, back } = withPictures()
  const [kept, dropped] = [add(1), add(2)]
  const first = back()
  campaign.atomically(() => campaign.store.pictures.remove(dropped.hash))
  back()
  fs.writeFileSync(first, 'damaged')
  back()
  expect(fs.readdirSync(pool)).toHaveLength(2)
  fs.rmSync(first)
  back()
  expect(fs.readdirSync(pool)).toEqual([kept.hash])
})

test('a damaged shared picture is told of, bars no backup from opening, and is mended', () => {
  const { campaign, add, pool, back } = withPictures()
  const map = add(1)
  const [first] = [back(), back()]
  fs.writeFileSync(path.join(pool, map.hash), 'damaged')
  expect(contentsOf(first, 'en').lostPictures).toBe(1)
  const without = restore(first, campaign.file, 'x')
  expect(holds(without, map)).toBe(false)
  openCampaign(without).run('picture.add', { base64: map.bytes.toString('base64') })
  expect(holds(without, map)).toBe(true)

  back()
  expect(contentsOf(first, 'en').lostPictures).toBe(0)
})

test('dropping abandoned history shrinks the file, keeps the present, and undoes along its line', () => {
  const campaign = newCampaign()
  const write = (text) => campaign.run('chronicle.write', { text })
  const texts = () => stateOf(campaign).chronicle.map(({ entry }) => entry.text)
  write('First')
  const { head } = campaign.run('history.state', {})
  write('Second')
  const inserted = { name: 'chronicle.write', input: { text: 'Before' } }
  campaign.run('history.retcon', { edits: [{ action: 'insertBefore', step: head, ...inserted }] })
  for (let turn = 0; turn < 20; turn++) {
    write('Undone '.repeat(500))
    campaign.run('history.undo', {})
  }
  const [before, state] = [measureRoom(campaign.file), stateOf(campaign)]
  const size = fs.statSync(campaign.file).size
  expect(before.abandonedSteps).toBe(22)
  expect(Object.values(before.bytes).reduce((a, b) => a + b) / size).toBeGreaterThan(0.9)

  freeRoom(campaign.file)
  expect(measureRoom(campaign.file)).toMatchObject({ abandonedSteps: 0, bytes: { free: 0 } })
  expect(fs.statSync(campaign.file).size).toBeLessThan(size - before.bytes.abandoned / 2)
  expect(stateOf(campaign)).toEqual(state)
  expect(campaign.run('history.state', {}).redo).toBeNull()
  campaign.run('history.undo', {})
  expect(texts()).toEqual(['Before', 'First'])
  campaign.run('history.redo', {})
  expect(stateOf(campaign)).toEqual(state)
})
