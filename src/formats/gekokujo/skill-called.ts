import { fold } from '@wording/base/fold'

const FILLER = /^(?:все|для|навык\p{L}*|дерев\p{L}|ветк\p{L}|all|the|from|for|skill)$/u

const wordsOf = (text: string) =>
  (fold(text).match(/[\p{L}\d]{3,}/gu) ?? []).filter((word) => !FILLER.test(word))

/** They differ only in their endings. */
function isSameWord(a: string, b: string): boolean {
  const stem = Math.max(3, Math.min(a.length, b.length) - 2)
  return Math.abs(a.length - b.length) <= 3 && a.slice(0, stem) === b.slice(0, stem)
}

/** `топоры` and `от двуручных топоров` name `Двуручные топоры`, if they fit no other skill. */
export function skillCalled<Skill extends { name: string }>(
  mention: string,
  skills: Skill[],
): Skill | undefined {
  const words = mention.length > 80 ? [] : wordsOf(mention)
  if (words.length === 0) return undefined
  const fitting = skills.filter(({ name }) => {
    const own = wordsOf(name)
    return words.every((word) => own.some((each) => isSameWord(word, each)))
  })
  const whole = fitting.filter(({ name }) => wordsOf(name).length === words.length)
  const [skill, other] = whole.length > 0 ? whole : fitting
  return other ? undefined : skill
}
