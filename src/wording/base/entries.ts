import type { Entry } from '@api/base/entries'
import type { Sentences, Tellers, Translator } from './translator'

const made = new WeakMap<Translator, Tellers>()

/** A chronicle entry in words. */
export function describeEntry(translator: Translator, entry: Entry): string {
  const tellers = made.get(translator) ?? translator.vocabulary.tellers(translator)
  made.set(translator, tellers)
  const tell = tellers[entry.kind] as (entry: Entry) => Sentences
  return tell(entry).filter(Boolean).join(' ')
}
