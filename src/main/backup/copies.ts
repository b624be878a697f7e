import type { BackupContents } from '@api/backup'
import { refuse } from '@api/errors'
import type { Language } from '@api/fields'
import { describeEntry } from '@wording/entries'
import fs from 'node:fs'
import path from 'node:path'
import { Campaign, withCampaign } from '../campaign/campaign'
import type { Store } from '../campaign/store'
import { campaignOf, tellerOf } from '../features/campaign/current'
import { thingOf } from '../features/search/things'
import { EXTENSION, explainingFailure, openFile, openToRead } from '../store/file'
import { freeFileIn } from '../store/file-names'
import { forgetHistory } from '../store/history'
import { chronicle, heroes, notes, prose } from '../store/schema'
import { exportCampaign } from '../transfer/whole'
import { settle } from './shelf'

/** `null` where the backup cannot be read as it is, as one of an older format may not be. */
export function contentsOf(backup: string, language: Language): BackupContents | null {
  let campaign: Campaign | undefined
  try {
    campaign = new Campaign(openToRead(backup))
    const { store } = campaign
    const [{ voice, dates }, { name, now }] = [tellerOf(store, language), campaignOf(store)]
    const [last] = store.rows.list(chronicle, {}, { newestFirst: true, limit: 1 })
    return {
      name,
      now: `${dates.date(now)}, ${dates.clock(now)}`,
      heroes: store.rows.list(heroes, { status: 'active' }).map((hero) => hero.name),
      entries: store.rows.count(chronicle),
      notes: store.rows.count(notes, { trashed: false }),
      lastEntry: last ? describeEntry(voice, last.entry) : '',
    }
  } catch {
    return null
  } finally {
    campaign?.close()
  }
}

function throughDraft(file: string, source: string, write: (draft: string) => void): void {
  const draft = `${file}.${process.pid}.part`
  explainingFailure(file, () => {
    try {
      write(draft)
      settle(draft, file, source)
    } finally {
      fs.rmSync(draft, { force: true })
    }
  })
}

/** Makes a new file of a backup, and returns it. Both the backup and the original stay. */
export function restore(backup: string, original: string, suffix: string): string {
  const file = freeFileIn(
    path.dirname(original),
    `${path.parse(original).name.slice(0, 50)} ${suffix}`,
    EXTENSION,
  )
  throughDraft(file, backup, (draft) => fs.copyFileSync(backup, draft))
  return file
}

/** Drafts belong to no thing, and stay. */
const isDraft = (ownerId: string) => /^(post\/|chronicle-draft$)/.test(ownerId)

/** All that is kept only so that undo can bring it back. */
function dropDeleted(campaign: Campaign): void {
  const { store } = campaign
  const { db, rows, images, search } = store
  campaign.run('note.emptyTrash', {})
  forgetHistory(db)
  for (const { id, ownerId } of rows.list(prose))
    if (!isDraft(ownerId) && !thingOf(store, ownerId)) rows.remove(prose, id)
  search.update(images.takeTouched())
  search.rebuild()
  dropUnusedPictures(store)
}

function dropUnusedPictures(store: Store): void {
  const { pictures, ...rest } = exportCampaign(store)
  const used = new Set(JSON.stringify(rest).match(/[0-9a-f]{64}/g))
  for (const { hash } of pictures) if (!used.has(hash)) store.pictures.remove(hash)
}

/** Without its history, the copy holds nothing that was deleted, not even in a free page. */
export function saveCopy(file: string, to: string, withHistory: boolean): void {
  const [source, goal] = [fs.statSync(file), fs.statSync(to, { throwIfNoEntry: false })]
  if (goal?.ino === source.ino && goal.dev === source.dev) refuse('fileExists', { file: to })
  throughDraft(to, file, (draft) => {
    const db = openFile(file)
    try {
      db.prepare('VACUUM INTO ?').run(draft)
    } finally {
      db.close()
    }
    if (withHistory) return
    withCampaign(draft, (copy) => {
      copy.atomically(() => dropDeleted(copy))
      copy.store.db.exec('VACUUM')
    })
  })
}
