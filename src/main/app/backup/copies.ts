import path from 'node:path'
import type { Language } from '@api/base/fields'
import type { BackupContents } from '@api/story/backup'
import { dropUnusedForms } from '@main/base/name/handlers'
import { campaignOf, formattersOf } from '@main/engine/current-campaign'
import { copyWhole, requireSound } from '@main/store/backup/backups'
import { lostPicturesOf } from '@main/store/backup/shared-pictures'
import { forgetCommits } from '@main/store/commit-log'
import { EXTENSION, openFile, openToRead } from '@main/store/file'
import { freeFileIn } from '@main/store/file-names'
import { forgetHistory } from '@main/store/history'
import { removeWhere } from '@main/store/rows'
import { chronicle, copies, heroes, notes, prose, textVersions } from '@main/store/schema'
import { requireApart, throughDraft } from '@main/store/write-whole'
import { thingOf } from '@main/story/search/things'
import { describeEntry } from '@wording/base/entries'
import { Campaign, withCampaign } from '../campaign'

/** A copy of a copy takes its new suffix in place of the old. */
const DATED_SUFFIX = / \([^()]*\d{4}-\d\d-\d\d\)( \d+)?$/

/** `null` where the backup cannot be read as it is, as one of an older format may not be. */
export function contentsOf(backup: string, language: Language): BackupContents | null {
  let campaign: Campaign | undefined
  try {
    campaign = new Campaign(openToRead(backup))
    const { store } = campaign
    const [{ translator, dates }, { name, now }] = [
      formattersOf(store, language),
      campaignOf(store),
    ]
    const [last] = store.rows.list(chronicle, {}, { newestFirst: true, limit: 1 })
    return {
      name,
      now: `${dates.date(now)}, ${dates.clock(now)}`,
      heroes: store.rows.list(heroes, { status: 'active' }).map((hero) => hero.name),
      entries: store.rows.count(chronicle),
      notes: store.rows.count(notes, { trashed: false }),
      lastEntry: last ? describeEntry(translator, last.entry) : '',
      lostPictures: lostPicturesOf(store.db),
    }
  } catch {
    return null
  } finally {
    campaign?.close()
  }
}

export const copyNameOf = (original: string, suffix: string): string =>
  freeFileIn(
    path.dirname(original),
    `${path.parse(original).name.replace(DATED_SUFFIX, '').slice(0, 50)} ${suffix}`,
    EXTENSION,
  )

/** Makes a new file of a backup, and returns it. Both the backup and the original stay. */
export function restore(backup: string, original: string, suffix: string): string {
  const file = copyNameOf(original, suffix)
  copyWhole(backup, file)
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
  dropUnusedForms(store)
  for (const table of [textVersions, copies]) removeWhere(rows, table, {})
  search.update(images.takeTouched())
  search.rebuild()
  for (const hash of store.pictures.unused()) store.pictures.remove(hash)
  forgetCommits(db)
}

/** Without its history, the copy holds nothing that was deleted, not even in a free page. */
export function saveCopy(file: string, to: string, withHistory: boolean): void {
  requireApart(file, to)
  throughDraft(to, (draft) => {
    const db = openFile(file)
    try {
      db.prepare('VACUUM INTO ?').run(draft)
    } finally {
      db.close()
    }
    requireSound(draft, file)
    if (withHistory) return
    withCampaign(draft, (copy) => {
      copy.atomically(() => dropDeleted(copy))
      copy.store.db.exec('VACUUM')
    })
  })
}
