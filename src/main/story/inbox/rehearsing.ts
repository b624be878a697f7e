import { failureOf, Refusal, type Failure } from '@api/base/errors'
import type { RollReason } from '@api/story/history'
import type { Deed, KeptRoll } from '@api/story/inbox'
import { bonusOf } from '@formats/forum/roll-working'
import { rehearsal, type Dice, type View } from '@main/engine/context'
import { dealerOf } from '@main/engine/thrown-dice'
import { chronicle } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { makeNotation, termsOf, type Expression } from '@rules/dice/expression'
import { rollDice } from '@rules/dice/roll'
import { describeEntry } from '@wording/base/entries'
import type { Translator } from '@wording/base/translator'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { playDeed } from './carrying-out'

/** The deed has come to a die that nobody has thrown yet. */
class Undecided extends Error {}

const undecided = (): never => {
  throw new Undecided()
}

const isOfOtherDice = ({ dice }: KeptRoll, expression: Expression) =>
  dice.some(
    ({ sides }) => sides !== null && termsOf(expression).every((term) => term.sides !== sides),
  )

/** A rehearsal may stop at a die that is not thrown yet, so a roll for damage is checked apart. */
export function otherDiceOf(translator: Translator, roll: KeptRoll, expression: Expression) {
  const found = translator.dice(roll.notation.toLowerCase())
  const wanted = translator.dice(makeNotation(expression))
  return isOfOtherDice(roll, expression)
    ? [translator.say(INBOX_PHRASES.otherDice, { found, wanted })]
    : []
}

function misfitsOf(
  translator: Translator,
  roll: KeptRoll,
  expression: Expression,
  reason: RollReason,
) {
  if (isOfOtherDice(roll, expression)) return otherDiceOf(translator, roll, expression)
  const say = translator.using(INBOX_PHRASES)
  const [terms, bonus] = [termsOf(expression), reason.bonus ?? bonusOf(expression)]
  const counts = { found: roll.dice.length, wanted: sum(terms.map(({ count }) => count)) }
  const isUnexploded = terms.some(
    ({ sides, explodes }) =>
      explodes && roll.dice.slice(0, counts.wanted).some(({ faces }) => faces.at(-1) === sides),
  )
  const bonuses = { found: translator.signed(roll.bonus), wanted: translator.signed(bonus) }
  return [
    roll.isTotalOnly && say('totalOnly', { total: roll.total }),
    // A bare die leaves the adding to the GM.
    roll.bonus !== 0 && roll.bonus !== bonus && say('otherBonus', bonuses),
    counts.found > counts.wanted && say('tooManyDice', counts),
    counts.found < counts.wanted && say('tooFewDice', counts),
    isUnexploded && say('unexploded'),
  ].flatMap((warning) => warning || [])
}

export interface Rehearsed {
  /** Empty while some die is left to throw. */
  outcome: string[]
  warnings: string[]
  obstacle: Failure | null
}

/** Plays a deed in memory, as far as the player's own dice take it. */
export function rehearseDeed(
  view: View,
  translator: Translator,
  deed: Deed,
  rolls: Map<string, KeptRoll>,
): Rehearsed {
  const [warnings, rolled] = [[] as string[], new Set<string>()]
  const dice: Dice = {
    provide: () => undefined,
    wasTyped: (key) => rolled.has(key),
    world: undecided,
    own(key, expression, reason) {
      const roll = rolls.get(key) ?? undecided()
      const dealer = dealerOf(roll.dice, expression)
      rolled.add(key)
      warnings.push(...misfitsOf(translator, roll, expression, reason))
      return rollDice(expression, (sides) => {
        const face = dealer.next(sides) ?? undecided()
        dealer.shown(face, sides)
        return face
      })
    },
  }
  const context = { ...rehearsal(view), dice }
  try {
    const outcome = playDeed(context, deed).entryIds.flatMap((id) => {
      const line = context.rows.find(chronicle, id)
      return line ? describeEntry(translator, line.entry) : []
    })
    if (rolls.size > 0 && rolled.size === 0)
      warnings.push(translator.say(INBOX_PHRASES.rollNotNeeded))
    return { outcome, warnings, obstacle: null }
  } catch (error) {
    if (error instanceof Undecided) return { outcome: [], warnings, obstacle: null }
    if (error instanceof Refusal) return { outcome: [], warnings, obstacle: failureOf(error) }
    throw error
  }
}
