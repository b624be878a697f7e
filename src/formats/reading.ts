import { refuse } from '@api/base/errors'
import type { PackedInput, Parcel, Sheet } from '@api/story/parcel'
import type { ImportError } from '@api/story/transfer'
import type { ReadPost } from '@api/story/inbox'
import type { Renown } from '@api/world/place'
import type { Hex, Layout } from '@rules/hex/grid'
import type { Numbering } from '@rules/hex/labels'
import type { Span } from '@rules/travel/tables'
import type { Params } from '@wording/base/phrase'
import type { Warning, WarningCode } from '@wording/story/import-warnings'
import type { SheetSource } from './sheet/meanings'

export interface Source {
  /** With `/` between folders; empty for pasted text. */
  path: string
  bytes: Uint8Array
}

export interface ReadRow extends Span {
  text: string
  /** What the row calls the table that is rolled next, the surest name first. */
  link?: string[]
  /** Likewise for each name that its text has in brackets. */
  references?: Record<string, string[]>
  /** One for each of the table's further columns. */
  cells?: string[]
  once?: boolean
  used?: boolean
}

export interface ReadTable {
  name: string
  formula: string
  /** The header of its results. */
  header?: string
  /** Those that describe a row, beside its text. */
  columns?: string[]
  rows: ReadRow[]
  /** The source has weights, or a plain list, and the ranges are worked out. */
  byWeight?: boolean
  /** What other tables may call it, beside its name. */
  keys?: string[]
}

export interface ReadHex extends Hex {
  terrain: string
  label?: string
  secret?: boolean
}

export interface ReadPlace extends Hex {
  name: string
  /** The source's word for what it is. */
  kind: string
  renown?: Renown
  note?: string
}

/** Columns and rows are the source's own, and may be negative. */
export interface ReadMap {
  name: string
  layout: Layout
  /** The corners that the source declares, if it does. */
  frame: Hex[]
  /** `firstCol` and `firstRow` are the numbers of hex 0, 0. */
  numbering: Numbering
  hexes: ReadHex[]
  places: ReadPlace[]
  notes: (Hex & { text: string })[]
  paths: { kind: 'road' | 'river'; hexes: Hex[] }[]
}

/** An entry of a hex key. */
export interface KeyedPlace {
  /** Its label, which means a hex only once a map is chosen. */
  hex: string
  name: string
  public: string
  secret: string
  /** What the key marks as neither. */
  text: string
  /** Its very line is secret, so it stays hidden whatever the others do. */
  isSecret?: boolean
}

/** What files hold, in their own terms. */
export interface Contents {
  maps: ReadMap[]
  tables: ReadTable[]
  places: KeyedPlace[]
  characters: Sheet[]
  foes: Omit<PackedInput<'foes'>, 'key'>[]
  items: PackedInput<'items'>[]
  wares: PackedInput<'wares'>[]
  notes: PackedInput<'notes'>[]
  sessions: PackedInput<'sessions'>[]
  posts: ReadPost[]
  /** The texts that the posts are from. The inbox reads them anew, by the campaign's names. */
  threads: string[]
  /** The text of each of `characters`, line against line. */
  sheetSources: SheetSource[]
}

export interface Reading extends Contents {
  warnings: Warning[]
  /** In base64, by path. */
  pictures: Record<string, string>
  /** Set where the file is another campaign's parcel. */
  parcel?: Parcel
  /** Set where the file is a whole campaign. */
  campaign?: { name: string }
}

export const emptyReading = (): Reading => ({
  maps: [],
  places: [],
  tables: [],
  characters: [],
  foes: [],
  items: [],
  wares: [],
  notes: [],
  sessions: [],
  posts: [],
  threads: [],
  sheetSources: [],
  warnings: [],
  pictures: {},
})

/** How a reader speaks of the file that it reads. */
export class Report {
  constructor(
    readonly file: string,
    readonly warnings: Warning[] = [],
  ) {}

  /** The file's name without folders or extension. */
  get stem(): string {
    return this.file.replace(/^.*\//, '').replace(/\.\w{1,8}$/, '')
  }

  warn(code: WarningCode, params: Params = {}): void {
    this.warnings.push({ file: this.file, code, params })
  }

  /** Takes over the warnings of a reading that was only tried at first. */
  adopt({ warnings }: Report): void {
    for (const warning of warnings) this.warnings.push(warning)
  }

  refuse(code: ImportError, params: Params = {}): never {
    return refuse(`import.${code}`, { file: this.file || '…', ...params })
  }
}

const EXCERPT_LENGTH = 200

export const excerptOf = (cells: string[]): string =>
  cells.filter(Boolean).join(' | ').replaceAll('\n', ' ').slice(0, EXCERPT_LENGTH)
