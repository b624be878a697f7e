import { headOf } from '@main/base/namesake'
import { WEIGHTS, type Mention, type PlayerMove } from '@main/engine/intent'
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

/**
 * Whom a post may be aimed at, the likeliest first. «Гуль 2» is named by those words, and less
 * surely by «гуля»; with nobody named, a lone neighbour is meant.
 */
export function aimAmong<Target extends { name: string }>(
  { words, rolls }: PlayerMove,
  targets: Target[],
  hexesTo: (target: Target) => number,
): Aimed<Target>[] {
  const find = (name: string, how: 'naming' | 'hinting') => ({
    mention: words[how](name),
    isNamed: [words, ...rolls.map((roll) => roll.words)].some((each) => each[how](name)),
  })
  const scored = targets.map((target) => {
    const kind = target.name.replace(NUMBER, '')
    const whole = namesOf(target.name)
      .map((name) => find(name, 'naming'))
      .find(({ isNamed }) => isNamed)
    const loose = [find(kind, 'naming'), find(shortNameOf(kind), 'naming'), find(kind, 'hinting')]
    const found = whole ?? loose.find(({ isNamed }) => isNamed)
    const hexes = hexesTo(target)
    const byName = whole ? WEIGHTS.comment : found ? WEIGHTS.text : 0
    const score = byName + (hexes <= 1 && !whole ? WEIGHTS.doubt : 0)
    return { target, mention: found?.mention, hexes, score }
  })
  const best = Math.max(0, ...scored.map(({ score }) => score))
  return scored
    .sort((a, b) => b.score - a.score || a.hexes - b.hexes)
    .map(({ target, mention, score }) => ({ target, mention, lag: best - score }))
}
