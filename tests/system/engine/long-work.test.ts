import Sqlite from 'better-sqlite3'
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { freeRoom } from '@main/app/backup/room'
import { problemsOf } from '@main/app/check'
import { Past } from '@main/app/past'
import { Cancelled, pace } from '@main/store/pace'
import { newCampaign, openCampaign, stateOf } from '../../support/campaigns'
import { pngOf } from '../../support/pictures'
import { retcon, stepsOf } from '../../support/retcons'

/** Runs `work` as the window's thread does, with Cancel pressed after that many checks. */
function cancelling(after, work) {
  const seen = { checks: 0, doings: new Set(), value: undefined }
  const onlooker = {
    wantsToStop: () => ++seen.checks > after,
    show: (doing) => seen.doings.add(doing),
    seal: () => undefined,
  }
  try {
    seen.value = pace.watched(onlooker, work)
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error
    seen.value = 'cancelled'
  }
  return seen
}

const lineBefore = (step) => ({
  action: 'insertBefore',
  step,
  name: 'chronicle.write',
  input: { text: 'An omen' },
})

test('a retcon that is cancelled at any point leaves no trace', () => {
  const campaign = newCampaign({ demo: 'en' })
  const { id: step } = stepsOf(campaign).find(({ name }) => name.startsWith('travel.'))
  const edits = [{ action: 'remove', step }]
  const { ticket, conflicts } = campaign.run('history.retcon', { edits }, { preview: true })
  const input = { edits, ticket, accept: conflicts.map(({ id }) => id) }
  const run = () => campaign.run('history.retcon', input)
  const [state, bytes] = [stateOf(campaign), fs.readFileSync(campaign.file)]

  const twin = `${campaign.file}.twin`
  fs.copyFileSync(campaign.file, twin)
  const undisturbed = openCampaign(twin)
  const { checks, doings } = cancelling(Infinity, () => undisturbed.run('history.retcon', input))
  expect([...doings]).toEqual(['retcon'])

  for (let tenth = 0; tenth < 9; tenth++) {
    expect(cancelling((checks * tenth) / 10, run).value).toBe('cancelled')
    expect(stateOf(campaign)).toEqual(state)
  }
  expect(fs.readFileSync(campaign.file).equals(bytes)).toBe(true)
  run()
  expect(stateOf(campaign)).toEqual(stateOf(undisturbed))
})

test('the wait for a script’s lock is named, and can be given up', () => {
  const campaign = newCampaign()
  const script = new Sqlite(campaign.file).exec('BEGIN IMMEDIATE')
  const write = () => campaign.call({ name: 'chronicle.write', input: { text: 'Dusk' } })
  expect(cancelling(2, write)).toMatchObject({
    checks: 3,
    doings: new Set(['lock', null]),
    value: { error: { code: 'fileBusy' } },
  })
  script.close()
  expect(write().ok).toBe(true)
})

test('a visit to the past has the campaign’s words, and none of its pictures', () => {
  const campaign = newCampaign()
  const { hash } = campaign.run('picture.add', { base64: pngOf(4, 4).toString('base64') })
  for (const text of ['Smoke at dawn', 'Smoke at dusk']) campaign.run('chronicle.write', { text })
  const past = new Past(campaign, { edits: [], step: stepsOf(campaign)[0].id, purpose: 'view' })
  expect(past.campaign.store.pictures.find(hash)).toBeUndefined()
  expect(past.campaign.run('search.find', { text: 'smoke' })).toHaveLength(1)
  past.leave()
})

test('retcons borrow what they repeat, and keep it when the old lines are dropped', () => {
  const campaign = newCampaign({ demo: 'en' })
  const size = campaign.store.db
    .prepare('SELECT total(length(images) + length(reads)) FROM history_steps')
    .pluck()
  const [beginning, before] = [stepsOf(campaign), size.get()]
  for (let round = 0; round < 2; round++) retcon(campaign, [lineBefore(stepsOf(campaign)[0].id)])
  expect(size.get()).toBeLessThan(before * 1.25)

  const { records } = campaign.store.history
  const recordsOf = ({ id }) => [
    records.imagesOf(id),
    records.fieldsOf('reads', id),
    records.fieldsOf('reasons', id),
  ]
  const [steps, state] = [stepsOf(campaign), stateOf(campaign)]
  const borrowed = steps.map(recordsOf)
  expect(steps.slice(2).map(({ labels }) => labels)).toEqual(beginning.map(({ labels }) => labels))
  freeRoom(campaign.file)
  expect(steps.map(recordsOf)).toEqual(borrowed)
  expect(problemsOf(campaign)).toEqual([])
  for (const way of ['history.undo', 'history.redo']) steps.forEach(() => campaign.run(way, {}))
  expect(stateOf(campaign)).toEqual(state)
})
