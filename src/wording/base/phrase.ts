/** One message in both languages, in ICU syntax. Russian is worded to fit any gender. */
export type Pair = readonly [english: string, russian: string]

/** A message that uses a term of Gekokujo has a second wording, for the other game. */
export type Phrase = readonly [...Pair, kaminohikari?: Pair]

export type Phrasebook<Key extends string = string> = Record<Key, Phrase>

export type Params = Record<string, string | number>

/** Gives each key a prefix, so that one book can hold several lists. */
export function prefixed<Prefix extends string, Key extends string>(
  prefix: Prefix,
  book: Phrasebook<Key>,
) {
  const entries = Object.entries<Phrase>(book).map(([key, phrase]) => [`${prefix}.${key}`, phrase])
  return Object.fromEntries(entries) as Phrasebook<`${Prefix}.${Key}`>
}
