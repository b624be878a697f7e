import type { InjectionKey } from 'vue'
import type { Failure } from '@api/base/errors'
import type { ParcelFile } from '@api/story/parcel'
import type { ReadAs } from '@formats/read-as'
import type { KeyedPlace } from '@formats/reading'
import type { SheetSource } from '@formats/sheet/meanings'
import type { System } from '@rules/systems'
import type { Warning } from '@wording/story/import-warnings'

/** Starts the worker that takes a `ReadOrder`. It knows every game's files, so `app` provides it. */
export const START_READER: InjectionKey<() => Worker> = Symbol('start reader')

export interface Offered {
  path: string
  blob: Blob
}

export interface ReadOrder {
  files: Offered[]
  readAs: ReadAs | undefined
  destination: {
    system: System
    terrains: { id: string; name: string }[]
    heroes: { id: string; name: string }[]
    foes: { id: string; name: string }[]
    firstMapName: string | undefined
    fallbackName: string
  }
}

export interface Preview extends Pick<ParcelFile, 'parcel' | 'pictures'> {
  warnings: Warning[]
  /** The text of each of the parcel's characters, where they came as text. It holds their warnings. */
  sheets: SheetSource[]
  /** The parcel's places as they were read, since the GM may give their plain text to the players. */
  key: KeyedPlace[]
  campaign?: { name: string } | undefined
  /** Set where all that was offered is players' posts, which go to the inbox. */
  thread?: string | undefined
}

export type ReaderMessage =
  { progress: number } | { preview: Preview } | { failure: Failure; fault?: string }
