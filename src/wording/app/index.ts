import type { Failure } from '@api/base/errors'
import type { Language } from '@api/base/fields'
import { merged } from '@rules/merged'
import { SYSTEMS, type System } from '@rules/systems'
import { baseWording } from '@wording/base'
import type { GameTerms } from '@wording/base/game-terms'
import { Translator, type Vocabulary } from '@wording/base/translator'
import type { GameVoice } from '@wording/base/voice'
import { gekokujoWording } from '@wording/gekokujo'
import { kaminohikariWording } from '@wording/kaminohikari'
import { playWording } from '@wording/play'
import { storyWording } from '@wording/story'
import { worldWording } from '@wording/world'

const GAME_WORDING = {
  gekokujo: gekokujoWording,
  kaminohikari: kaminohikariWording,
} satisfies Record<System, { terms: GameTerms; words: object; voice: GameVoice }>

const games = Object.values(GAME_WORDING)
const telling = [baseWording, worldWording, playWording, ...games]
const rooms = [...telling, storyWording]

// An import's preview may show another game's sheet, so every game's words are at hand.
const allWords = merged(telling.map(({ words }) => words))

declare module '@wording/base/words' {
  interface WordBooks {
    others: typeof allWords
  }
}

function gather(system: System): Vocabulary {
  const { terms, words, voice } = GAME_WORDING[system]
  return {
    words: { ...allWords, ...words, ...terms },
    steps: merged(rooms.map(({ steps }) => steps)),
    errors: merged(rooms.map(({ errors }) => errors)),
    tellers: (translator) => merged(telling.map(({ tellers }) => tellers(translator))),
    voice,
  }
}

const VOCABULARIES = Object.fromEntries(
  SYSTEMS.map((system) => [system, gather(system)]),
) as Record<System, Vocabulary>

/** With no campaign, it has the first game's terms. */
export const vocabularyOf = (system: System | null): Vocabulary =>
  VOCABULARIES[system ?? SYSTEMS[0]]

/** It asks for the language and the game each time. */
export const translatorFor = (
  language: () => Language,
  system: () => System | null = () => null,
): Translator => new Translator(language, () => vocabularyOf(system()))

/** The English text of a failure, with the details that a script's author needs. */
export function describeForScript({ code, params }: Failure): string {
  const [english] = vocabularyOf(null).errors[code]
  const text = english.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name] ?? ''))
  const where = code.startsWith('import.')
    ? undefined
    : (params.field ?? params.id ?? (code === 'needsRoll' ? params.key : undefined))
  const why = code === 'invalidInput' ? ` ${params.problem ?? ''}` : ''
  return `${where ? `${where}: ` : ''}${text}${why}`
}
