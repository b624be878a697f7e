import type { Handful } from '@api/kaminohikari/rolls'
import type { Damage } from '@api/kaminohikari/wounds'
import { WEIGHTS, type FreeRoll, type PlayerMove } from '@main/engine/intent'
import { DAMAGE, weightIf } from '@main/story/inbox/weighing'
import { POOL_DIE } from '@rules/kaminohikari/pool'
import { INTENT_PHRASES } from '@wording/kaminohikari/intent'
import { damageRollOf } from '../effect/damage'

const LOCATION = /(?<!\p{L})(?:локаци|зон[аеу]|куда|мест[оа]|част[ьи] тела|location)/u
const RAISES =
  /(\d|одн|один|дв[аеу]|тр[ие]|one|two|three|(?<!\p{L})a)\p{L}* (?:подъем|raise)|(?:подъем|raise)\p{L}*:? ?(\d)|с подъемом/u
const COUNTS: [RegExp, number][] = [
  [/^(?:дв|two)/, 2],
  [/^(?:тр|three)/, 3],
]

export const isPool = ({ dice, words }: FreeRoll): boolean =>
  dice.every(({ sides }) => (sides ?? POOL_DIE) === POOL_DIE) &&
  !words.saying(DAMAGE) &&
  !words.saying(LOCATION)

export const weightOfPool = ({ dice }: FreeRoll, hand: Pick<Handful, 'dice'>): number =>
  weightIf(dice.length === hand.dice.value, WEIGHTS.figure)

/** The rolls for a blow's damage and place, which follow it before the next pool. */
export function rollsAfter({ rolls }: PlayerMove, pool: FreeRoll | undefined) {
  const later = rolls.slice(pool ? rolls.indexOf(pool) + 1 : 0)
  const end = later.findIndex(isPool)
  const own = later.slice(0, end < 0 ? undefined : end)
  const location = own.find(({ words }) => words.saying(LOCATION))
  return { damage: own.find((roll) => roll !== location), location }
}

export const rollOfDamage = (damage: Damage | null) => damage && damageRollOf(damage)

/** Those that the roll's comment declares or, for a post's only pool, its text. */
export function raisesOf(move: PlayerMove, roll: FreeRoll | undefined): number {
  const isAlone = move.rolls.filter(isPool).length <= 1
  const mention = roll?.words.saying(RAISES) ?? (isAlone ? move.words.saying(RAISES) : undefined)
  if (!mention || mention.isDenied) return 0
  const [, before, after] = RAISES.exec(mention.sentence.slice(mention.offset)) ?? []
  const count = before ?? after ?? ''
  return /\d/.test(count) ? Number(count) : (COUNTS.find(([word]) => word.test(count))?.[1] ?? 1)
}

export function successesNote({ translator }: PlayerMove, roll: FreeRoll, hand: Handful): string {
  const faces = roll.dice
    .slice(0, hand.dice.value)
    .flatMap((die) => die.faces.slice(0, hand.explodes ? undefined : 1))
  return translator.say(INTENT_PHRASES.successes, {
    n: faces.filter((face) => face > hand.face).length,
  })
}
