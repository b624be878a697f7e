import { rescue } from '@main/app/backup/rescue'
import { problemsOf } from '@main/app/check'
import { seededDice } from '@main/engine/seeded-dice'
import { pace } from '@main/store/pace'
import { Shadow } from '@main/store/shadow'
import Sqlite from 'better-sqlite3'
import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import {
  newCampaign,
  openCampaign,
  refusalOf,
  scratchFolder,
  seededWorld,
  stateOf,
} from '../../support/campaigns'
import { pngOf } from '../../support/pictures'
import { movesIn } from '../../support/random-play'

const ROUNDS = Number(process.env.STAVKA_MISHAPS ?? 10)

const write = (campaign, text) => refusalOf(campaign, 'chronicle.write', { text })
const bytesOf = (file) => (fs.existsSync(file) ? fs.readFileSync(file).toString('base64') : null)

function shadowOf(campaign, folder = scratchFolder()) {
  const { db, guard } = campaign.store
  const shadow = new Shadow(db, guard, path.join(folder, 'shadow'), (error) => {
    throw error
  })
  onTestFinished(() => shadow.discard())
  campaign.look()
  return shadow
}

/** Every table, history included, but for what a rescue makes anew. */
function contentsOf({ store: { db } }) {
  const tables = db
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
    .pluck()
    .all()
    .filter((name) => !/^(commit|search_)/.test(name))
  const rowsOf = (from) => JSON.stringify(db.prepare(`SELECT ${from}`).raw().all())
  return {
    ...Object.fromEntries(tables.map((name) => [name, rowsOf(`* FROM "${name}"`)])),
    search: rowsOf('source, id, text FROM search_rows ORDER BY source, id'),
  }
}

/** As on the GM's other computer. */
function twinOf(campaign) {
  const file = path.join(scratchFolder(), 'twin.stavka')
  fs.copyFileSync(campaign.file, file)
  return openCampaign(file)
}

test('an overwrite is noticed though the header, the size and the time are all the same', () => {
  const ours = newCampaign()
  const theirs = twinOf(ours)
  for (const number of [1, 2, 3]) {
    write(ours, `Ours ${number}`)
    write(theirs, `Them ${number}`)
  }
  const [before, bytes] = [ours, theirs].map(({ file }) => fs.readFileSync(file))
  expect(bytes.subarray(0, 100)).toEqual(before.subarray(0, 100))
  fs.utimesSync(ours.file, 1000, 1000)
  ours.look()
  fs.writeFileSync(ours.file, bytes)
  fs.utimesSync(ours.file, 1000, 1000)

  expect(write(ours, 'Into the stranger')).toBe('fileOverwritten')
  expect(refusalOf(ours, 'chronicle.list', {})).toBe('fileOverwritten')
  expect(fs.readFileSync(ours.file).equals(bytes)).toBe(true)
})

test('an overwrite in the middle of a command is not written into', () => {
  const ours = newCampaign()
  const theirs = twinOf(ours)
  write(ours, 'Ours')
  write(theirs, 'Theirs')
  fs.utimesSync(ours.file, 1000, 1000)
  const interrupted = () => {
    write(ours, 'Half done')
    fs.copyFileSync(theirs.file, ours.file)
  }
  expect(() => ours.atomically(interrupted)).toThrow(/fileBusy/)
  expect(write(ours, 'Again')).toBe('fileOverwritten')
  expect(bytesOf(ours.file) === bytesOf(theirs.file)).toBe(true)
})

test('a later version of the same campaign is taken up, and a file that comes back is ours again', () => {
  const ours = newCampaign()
  write(ours, 'First')
  const theirs = twinOf(ours)
  write(theirs, 'Second')
  fs.copyFileSync(theirs.file, ours.file)
  fs.renameSync(ours.file, `${ours.file}.away`)
  expect(write(ours, 'Nowhere')).toBe('fileGone')
  fs.renameSync(`${ours.file}.away`, ours.file)
  expect(write(ours, 'Third')).toBeUndefined()
  expect(stateOf(ours).chronicle.map(({ entry }) => entry.text)).toEqual([
    'First',
    'Second',
    'Third',
  ])
  expect(problemsOf(ours)).toEqual([])
})

test('the shadow takes rows, and the whole file only after a write that left no record', () => {
  const [campaign, folder] = [newCampaign(), scratchFolder()]
  const shadow = shadowOf(campaign, folder)
  const inode = () => fs.statSync(path.join(folder, 'shadow')).ino
  const first = inode()
  write(campaign, 'By the window')
  write(openCampaign(campaign.file), 'By a script')
  campaign.look()
  expect(inode()).toBe(first)

  for (const sql of ["UPDATE campaign SET name = 'By hand'", 'VACUUM']) {
    const before = inode()
    new Sqlite(campaign.file).exec(sql).close()
    campaign.look()
    expect(inode()).not.toBe(before)
  }
  write(campaign, 'Afterwards')
  const contents = contentsOf(campaign)
  fs.rmSync(path.dirname(campaign.file), { recursive: true })
  const rescued = rescue(shadow.detach().file, campaign.file, '(x)', path.join(folder, 'none'))
  expect(path.dirname(rescued)).toBe(folder)
  expect(contentsOf(openCampaign(rescued))).toEqual(contents)
})

