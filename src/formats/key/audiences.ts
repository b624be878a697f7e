import { saysSecret } from '../note/secrecy'
import { simplify } from '../text/words'

/** `text` is what the key gives to no one in particular. */
export type Part = 'public' | 'secret' | 'text'

const PUBLIC =
  /^(public( text| notes?| description)?|(for )?(the )?players?( text| notes?| description| see| know)?|read[ -]?aloud|boxed text|landmark|known|игрокам|для игроков|(открыт|публичн)\p{L}*( текст| заметки| описание)?|зачитать|известно)$/u
const LONGEST = 30

/** Whom a heading, a header or a word before a colon gives its text to. */
export function audienceNamed(words: string): 'public' | 'secret' | undefined {
  if (words.length > LONGEST) return undefined
  if (PUBLIC.test(simplify(words))) return 'public'
  return saysSecret(words) && words.split(' ').length <= 3 && !/мастерск/i.test(words)
    ? 'secret'
    : undefined
}
