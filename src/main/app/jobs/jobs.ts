import type { Input } from '@api/base/endpoints'
import type { Language } from '@api/base/fields'
import type { BackupReason } from '@api/story/backup'
import { backUpGently } from '@main/store/backup/backups'
import { openFile } from '@main/store/file'
import { requireApart, writeWhole } from '@main/store/write-whole'
import { gazetteerText, type GazetteerOrder } from '@main/story/atlas/gazetteer'
import { bookText, type BookOrder } from '@main/story/book/export'
import { handbookHtml } from '@main/story/handbook/page'
import { chronicleVolumes, type PrintOrder } from '@main/story/transfer/print'
import { restore, saveCopy } from '../backup/copies'
import { freeRoom, measureRoom } from '../backup/room'
import { sweepPictures } from '../backup/unused-pictures'
import { withCampaign } from '../campaign'
import { bringIn, type Delivery } from '../transfer/bring-in'
import { exportText } from '../transfer/export-text'
import { parcelFileOf, parcelText } from '../transfer/parcel-file'
import { writeVault } from '../transfer/vault'
import { importCampaignFrom } from '../transfer/whole'

/** Work that can take seconds. The window has it done in a process of its own, which it can end. */
export const JOBS = {
  import: (file: string, delivery: string) =>
    withCampaign(file, (campaign) => bringIn(campaign, JSON.parse(delivery) as Delivery)),

  importCampaign: importCampaignFrom,

  backUp: async (file: string, reason: BackupReason, folder: string): Promise<string> => {
    const db = openFile(file)
    return backUpGently(db, reason, folder).finally(() => db.close())
  },
  restore,
  saveCopy,
  sweepPictures,
  measureRoom,
  freeRoom,

  exportJson: (file: string, to: string): void => {
    requireApart(file, to)
    withCampaign(file, ({ store }) => writeWhole(to, exportText(store)))
  },
  exportVault: (file: string, to: string, language: Language) =>
    withCampaign(file, ({ store }) => writeVault(store, to, language)),
  exportHandbook: (file: string, to: string, language: Language): void => {
    requireApart(file, to)
    withCampaign(file, ({ store }) => writeWhole(to, handbookHtml(store, language)))
  },
  exportParcel: (file: string, to: string, choice: Input<'transfer.pack'>) =>
    withCampaign(file, (campaign) => writeWhole(to, parcelText(parcelFileOf(campaign, choice)))),
  bookText: (file: string, order: BookOrder) =>
    withCampaign(file, ({ store }) => bookText(store, order)),
  gazetteerText: (file: string, order: GazetteerOrder) =>
    withCampaign(file, ({ store }) => gazetteerText(store, order)),
  chronicleVolumes: (file: string, order: PrintOrder) =>
    withCampaign(file, ({ store }) => chronicleVolumes(store, order)),
}

export type Jobs = typeof JOBS
