import type { Entry } from '@api/base/entries'
import type { Phrasebook } from '@wording/base/phrase'
import type { Translator } from '@wording/base/translator'
import { bare } from '@wording/base/voice'

const PHRASES = {
  and: ['{first} and {second}', '{first} и {second}'],
  then: ['{first}, then {second}', '{first}, затем {second}'],
} as const satisfies Phrasebook

export interface Moment {
  at: number
  entry: Entry
}

/** The clock writes what a minute brings before the hex that is reached at it, but it happens there. */
export function withArrivalsFirst<Each extends Moment>(moments: Each[]): Each[] {
  const ordered: Each[] = []
  for (const moment of moments) {
    const { at, entry } = moment
    const isRidden = entry.kind === 'entered' && entry.minutes > 0
    const before = ordered.findLastIndex(
      (each) => !isRidden || each.at !== at || each.entry.kind === 'entered',
    )
    ordered.splice(before + 1, 0, moment)
  }
  return ordered
}

/** Tiredness and the end of an effect come on the way, but are told after the ride, and once. */
export function withLapsesLast(moments: Moment[]): Moment[] {
  const [ordered, lapses] = [[] as Moment[], new Map<string, Moment>()]
  for (const moment of moments) {
    const { entry } = moment
    if (entry.kind === 'tired') lapses.set(entry.who.id, moment)
    else if (entry.kind === 'effectEnded') lapses.set(`${entry.bearer.id}/${entry.name}`, moment)
    else if (entry.kind === 'entered' || entry.kind === 'arrived') ordered.push(moment)
    else {
      // What a rest ends is written before the rest itself.
      const isEnded = (each: Moment) =>
        entry.kind === 'rested' && each.entry.kind === 'effectEnded' && each.at === moment.at
      const due = [...lapses.values()]
      ordered.push(...due.filter((each) => !isEnded(each)), moment, ...due.filter(isEnded))
      lapses.clear()
    }
  }
  return [...ordered, ...lapses.values()]
}

export function subjectOf(entry: Entry): string {
  if ('who' in entry) return typeof entry.who === 'string' ? entry.who : (entry.who.name ?? '')
  return ('hero' in entry && entry.hero) || ''
}

interface Clause {
  text: string
  subject: string
  weight?: string
}

const IS_COMPOUND = /[:;,—]/
/** It is said once for both: "buys a rope and a lamp". A shorter word may be «не» or "is". */
const VERB = /^\p{L}{4,} /u
const HAS_AND = / (and|и) /

/** Two things that one person does in a row share a sentence, if the first is simple. */
export function chained<Each extends Clause>(translator: Translator, clauses: Each[]): Each[] {
  const result: Each[] = []
  for (const clause of clauses) {
    const [{ subject, text, weight }, last] = [clause, result.at(-1)]
    const [first = '', opening] = [last?.text, `${subject} `]
    const isSameActor = subject && last?.subject === subject && last.weight === weight
    const canJoin = [first, text].every((each) => each.startsWith(opening)) && first !== text
    if (isSameActor && canJoin && !IS_COMPOUND.test(first)) {
      const whole = text.slice(opening.length)
      const phrase = HAS_AND.test(first + whole) ? PHRASES.then : PHRASES.and
      const verb = VERB.exec(whole)?.[0]
      const second = verb && first.startsWith(opening + verb) ? whole.slice(verb.length) : whole
      result.splice(-1, 1, {
        ...last,
        subject: '',
        text: translator.say(phrase, { first: bare(first), second }),
      })
    } else result.push(clause)
  }
  return result
}
