import { seededDice } from '@main/engine/seeded-dice'
import { Campaign } from '@main/app/campaign'
import { createCampaign } from '@main/app/create'
import { REAL_WORLD } from '@main/engine/environment'
import { exportedPicture, LISTED_TABLES } from '@main/app/transfer/export-text'
import { importCampaignFrom } from '@main/app/transfer/whole'
import { versionOf } from '@main/store/migrate'
import { campaigns } from '@main/store/schema'
import { getTableName } from 'drizzle-orm'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'

export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'stavka-test-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Every die shows 1 unless it is typed, so no event comes up by chance. */
const QUIET = { ...REAL_WORLD, throwDie: () => 1 }

export function openCampaign(file, environment = QUIET) {
  const campaign = Campaign.open(file, environment)
  // Durability has its own test; elsewhere, waiting for the disk would take most of the time.
  campaign.store.db.pragma('synchronous = OFF')
  onTestFinished(() => void campaign.close())
  return campaign
}

/** The bytes of quiet campaigns, since making one takes longer than most tests do. */
const made = new Map()

/** A real file, which is deleted after the test. */
export function newCampaign({ demo, system = 'gekokujo', environment = QUIET } = {}) {
  const file = path.join(scratchFolder(), 'test.stavka')
  const kind = environment === QUIET && `${system} ${demo}`
  if (made.has(kind)) fs.writeFileSync(file, made.get(kind))
  else createCampaign(file, { name: 'Test', system, demo }, environment)
  if (kind && !made.has(kind)) made.set(kind, fs.readFileSync(file))
  return openCampaign(file, environment)
}

/** The export, with every stored picture, used or not. */
export const stateOf = ({ store: { db, rows, pictures, transactions } }) =>
  transactions.reading(() => ({
    format: 'stavka',
    version: versionOf(db),
    campaign: rows.list(campaigns)[0],
    ...Object.fromEntries(LISTED_TABLES.map((table) => [getTableName(table), rows.list(table)])),
    pictures: pictures.all().map(exportedPicture),
  }))

export function importCampaign(file, exported, source) {
  const from = path.join(scratchFolder(), 'export.json')
  fs.writeFileSync(from, JSON.stringify(exported))
  importCampaignFrom(file, from, source)
}

export const heroIn = (campaign, id) => campaign.run('hero.list', {}).find((hero) => hero.id === id)
export const groupIn = (campaign, id = 'party') =>
  campaign.run('group.list', {}).find((group) => group.id === id)

/** The code of the refusal; `undefined` if the call went through. */
export const refusalOf = (campaign, name, input, options = {}) =>
  campaign.call({ name, input, ...options }).error?.code

export function seededWorld(seed) {
  let count = 0
  return {
    newOrigin: () => `${seed}x${++count}`,
    realTime: () => count,
    throwDie: seededDice(`dice ${seed}`),
  }
}
