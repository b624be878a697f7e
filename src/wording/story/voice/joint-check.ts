import type { Phrasebook } from '@wording/base/phrase'
import { bare, because, clauses, type Said, type Voice } from '@wording/base/voice'

const PHRASES = {
  check: ['a joint check', 'общая проверка'],
  all: ['everyone succeeds', 'справляются все'],
  nobody: ['nobody succeeds', 'не справляется никто'],
  passed: [
    '{who} {n, plural, one {succeeds} other {succeed}}',
    '{who} {n, plural, one {справляется} other {справляются}}',
  ],
  failed: [
    '{who} {n, plural, one {fails} other {fail}}',
    '{who} не {n, plural, one {справляется} other {справляются}}',
  ],
  both: ['{passed}, but {failed}', '{passed}, а {who} — нет'],
} as const satisfies Phrasebook

interface Attempt {
  who: string
  /** What was rolled; empty where that has no name. */
  training: string
  isPassed: boolean
  /** What is worth saying beyond that, such as a critical success. */
  remark?: string
}

/** `A joint check (Stealth, past the watch): Kaira and Lissa succeed, but Grun fails` */
export function jointCheckOf({ translator, names }: Voice, occasion: string, all: Attempt[]): Said {
  const say = translator.using(PHRASES)
  const named = (some: Attempt[]) => ({
    who: translator.list(some.map(({ who, remark }) => because(names.short(who), remark))),
    n: Math.min(some.length, 2),
  })
  const passed = named(all.filter(({ isPassed }) => isPassed))
  const failed = named(all.filter(({ isPassed }) => !isPassed))
  const isPlain = names.areEveryone(all.flatMap(({ who, remark }) => (remark ? [] : who)))

  function outcome(): string {
    if (failed.n === 0) return isPlain ? say('all') : say('passed', passed)
    if (passed.n === 0) return isPlain ? say('nobody') : say('failed', failed)
    return say('both', { ...failed, passed: say('passed', passed), failed: say('failed', failed) })
  }
  const what = clauses([...new Set([...all.map(({ training }) => training), bare(occasion)])])
  return { words: `${because(say('check'), what)}: ${outcome()}`, hasSums: true }
}
