import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { sum } from '../arithmetic'

const FINEST = 2 ** 30

/** FNV-1a, since the rules can reach no hash of the platform's. */
const hashOf = (text: string): number =>
  Array.from(text).reduce(
    (hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193),
    0x811c9dc5,
  )

/** Choices that a seed decides. */
export class Chance {
  private readonly generator

  constructor(seed: string) {
    this.generator = xoroshiro128plus(hashOf(seed))
    // Its first numbers follow the seed too closely.
    this.generator.jump()
  }

  readonly die = (sides: number): number => uniformInt(this.generator, 1, sides)

  oneIn(sides: number): boolean {
    return this.die(sides) === 1
  }

  pick<Item>(items: readonly Item[], weightOf: (item: Item) => number = () => 1): Item | undefined {
    const weights = items.map(weightOf)
    let left = (this.die(FINEST) / FINEST) * sum(weights)
    return items.find((_, index) => (left -= weights[index] ?? 0) <= 0) ?? items.at(-1)
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, order: this.die(FINEST) }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item)
  }
}

/** Those of the items that score the least. */
export function leastBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  const scores = items.map(scoreOf)
  const least = scores.reduce((a, b) => Math.min(a, b), Infinity)
  return items.filter((_, index) => scores[index] === least)
}
