import { fold } from '@wording/base/fold'
import type { Score } from './score'

type Figure = 'mythicCharges' | 'mythicLevel' | 'freeXp' | 'spentXp' | 'level' | 'experience'

/** The first that fits a clause is taken. */
const SIGNS: [Figure, RegExp][] = [
  ['mythicCharges', /(?:миф|mythic).*(?:заряд|charge)|заряд.*миф/],
  ['mythicLevel', /миф|mythic/],
  ['freeXp', /свобод|не ?(?:потра|распредел|вложен)|запас|остал|остат|unspent|free|left|banked/],
  ['spentXp', /потра[чт]|распредел|вложен|spent/],
  ['level', /(?<!\p{L})(?:ур|уров\p{L}+|лвл|lvl|level)(?!\p{L})/u],
  ['experience', /опыт|экс[пи]|(?<!\p{L})(?:xp|exp|всего|total)/u],
]
const OF_ADVANCEMENT = /опыт|экс[пи]|миф|mythic|(?<!\p{L})(?:xp|exp|ур|уров|лвл|lvl|level)/u
const AGE = /\d ?(?:лет|год|years)/
const TOWARDS_NEXT = /(?<!\p{L})(?:до|next|нужно|надо)(?!\p{L})/u

/**
 * `Тифлинг, плут. Ур. 6, опыт 640 (из них 15 не потрачено)`: each clause with a number says what it
 * counts. If one does not, the line is about something else.
 */
export function advancementIn(line: string): Score<Figure>[] | undefined {
  const text = fold(line)
  if (text.length > 200 || !OF_ADVANCEMENT.test(text) || TOWARDS_NEXT.test(text)) return undefined
  const clauses = text
    .split(/[,;|()]| \/ |(?<=\d|\p{L}{4})\. /u)
    .filter((clause) => /\d/.test(clause) && !AGE.test(clause))
  const scores = clauses.flatMap((clause) => {
    const [, figures] = /^\D*(\d{1,6}(?:\/\d{1,6})?)\D*$/.exec(clause) ?? []
    const [key] = SIGNS.find(([, sign]) => sign.test(clause)) ?? []
    // What is free is then a part of the whole.
    const label = /из них|of which/.test(text) ? 'total' : clause
    return figures && key ? { key, label, values: figures.split('/').map(Number) } : []
  })
  const kinds = new Set(scores.map(({ key }) => key))
  return (kinds.size > 1 || kinds.has('freeXp') || /^(?:миф|mythic)/.test(text)) &&
    kinds.size === clauses.length
    ? scores
    : undefined
}
