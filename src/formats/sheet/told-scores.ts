import type { Score } from './score'

/** A sentence that names fewer is more likely a rule or an effect than a hero. */
export const LEAST_TOLD = 5

/** `Земля и Дерево у него по 4`. A signed number is a bonus, and a short word a preposition. */
function scoresOfClause<Key extends string>(
  clause: string,
  keyOf: (label: string) => Key | undefined,
): Score<Key>[] {
  const [, value] = /^[^\d+−]*(?<![\p{L}-])(\d{1,2})(?!\p{L})\D*$/u.exec(clause) ?? []
  const scores = (clause.match(/\p{L}{4,}/gu) ?? []).flatMap((label) => {
    const key = value ? keyOf(label) : undefined
    return key ? { key, label, values: [Number(value)] } : []
  })
  return scores.length === 1 || / (?:по|both|each)(?: |$)/.test(clause) ? scores : []
}

/** Scores that are told in a sentence, a clause to each number. */
export function scoresTold<Key extends string>(
  text: string,
  keyOf: (label: string) => Key | undefined,
): Score<Key>[] | undefined {
  const scores = text
    .split(/[,.;] |(?<=\d) (?:и|and) /)
    .flatMap((clause) => scoresOfClause(clause, keyOf))
  return new Set(scores.map(({ key }) => key)).size >= LEAST_TOLD ? scores : undefined
}
