import type { BackupReason } from '@api/backup'
import type { Language } from '@api/fields'
import type { Input } from '@api/index'
import { Report } from '@formats/reading'
import { parseJson } from '@formats/recognise'
import { decodeText } from '@formats/text/decode'
import { restore, saveCopy } from '../backup/copies'
import { backUpGently } from '../backup/shelf'
import { withCampaign } from '../campaign/campaign'
import { openFile } from '../store/file'
import { bringIn, type Delivery } from '../transfer/bring-in'
import { writeWhole } from '../store/write-whole'
import { loadSources } from '../transfer/files'
import { parcelFileOf } from '../transfer/parcel-file'
import { chronicleHtml, type PrintOrder } from '../transfer/print'
import { writeVault } from '../transfer/vault'
import { exportCampaign, importCampaign } from '../transfer/whole'

const pretty = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`

/** Work that can take seconds. The window has it done in a process of its own, which it can end. */
export const JOBS = {
  import: (file: string, delivery: string) =>
    withCampaign(file, (campaign) => {
      // A spilled cache would lock the window's reads out until the commit.
      campaign.store.db.pragma('cache_spill = OFF')
      return bringIn(campaign, JSON.parse(delivery) as Delivery)
    }),

  importCampaign: (file: string, source: { path: string; text?: string }): void => {
    const report = new Report(source.path)
    const text =
      source.text ?? decodeText(loadSources([source.path])[0]?.bytes ?? new Uint8Array(), report)
    importCampaign(file, parseJson(text, report), source.path)
  },

  backUp: async (file: string, reason: BackupReason, folder: string): Promise<string> => {
    const db = openFile(file)
    return backUpGently(db, reason, folder).finally(() => db.close())
  },
  restore,
  saveCopy,

  exportJson: (file: string, to: string) =>
    withCampaign(file, ({ store }) => writeWhole(to, pretty(exportCampaign(store)))),
  exportVault: (file: string, to: string, language: Language) =>
    withCampaign(file, ({ store }) => writeVault(store, to, language)),
  exportParcel: (file: string, to: string, choice: Input<'transfer.pack'>) =>
    withCampaign(file, (campaign) => writeWhole(to, pretty(parcelFileOf(campaign, choice)))),
  chronicleHtml: (file: string, order: PrintOrder) =>
    withCampaign(file, ({ store }) => chronicleHtml(store, order)),
}

export type Jobs = typeof JOBS
