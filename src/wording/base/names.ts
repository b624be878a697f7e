import type { Spot } from '@api/base/entries'
import type { EncounterKind } from '@api/play/encounter'
import type { Named } from '@api/base/fields'
import type { Translator } from './translator'
import { WORDS, type Word } from './words'

const stockName = (translator: Translator, word: string): string =>
  word in WORDS ? translator.word(word as Word) : ''

export const groupName = (translator: Translator, { name }: Named): string =>
  name ?? translator.word('party')

export const terrainName = (translator: Translator, { id, name }: Named): string =>
  name ?? stockName(translator, `terrain.${id}`)

export const partName = (translator: Translator, { id, name }: Named): string =>
  name ?? stockName(translator, `part.${id}`)

export const spotName = ({ label, place }: Spot): string => (place ? `${place} (${label})` : label)

export const encounterName = (translator: Translator, title: string, kind: EncounterKind): string =>
  title || translator.word(`encounter.${kind}`)
