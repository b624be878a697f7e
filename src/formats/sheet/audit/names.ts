import { DESCRIBED, type Entry } from '../entries'
import { isName } from '../prose'

const MOST_WORDS = 7
/** Words, with what joins them in a name. */
const PLAIN = /^[\p{L}\d+]+(?:(?:[ '’-]|['’] |\. ?(?=\p{Ll})|: | & | \+)[\p{L}\d]+)*[.!*+]?$/u
/** What is left of `2 шт.`, of `ФС 2`, or of `(улучшен до 2)`. */
const REMNANT =
  /^(?:шт|штук[аи]?|pcs|ур|кг|зм|рё|мон|gp|опыта|\p{Lu}{2})(?: |$)|^(?:недостаток|преимущество|артефакт)$|[ (](?:до|от|за|на|по|из|с|к|в|to|from|at)\)$/u
const LABEL =
  /^(?:имя|персонажа?|зовут|при[её]м|заклинание|техника|особенность|навык|перк|черта|элемент|ранг|уровень|лвл|name|spell|technique|feature|skill|perk|rank|level)(?:$|:| \d| за | на | от )/iu
const TITLE = /^(?:анкета|заявка|чарник|чарлист|квента|инвентарь|лист персонажа|character sheet)/iu

/** A perk may be called by a verb: `боится собак`. */
const isSentence = ({ kind, name }: Entry) =>
  DESCRIBED.includes(kind) &&
  /^\p{Ll}/u.test(name) &&
  !isName(name) &&
  !(kind === 'perk' && /^\p{L}{5}/u.test(name))

/** Any other name holds something that was not understood, whatever that may be. */
export function hasPlainName(entry: Entry): boolean {
  const { kind, name } = entry
  // Quotes and brackets may hold anything.
  const words = name
    .replace(/ ?\([^()]*\)/g, '')
    .replace(/«[^»]*»|"[^"]*"|“[^”]*”/g, 'X')
    .trim()
  return (
    PLAIN.test(words) &&
    words.split(' ').length <= MOST_WORDS &&
    (kind === 'skill' || !words.includes(': ')) &&
    ![LABEL, TITLE].some((opening) => opening.test(words)) &&
    !REMNANT.test(name) &&
    !isSentence(entry)
  )
}
