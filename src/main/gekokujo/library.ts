import { z } from 'zod'
import { statBlockChanges } from '@api/gekokujo/move'
import type { Library } from '@formats/library'

const STATS = [
  'maxHp',
  'evasion',
  'physicalResistance',
  'magicResistance',
  'initiative',
  'perception',
] as const

const figures = z.strictObject({
  /** By default, its rating. */
  level: z.int().optional(),
  stats: z.array(z.int()).length(STATS.length),
  moves: z.array(z.looseObject({ attack: z.int().optional() })).min(1),
})

export const library: Library = {
  files: import.meta.glob<string>('../../../resources/library/gekokujo/*.yaml', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),

  figuresOf(written, { rating }) {
    const { level = rating, stats, moves } = figures.parse(written)
    const block = statBlockChanges.parse({
      level,
      stats: Object.fromEntries(STATS.map((stat, index) => [stat, stats[index]])),
      moves: moves.map(({ attack: modifier, ...move }) => ({
        ...move,
        attack: modifier === undefined ? null : { modifier },
      })),
    })
    return { block }
  },
}
