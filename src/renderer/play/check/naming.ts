import { translator } from '@renderer/i18n'
import { isLike } from '@rules/effect'
import type { Phrasebook } from '@wording/base/phrase'

/** Prep may name a value of the sheet in either language. */
export function isWordFor(key: string, name: string): boolean {
  const words: Partial<Phrasebook> = { ...translator.vocabulary.words }
  return words[key]?.some((each) => isLike({ name: each }, { name })) ?? false
}
