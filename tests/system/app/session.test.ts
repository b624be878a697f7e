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
