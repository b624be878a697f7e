import type { ShellState } from '@api/app/shell'
import type { Failure } from '@api/base/errors'
import type { Language } from '@api/base/fields'
import type { Screen } from '@api/base/screens'

export interface ThreadData {
  compileCache: string
  shadowFile: string
  signals: SharedArrayBuffer
}

export interface Settings {
  language: Language
  /** Where new campaigns go. */
  folder: string
}

export interface SessionState extends Pick<ShellState, 'file' | 'system' | 'past' | 'mishap'> {
  /** After a mishap, the rescued version if there is one. */
  campaign: { file: string; name: string } | null
  screens: Screen[]
}

export interface Question {
  /** Counts up from 1. */
  number: number
  method: string
  args: unknown[]
}

export type Report =
  | { type: 'answer'; number: number; value?: unknown; failure?: Failure }
  /** It comes before the answer that changed it. */
  | { type: 'state'; state: SessionState }
  | { type: 'writtenByOthers'; count: number }
  | { type: 'log'; level: 'warn' | 'error'; details: unknown[] }
