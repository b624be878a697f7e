import type { Entry, EntryKind } from '@api/base/entries'
import type { Case } from '@api/base/name'
import type { Params, Phrase } from './phrase'
import type { Translator } from './translator'

/** A form that is not known is empty, and the sentence is then built without it. */
export interface Names {
  short(name: string): string
  inCase(name: string, wanted: Case): string
  placeInGenitive(name: string): string
  /** The tokens of one foe become a count. */
  counted(names: string[]): string[]
  /** A title in which each noun agrees with its count. */
  agreed(title: string): string
  shortenedIn(text: string): string
  areEveryone(names: string[]): boolean
}

/** What several may do in one sentence. Its phrase takes `who`, and `n` as 1 or 2. */
export interface Deed {
  who: string
  phrase: Phrase
  params?: Params
  /** Of those who share the sentence, the highest is named first. */
  rank?: number
}

/** One sentence of a post. It gets its capital and its full stop later. */
export interface Said {
  words: string | Deed
  /** The GM wrote it, so it stands as it is. */
  isOwn?: boolean
  /** Its dice are worth checking, so the exact entry goes among the sums. */
  hasSums?: boolean
  /** Goes there in place of the exact entry, where that leaves something out. */
  sums?: string
  /** Once a fight is over, what is `passing` is left out and a `detail` is folded away. */
  weight?: 'passing' | 'detail'
  /** It only leads up to a deed, and is left out where its doer's next sentence follows at once. */
  isPrelude?: boolean
  /** The start of its words, and what stands for it after a sentence that starts alike. */
  opening?: { words: string; again: string }
}

export type Speakers = {
  [Kind in EntryKind]?: (entry: Entry<Kind>) => Said | string | (Said | string | false)[]
}

export interface Voice {
  translator: Translator
  names: Names
}

/** How a post tells a game's own entries. One with no speaker reads as in the chronicle. */
export interface GameVoice {
  speakers: (voice: Voice) => Speakers
  /** Setting up and correcting, which no post tells. */
  noise: EntryKind[]
  /** Folds the corrections among a fight's entries into what they correct. */
  amended?<Line extends { entry: Entry }>(lines: Line[]): Line[]
}

declare module './translator' {
  interface Vocabulary {
    voice: GameVoice
  }
}

export const deed = (who: string, phrase: Phrase, params: Params = {}): Said => ({
  words: { who, phrase, params },
})

/** A name where Russian needs a case, or empty if that is not known. English needs none. */
export const formOf = ({ translator, names }: Voice, name: string, wanted: Case): string =>
  translator.language === 'ru' ? names.inCase(name, wanted) : names.short(name)

/** The GM's words, fit to stand inside a sentence. */
export const bare = (text: string): string => text.trim().replace(/(?<!\.)[.,;:]$/, '')

export const clauses = (parts: (string | false | null | undefined)[], between = ', '): string =>
  parts.filter(Boolean).join(between)

const NOUNS = { thing: 'предмет', spell: 'заклинание', technique: 'приём', weapon: 'оружие' }
const MAY_DECLINE = /^\S*[ая](\s|$)/i

/** A quoted name as an object. Where Russian might decline it, a noun before it takes the case. */
export function objectOf(translator: Translator, noun: keyof typeof NOUNS, text: string): string {
  const quoted = translator.word('quoted', { text })
  return translator.language === 'ru' && MAY_DECLINE.test(text)
    ? `${NOUNS[noun]} ${quoted}`
    : quoted
}

/** `words (why)` */
export const because = (words: string, why: string | false | null | undefined): string =>
  why && bare(why) ? `${words} (${bare(why)})` : words
