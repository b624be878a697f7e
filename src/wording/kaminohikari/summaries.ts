import type { Phrasebook } from '@wording/base/phrase'

/** For a post, and for the preview of a retcon. */
export const SUMMARY_PHRASES = {
  conditions: ['Conditions', 'Состояния'],
  awake: ['Awake', 'Без сна'],
  unhurt: ['unhurt', 'без ран'],
} as const satisfies Phrasebook
