import type { FatigueLevel } from '@rules/travel/fatigue'
import type { RestKind } from '@rules/travel/rest'
import type { Phrasebook } from './phrase'

/** What the shared screens and entries must say, and each game says in its own way. */
export type GameTerms = Phrasebook<
  | 'rating'
  | 'ratingName'
  | 'ratingColumn'
  | `fatigue.${FatigueLevel}`
  | `rest.${RestKind}`
  | 'ratingUpTo'
  | 'ratingAtLeast'
  | 'ratingAtMost'
  | 'highestRating'
  | 'ringRating'
  | 'changeRating'
  | 'squadStrength'
  | 'strengthAgainstRating'
  | 'tableDie'
  | 'hint.noZones'
  | 'hint.hexInNoZone'
  | 'hint.routeInNoZone'
  | 'hint.exhausted'
  | 'hint.cancelledEncounter'
  | 'hint.foeFiles'
>
