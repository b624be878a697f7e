import { INLINE_DICE } from '@rules/dice/inline'
import type { Translator } from '@wording/base/translator'
import { DASH, readWhole } from '../text/words'
import type { Fields } from './fields'

export interface Attack {
  name: string
  dice: string
  /** `null` where it needs no roll to hit; absent in a game that has no such bonus. */
  attack?: { modifier: number } | null
}

const TO_HIT = new RegExp(`(?:^|[ (])((?:\\+|${DASH})\\d{1,3})(?![\\d\\p{L}])`, 'u')

/** Stands for the bonus of what needs no roll to hit. */
const NO_ROLL = '(–)'

/** A name in quotes may hold anything; a quote within it is doubled. */
const QUOTED = /^"((?:[^"]|""){1,400})"/
const LISTED = new RegExp(` *${QUOTED.source.slice(1)}[^;\\n]*|[^;\\n]+`, 'g')

/** `Claws +5 1d6+2`, in any order; `undefined` if it has neither a bonus nor dice. */
function readAttack(text: string): Attack | undefined {
  const [quoted = '', inQuotes = ''] = QUOTED.exec(text) ?? []
  const plain = text
    .slice(quoted.length)
    .replace(/(?<=\d)д(?=\d)/gi, 'к')
    .replace(/([dк]\d+) ?([-+−]) (?=\d)/gi, '$1$2')
  const [dice = ''] = plain.match(INLINE_DICE) ?? []
  const rest = plain.replace(dice, ' ')
  const [bonus = '', digits = ''] = TO_HIT.exec(rest) ?? []
  const needsNoRoll = rest.includes(NO_ROLL)
  if (!dice && !bonus && !needsNoRoll) return undefined
  const name = rest
    .replace(/^\d ?[×x]? (?=\p{L})/u, '')
    .replace(bonus, ' ')
    .replace(NO_ROLL, ' ')
    .replace(/[\s,:()/]+/g, ' ')
    .trim()
  const attack = needsNoRoll ? null : { modifier: readWhole(digits) ?? 0 }
  return {
    name: `${inQuotes.replaceAll('""', '"')} ${name}`.trim(),
    attack,
    dice: dice.replace(/к/gi, 'd').replace('−', '-').toLowerCase(),
  }
}

/** The attacks of a row, from its list or from its columns of bonus and damage. */
export function attacksIn(fields: Fields): Attack[] {
  const toHit = fields.read('toHit', readWhole)
  const damage = fields.read('damage', (text) => (readAttack(text)?.dice ? text : undefined))
  const beside = [toHit === undefined ? '' : `${toHit < 0 ? '' : '+'}${toHit}`, damage ?? ''].join(
    ' ',
  )
  const listed = fields.read('attacks', (text) => {
    const moves = (text.match(LISTED) ?? []).map((each) =>
      readAttack(`${each.trim().replace(/^\d+$/, '+$&')} ${beside}`),
    )
    return moves.every((each) => each !== undefined) ? moves : undefined
  })
  return (listed ?? [readAttack(beside) ?? []].flat()).map((move) => ({
    ...move,
    name: move.name || move.dice || '—',
  }))
}

export function writeAttack(translator: Translator, { name, attack, dice }: Attack): string {
  const bonus = attack
    ? `${attack.modifier < 0 ? '' : '+'}${attack.modifier}`
    : attack === null && NO_ROLL
  const written = (called: string) =>
    [called, bonus, translator.dice(dice)].filter(Boolean).join(' ')
  const readsBack = !/[;"]/.test(name) && readAttack(written(name))?.name === name
  return written(readsBack ? name : `"${name.replaceAll('"', '""')}"`)
}
