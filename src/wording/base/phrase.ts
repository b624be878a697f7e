/** One message in both languages, in ICU syntax. Russian is worded to fit any gender. */
export type Phrase = readonly [english: string, russian: string]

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
