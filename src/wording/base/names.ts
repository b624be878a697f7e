import type { Spot } from '@api/base/entries'
import type { Named } from '@api/base/fields'
import type { Term } from '@rules/explained'
import type { Translator } from './translator'
import type { Word } from './words'

export const stockName = (translator: Translator, word: string): string =>
  word in translator.vocabulary.words ? translator.word(word as Word) : ''

export const groupName = (translator: Translator, { name }: Named): string =>
  name ?? translator.word('party')

export const terrainName = (translator: Translator, { id, name }: Named): string =>
  name ?? stockName(translator, `terrain.${id}`)

export const partName = (translator: Translator, { id, name }: Named): string =>
  name ?? stockName(translator, `part.${id}`)

export const spotName = ({ label, place }: Spot): string => (place ? `${place} (${label})` : label)

/** What a game calls one of its figures. */
export const sourceName = (translator: Translator, source: string): string =>
  stockName(translator, `source.${source}`)

export function termName(translator: Translator, { source, name }: Term): string {
  const kind = sourceName(translator, source)
  if (!name) return kind
  return source === 'override' ? `${kind}: ${name}` : name
}
