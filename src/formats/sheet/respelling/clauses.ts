import { splitList } from '../lines'
import { isProse, readHeading } from '../sections'
import { withPlainLabel } from './labels'

/** A longer line is a story. */
const LONGEST = 1000
const ABILITY = /^(?:при[её]м|заклинание|особенность|technique|spell|feature)(?::| [-–—]) /i

function opensList(text: string): boolean {
  const labelled = withPlainLabel(text)
  const { section, rest } = readHeading(labelled) ?? {}
  return ABILITY.test(labelled) || (Boolean(rest) && !isProse(section) && section !== 'profile')
}

const isInBrackets = (before: string) => /[([][^)\]]*$/.test(before)

/** `Бой (12 ур.). Особенности: Кулак. Приёмы: Шквал 8` is three lines' worth. */
export function clausesOf(text: string): string[] {
  if (text.length > LONGEST || isProse(readHeading(withPlainLabel(text))?.section)) return [text]
  // An item in the rule text's form, and then others.
  const [record = '', ...others] = text.split('; ')
  if (others.length > 0 && record.split(' / ').length >= 5 && splitList(text).length > 1)
    return [record, ...others]

  const clauses: string[] = []
  let start = 0
  for (const { index } of text.matchAll(/[.;] (?=\p{L})/gu)) {
    const [before, after] = [text.slice(start, index), text.slice(index + 2)]
    if (
      isInBrackets(before) ||
      !before.includes(' ') ||
      !(opensList(after) || /^«[^»]+» [-–—] /.test(after))
    )
      continue
    clauses.push(before)
    start = index + 2
  }
  return [...clauses, text.slice(start)]
}
