import type { FatigueLevel } from '@rules/travel/fatigue'
import type { RestKind } from '@rules/travel/rest'
import type { Phrasebook } from './phrase'

/** What the shared screens and entries must say, and each game says in its own way. */
export type GameTerms = Phrasebook<
  'rating' | 'ratingName' | `fatigue.${FatigueLevel}` | `rest.${RestKind}`
>
