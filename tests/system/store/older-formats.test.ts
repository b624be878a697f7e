import { problemsOf } from '@main/app/check'
import { MIGRATIONS } from '@main/store/migrations'
import { SYSTEMS } from '@rules/systems'
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import {
  importCampaign,
  newCampaign,
  openCampaign,
  scratchFolder,
  seededWorld,
  stateOf,
} from '../../support/campaigns'
import { pngOf } from '../../support/pictures'
import { playAtRandom } from '../../support/random-play'

const keptAs = (name, extension) => `tests/formats/${name}.${extension}.gz`

function keep(name, system) {
  const campaign = newCampaign({ system, demo: 'ru', environment: seededWorld(name) })
  campaign.run('picture.add', { base64: pngOf(4, 4).toString('base64') })
  const { text, entryIds } = campaign.run('post.draft', { dialect: 'bbcode' })
  campaign.run('post.publish', { text, entryIds })
  playAtRandom(campaign, name)
  campaign.run('history.retcon', {
    edits: [{ action: 'remove', step: campaign.store.history.head }],
  })
  fs.writeFileSync(keptAs(name, 'json'), gzipSync(JSON.stringify(stateOf(campaign))))
  campaign.close()
  fs.writeFileSync(keptAs(name, 'stavka'), gzipSync(fs.readFileSync(campaign.file)))
}

/** A format is kept from the day of its release. */
const formats = MIGRATIONS.flatMap((_, index) =>
  SYSTEMS.map((system) => [`${index + 1}-${system}`, system]),
).filter(([name]) => process.env.STAVKA_KEEP_FORMAT || fs.existsSync(keptAs(name, 'stavka')))

test.each(formats)('a campaign of format %s opens whole, as does its export', (name, system) => {
  if (process.env.STAVKA_KEEP_FORMAT && !fs.existsSync(keptAs(name, 'stavka'))) keep(name, system)
  const file = path.join(scratchFolder(), 'old.stavka')
  fs.writeFileSync(file, gunzipSync(fs.readFileSync(keptAs(name, 'stavka'))))
  const exported = JSON.parse(gunzipSync(fs.readFileSync(keptAs(name, 'json'))))
  const contents = { ...exported, version: MIGRATIONS.length }

  const campaign = openCampaign(file)
  expect(problemsOf(campaign)).toEqual([])
  expect(stateOf(campaign)).toMatchObject(contents)
  for (const way of ['undo', 'redo'])
    campaign.atomically(() => {
      while (campaign.run('history.state', {})[way]) campaign.run(`history.${way}`, {})
    })
  expect(stateOf(campaign)).toMatchObject(contents)

  importCampaign(`${file}2`, exported, name)
  expect(stateOf(openCampaign(`${file}2`))).toMatchObject(contents)
})