const MISHAPS = {
  'a copy over it': ['fileOverwritten', (file, other) => fs.copyFileSync(other, file)],
  'half a copy': [
    'fileOverwritten',
    (file, other) => fs.writeFileSync(file, fs.readFileSync(other).subarray(0, 50_000)),
  ],
  emptied: ['fileOverwritten', (file) => fs.truncateSync(file)],
  text: ['fileOverwritten', (file) => fs.writeFileSync(file, 'Dear diary, '.repeat(999))],
  replaced: ['fileReplaced', (file, other) => fs.renameSync(other, file)],
  moved: ['fileGone', (file) => fs.renameSync(file, `${file}.moved`)],
  deleted: ['fileGone', (file) => fs.rmSync(file)],
}

/** Presses Cancel as soon as a lock is awaited, which spares each round five seconds. */
const IMPATIENT = {
  show(doing) {
    this.isWaiting = doing === 'lock'
  },
  wantsToStop() {
    const { isWaiting } = this
    this.isWaiting = false
    return isWaiting
  },
  seal() {},
}

/** Each makes the file refuse a write, and returns what ends that. */
const OBSTACLES = {
  diskFull({ store: { db } }) {
    db.pragma('max_page_count = 1')
    return () => db.pragma('max_page_count = 1000000')
  },
  fileBusy({ file }) {
    const holder = new Sqlite(file).exec('BEGIN IMMEDIATE')
    return () => holder.close()
  },
}

test(
  `${ROUNDS} mishaps, among refused saves, lose nothing that was acknowledged and corrupt no file`,
  { timeout: ROUNDS * 10_000 },
  () => {
    const [world, die] = [seededWorld('mishaps'), seededDice('mishaps')]
    const pick = (list) => list[die(list.length) - 1]
    function play(campaign, count) {
      for (let done = 0; done < count;) {
        const moves = movesIn(campaign, die)
        const name = pick([...Object.keys(moves), ...Array(10).fill('history.undo')])
        done += Number(campaign.call({ name, input: moves[name]?.() ?? {} }).ok)
      }
    }
    function saveAgainst(code, campaign, word) {
      const text = `${word} ${'and '.repeat(40_000)}`
      const save = () =>
        refusalOf(campaign, 'prose.save', { ownerId: word, audience: 'public', text })
      const [before, relent] = [bytesOf(campaign.file), OBSTACLES[code](campaign)]
      const refusal = pace.watched(IMPATIENT, save)
      relent()
      // Free pages may have had room for it.
      if (code === 'diskFull' && !refusal) return 0
      expect([refusal, bytesOf(campaign.file) === before]).toEqual([code, true])
      expect(save()).toBeUndefined()
      return 1
    }

    let [ours, refused] = [undefined, 0]
    for (let round = 0; round < ROUNDS; round++) {
      if (round % 10 === 0) ours = newCampaign({ demo: 'ru', environment: world })
      const [{ file }, folder] = [ours, scratchFolder()]
      const [shadow, theirs, script] = [
        shadowOf(ours, folder),
        twinOf(ours),
        openCampaign(file, world),
      ]
      for (const campaign of [ours, script, ours]) play(campaign, die(4))
      ours.run('picture.add', { base64: pngOf(round + 1, 2).toString('base64') })
      refused += saveAgainst(pick(Object.keys(OBSTACLES)), ours, `owner${round}`)
      write(pick([ours, script]), `Beacon${round}x`)
      ours.look()
      play(theirs, die(9))
      const [acknowledged, others] = [contentsOf(script), contentsOf(theirs)]
      theirs.close()

      const [kind, [code, befall]] = Object.entries(MISHAPS)[round % Object.keys(MISHAPS).length]
      befall(file, theirs.file)
      const left = bytesOf(file)
      if (die(2) === 1) expect(() => ours.look(), kind).toThrow(expect.objectContaining({ code }))
      for (const each of [ours, script]) expect(write(each, 'Too late'), kind).toBe(code)
      const kept = shadow.detach()
      for (const each of [ours, script]) each.close()
      expect(bytesOf(file) === left, kind).toBe(true)
      if (['a copy over it', 'replaced'].includes(kind)) {
        const reopened = openCampaign(file)
        expect([problemsOf(reopened), contentsOf(reopened)]).toEqual([[], others])
        reopened.close()
      }

      ours = openCampaign(rescue(kept.file, file, `${round}`, folder), world)
      expect([kept.isBehind, problemsOf(ours), contentsOf(ours)]).toEqual([false, [], acknowledged])
      expect(ours.run('search.find', { text: `Beacon${round}x` })).toHaveLength(1)
      for (const each of [folder, path.dirname(theirs.file), file, `${file}.moved`])
        fs.rmSync(each, { recursive: true, force: true })
    }
    expect(refused).toBeGreaterThan(ROUNDS / 2)
  },
)
