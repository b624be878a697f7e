import { Session } from '@main/app/thread/session'
import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { newCampaign, openCampaign, scratchFolder } from '../../support/campaigns'

test('a large campaign answers before it is copied for rescue, and is copied before a write', () => {
  const campaign = newCampaign()
  campaign.store.db.exec('CREATE TABLE ballast AS SELECT zeroblob(40e6); DROP TABLE ballast')
  campaign.close()
  const [shadow, reports] = [path.join(scratchFolder(), 'shadow'), []]
  const session = new Session(shadow, (report) => reports.push(report))
  onTestFinished(() => session.end())
  const isTaken = (name, input) => JSON.parse(session.call({ name, input })).ok

  session.open(campaign.file)
  expect([isTaken('group.list', {}), fs.existsSync(shadow)]).toEqual([true, false])
  expect(isTaken('chronicle.write', { text: 'At once' })).toBe(true)
  fs.rmSync(campaign.file)
  session.look()

  const { mishap } = reports.findLast(({ type }) => type === 'state').state
  expect(mishap).toMatchObject({ failure: { code: 'fileGone' }, isBehind: false })
  expect(openCampaign(mishap.rescued).run('search.find', { text: 'once' })).toHaveLength(1)
})

test('an edit that has not seen a script’s write is refused, and no other call is', () => {
  const [script, reports] = [newCampaign(), []]
  const session = new Session(path.join(scratchFolder(), 'shadow'), (each) => reports.push(each))
  onTestFinished(() => session.end())
  const write = (text, seen) =>
    JSON.parse(session.call({ name: 'chronicle.write', input: { text }, seen })).error

  session.open(script.file)
  expect([write('One', 0), write('Two', 0)]).toEqual([undefined, undefined])
  script.run('chronicle.write', { text: 'Theirs' })
  expect(write('Blind', 0)).toEqual({ code: 'fileChanged', params: { count: 1 } })
  expect(reports.at(-1)).toEqual({ type: 'writtenByOthers', count: 1 })
  expect(write('Blind', 0)?.code).toBe('fileChanged')
  expect(write('Three', 1)).toBeUndefined()
  script.run('chronicle.write', { text: 'Theirs again' })
  expect(write('A button')).toBeUndefined()
  expect(script.run('search.find', { text: 'blind' })).toEqual([])
})
