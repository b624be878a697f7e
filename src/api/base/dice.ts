import { z } from 'zod'
import type { Expression } from '@rules/dice/expression'
import { oddsOf, OddsTooLargeError, type Odds } from '@rules/dice/odds'
import { NotationError, parseDice, type DiceMistake } from '@rules/dice/parse'
import type { Roll } from '@rules/dice/roll'
import { command, query } from './contract'
import { refuse } from './errors'
import { id, shortText } from './fields'

export function readDice(notation: string): Expression {
  try {
    return parseDice(notation)
  } catch (error) {
    if (!(error instanceof NotationError)) throw error
    return refuse(`dice.${error.mistake}`, { position: error.position })
  }
}

export function readOdds(notation: string): Odds {
  try {
    return oddsOf(readDice(notation))
  } catch (error) {
    if (error instanceof OddsTooLargeError) refuse('oddsTooLarge')
    throw error
  }
}

/** What a `needsRoll` answer says the roll is for. */
export type RollPurpose =
  | 'free'
  | 'event'
  | 'table'
  | 'tableAgain'
  | 'nestedTable'
  | 'rowDice'
  | 'rating'
  | 'reward'
  | 'autoBattle'
  | 'skirmish'
  | 'check'
  | 'forage'
  | 'hunt'
  | 'hit'
  | 'save'
  | 'damage'
  | 'healing'
  | 'stealth'
  | 'notice'
  | 'pool'
  | 'attack'
  | 'defence'
  | 'counter'
  | 'location'
  | 'bleeding'

export const diceApi = {
  'dice.roll': command('Rolls an expression into the chronicle; the key of its dice is `roll`', {
    expression: z.string(),
    label: shortText.default(''),
    secret: z.boolean().default(false),
    /** Writes the result as a line for that hero's player alone. */
    forHeroId: id.optional(),
  }).returns<Roll>(),
  'dice.odds': query('The chance of every total', { expression: z.string() }).returns<Odds>(),
}

export type DiceError =
  'needsRoll' | 'badFace' | 'unusedDice' | 'oddsTooLarge' | `dice.${DiceMistake}`

export interface DiceEntries {
  roll: { label: string; roll: Roll }
}
