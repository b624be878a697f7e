import { headOf } from '@main/base/namesake'
import {
  WEIGHTS,
  type FreeRoll,
  type Mention,
  type PlayerMove,
  type Words,
} from '@main/engine/intent'
import { shortNameOf } from '@wording/base/short-name'

export interface Aimed<Target> {
  target: Target
  mention: Mention | undefined
  /** How far it is behind the likeliest target, in the weights of a guess. */
  lag: number
}

const NUMBER = /\s*[#№]?(\d+)$/
const ORDINALS = [
  'первый второй третий четвертый пятый шестой седьмой восьмой девятый десятый',
  'first second third fourth fifth sixth seventh eighth ninth tenth',
].map((words) => words.split(' '))

/** «Беглый пикинёр 5» is also «пикинёр 5» and «пятый пикинёр». */
function namesOf(name: string): string[] {
  const number = Number(NUMBER.exec(name)?.[1])
  if (!number) return [name]
  const kind = name.replace(NUMBER, '')
  const head = headOf(kind) ?? kind
  const ordinals = ORDINALS.flatMap((words) => words[number - 1] ?? [])
  return [
    name,
    `${head} ${number}`,
    ...ordinals.flatMap((nth) => [`${nth} ${kind}`, `${nth} ${head}`]),
  ]
}

/** The number counts blows, as in «бью гуля 2 раза» and «бью гуля, 2 атаки». */
const COUNTED =
  /^(?:-?(?:мя|й|ой|х))?(?: ?[xх×](?!\p{L})| (?:раза?|удар(?:а|ов)?|атак[аи]?|действи\p{L}|выстрел(?:а|ов)?|стрел[аы]?|подъем\p{L}*|ур|уровня|урона|оз|хп|гекс\p{L}*|шаг\p{L}*|\p{L}+[ая]ми|times?|attacks?|hits?|blows?|strikes?|arrows?|raises?|damage|hex(?:es)?)(?!\p{L}))/u
const isOneName = ({ text, after }: Mention) => !/[,;:(+]/.test(text) && !COUNTED.test(after)
const ASIDE = /(?<!\p{L})(?:от|мимо|из-за|кроме|from|past|except)(?: the)?(?: \p{L}+ого)? $/u
const isAside = ({ before, after, isDenied }: Mention) =>
  isDenied || ASIDE.test(before) || /^ \d+ (?:пока )?не тро/.test(after)
const OTHER = /(?<!\p{L})(?:друго(?:го|му)|следующе(?:го|му)|the other|the next)(?!\p{L})/u

/** «Рублю второго», where his kind goes without saying. */
function byOrdinal(words: Words, name: string): Mention | undefined {
  const nth = ORDINALS[0]?.[Number(NUMBER.exec(name)?.[1]) - 1]
  const isAlone = ({ text, after }: Mention) =>
    /(?:го|му)$/.test(text) && /^(?:$|[,;:]| и | \p{L}+(?:ом|ем|ой)(?!\p{L}))/u.test(after)
  return nth ? words.naming(nth, isAlone) : undefined
}

function namedIn(words: Words, name: string) {
  const kind = name.replace(NUMBER, '')
  const isMeant = (mention: Mention) => !isAside(mention)
  const whole =
    namesOf(name)
      .map((each) => words.naming(each, (it) => isMeant(it) && (kind === name || isOneName(it))))
      .find(Boolean) ?? byOrdinal(words, name)
  const loose =
    words.naming(kind, isMeant) ??
    words.naming(shortNameOf(kind), isMeant) ??
    words.hinting(kind, isMeant)
  return { kind, whole: words.saying(OTHER) ? undefined : whole, mention: whole ?? loose }
}

/**
 * Whom a post may be aimed at, the likeliest first. «Гуль 2» is named by those words, and less
 * surely by «гуля»; with nobody named, a lone neighbour is meant. A roll's own comment comes first.
 */
export function aimAmong<Target extends { name: string }>(
  { words, rolls }: PlayerMove,
  targets: Target[],
  hexesTo: (target: Target) => number,
  roll?: FreeRoll,
): Aimed<Target>[] {
  const readings = [
    ...(roll ? [roll.words, words] : [words]),
    ...rolls.map((each) => each.words),
  ].map((text) => targets.map((target) => ({ target, text, ...namedIn(text, target.name) })))
  const reading =
    readings.find((all) => all.some(({ whole }) => whole) && isWithin(all, readings)) ??
    readings.find((all) => all.some(({ mention }) => mention)) ??
    readings[0] ??
    []
  const wholes = reading.filter(({ whole }) => whole)
  const kinds = new Set(reading.flatMap(({ mention }) => mention?.from ?? []))
  const scored = reading.map(({ target, text, kind, whole, mention }) => {
    const isOutnamed = wholes.some((other) => other.kind === kind || overlap(other.whole, mention))
    const byName = whole || (mention && !isOutnamed) ? WEIGHTS.comment : mention ? WEIGHTS.text : 0
    const hexes = hexesTo(target)
    const isUnsaid = wholes.length === 0 && kinds.size <= 1 && !words.saying(OTHER)
    const isNeighbour = hexes <= 1 && isUnsaid && !words.naming(target.name, isAside)
    const score = byName + (isNeighbour ? WEIGHTS.doubt : 0)
    return { target, mention: text === words ? mention : undefined, hexes, score }
  })
  const best = Math.max(0, ...scored.map(({ score }) => score))
  return scored
    .sort((a, b) => b.score - a.score || a.hexes - b.hexes)
    .map(({ target, mention, score }) => ({ target, mention, lag: best - score }))
}

const overlap = (one: Mention | undefined, other: Mention | undefined) =>
  one !== undefined && other !== undefined && one.from < other.to && other.from < one.to

type Reading = ReturnType<typeof namedIn>[]

/** A later text may say which of a kind is meant, but not turn the blow on another kind. */
function isWithin(reading: Reading, all: Reading[]): boolean {
  const first = all.find((each) => each.some(({ mention }) => mention))
  return reading.some(({ whole }, index) => whole && first?.[index]?.mention)
}
