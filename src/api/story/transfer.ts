import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { id, language, name } from '@api/base/fields'
import { parcel, type Parcel } from './parcel'

export interface Imported {
  /** The ids of what was made. */
  tables: string[]
  maps: string[]
  /** Those of a hex key. */
  places: string[]
  heroes: string[]
  foes: string[]
  wares: string[]
  notes: string[]
  /** Each hero's sheet as text; `before` is empty for a new one. */
  sheets: { before: string; after: string }[]
}

const ids = z.array(id).max(20_000).default([])

export const transferApi = {
  'transfer.import': command('Brings in a parcel, which is what any import is read into', {
    name,
    parcel,
    language,
  }).returns<Imported>(),
  'transfer.pack': query('Tables, foes and maps, with all that they use, for another campaign', {
    tableIds: ids,
    foeIds: ids,
    mapIds: ids,
    language,
  }).returns<Parcel>(),
  'transfer.csv': query('The tables, the bestiary or the catalogue as text for a spreadsheet', {
    what: z.enum(['tables', 'bestiary', 'catalogue']),
    /** By default, all. */
    ids: z.array(id).max(20_000).optional(),
    language,
  }).returns<string>(),
}

/** Why a file cannot be read. */
export type ImportError =
  | 'empty'
  | 'unknown'
  | 'unreadable'
  | 'oldWorkbook'
  | 'campaignFile'
  | 'tilesetAlone'
  | 'resultsApart'
  | 'damaged'
  | 'badText'
  | 'zeroByte'
  | 'noNames'
  | 'badJson'
  | 'openQuote'
  | 'tooLarge'
  | 'unpacksTooLarge'
  | 'tooDeep'
  | 'tooManyRows'
  | 'tooManyColumns'
  | 'tooManyFiles'
  | 'tooManyMerged'
  | 'noHex'
  | 'notHex'
  | 'mapTooLarge'
  | 'date'
  | 'noHeader'
  | 'badValue'
  | 'otherGame'
  | 'campaignAlone'
  | 'campaignInUse'
  | 'folderInUse'
  | 'cancelled'

export type TransferError = 'exportGarbled' | 'parcelTooLarge' | `import.${ImportError}`
