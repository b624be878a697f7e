import type { Spot } from '@api/chronicle-entries'
import type { EncounterKind } from '@api/encounter'
import type { Named } from '@api/fields'
import type { Voice } from './voice'
import { WORDS, type Word } from './words'

const stockName = (voice: Voice, word: string): string =>
  word in WORDS ? voice.word(word as Word) : ''

export const groupName = (voice: Voice, { name }: Named): string => name ?? voice.word('party')

export const terrainName = (voice: Voice, { id, name }: Named): string =>
  name ?? stockName(voice, `terrain.${id}`)

export const partName = (voice: Voice, { id, name }: Named): string =>
  name ?? stockName(voice, `part.${id}`)

export const spotName = ({ label, place }: Spot): string => (place ? `${place} (${label})` : label)

export const encounterName = (voice: Voice, title: string, kind: EncounterKind): string =>
  title || voice.word(`encounter.${kind}`)
