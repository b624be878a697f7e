import { z } from 'zod'
import { heroSheet } from '@api/gekokujo/packed-sheet'
import { characterSheet } from '@api/kaminohikari/packed-sheet'

/** A sheet apart from any campaign: no ids, and nothing of how its hero is doing. */
export const sheet = z.discriminatedUnion('game', [heroSheet, characterSheet])
