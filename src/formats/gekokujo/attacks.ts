import { INLINE_DICE } from '@rules/dice/inline'
import { BLANK_MOVE, UNSKILLED, type OwnMove } from '@rules/gekokujo/fighter'
import type { Translator } from '@wording/base/translator'
import { DASH, readWhole } from '../text/words'

const TO_HIT = new RegExp(`(?:^|[ (])((?:\\+|${DASH})\\d{1,3})(?![\\d\\p{L}])`, 'u')

/** Stands for the bonus of what needs no roll to hit. */
const NO_ROLL = '(–)'

/** `Claws +5 1d6+2`, in any order; `undefined` if it has neither a bonus nor dice. */
export function readAttack(text: string): OwnMove | undefined {
  const plain = text.replace(/(?<=\d)д(?=\d)/gi, 'к').replace(/([dк]\d+) ?([-+−]) (?=\d)/gi, '$1$2')
  const [dice = ''] = plain.match(INLINE_DICE) ?? []
  const rest = plain.replace(dice, ' ')
  const [bonus = '', digits = ''] = TO_HIT.exec(rest) ?? []
  const needsNoRoll = rest.includes(NO_ROLL)
  if (!dice && !bonus && !needsNoRoll) return undefined
  const name = rest
    .replace(bonus, ' ')
    .replace(NO_ROLL, ' ')
    .replace(/[\s,:()/]+/g, ' ')
    .trim()
  const attack = needsNoRoll ? null : { ...UNSKILLED, modifier: readWhole(digits) ?? 0 }
  return {
    ...BLANK_MOVE,
    name,
    attack,
    dice: dice.replace(/к/gi, 'd').replace('−', '-').toLowerCase(),
    uses: null,
  }
}

export function writeAttack(
  translator: Translator,
  { name, attack, dice }: Pick<OwnMove, 'name' | 'dice'> & Partial<OwnMove>,
): string {
  const bonus = attack
    ? `${attack.modifier < 0 ? '' : '+'}${attack.modifier}`
    : attack === null && NO_ROLL
  return [name, bonus, translator.dice(dice)].filter(Boolean).join(' ')
}
