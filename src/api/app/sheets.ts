import { z } from 'zod'
import { heroSheet } from '@api/gekokujo/packed-sheet'
import { characterSheet } from '@api/kaminohikari/packed-sheet'
import type { System } from '@rules/systems'

const SHEETS = { gekokujo: heroSheet, kaminohikari: characterSheet } satisfies {
  [Game in System]: z.ZodType<{ game: Game; name: string; note: string }>
}
type Schema = (typeof SHEETS)[System]

/** A sheet apart from any campaign: no ids, and nothing of how its hero is doing. */
export const sheet = z.discriminatedUnion('game', Object.values(SHEETS) as [Schema, ...Schema[]])
