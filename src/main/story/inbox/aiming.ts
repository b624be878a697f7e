import { WEIGHTS, type Mention, type PlayerMove } from '@main/engine/intent'
import { shortNameOf } from '@wording/base/short-name'

export interface Aimed<Target> {
  target: Target
  mention: Mention | undefined
  /** How far it is behind the likeliest target, in the weights of a guess. */
  lag: number
}

const NUMBER = /\s*[#№]?\d+$/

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
    const whole = find(target.name, 'naming')
    const loose = [find(kind, 'naming'), find(shortNameOf(kind), 'naming'), find(kind, 'hinting')]
    const found = whole.isNamed ? whole : loose.find(({ isNamed }) => isNamed)
    const hexes = hexesTo(target)
    const byName = whole.isNamed ? WEIGHTS.comment : found ? WEIGHTS.text : 0
    const score = byName + (hexes <= 1 && !whole.isNamed ? WEIGHTS.doubt : 0)
    return { target, mention: found?.mention, hexes, score }
  })
  const best = Math.max(0, ...scored.map(({ score }) => score))
  return scored
    .sort((a, b) => b.score - a.score || a.hexes - b.hexes)
    .map(({ target, mention, score }) => ({ target, mention, lag: best - score }))
}
