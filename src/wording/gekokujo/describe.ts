import type { Bid, LineView } from '@api/auto-battle'
import type { CheckResult, Figure } from '@api/check'
import type { Term } from '@rules/explained'
import { bonusesOf, type ItemDetails, type Mass } from '@rules/gekokujo/item'
import type { Reserve } from '@rules/gekokujo/resources'
import type { Bonus, Source } from '@rules/gekokujo/stats'
import type { Phrasebook } from '../phrase'
import type { Voice } from '../voice'
import type { Source as CharacterSource } from '@rules/kaminohikari/character'

const PHRASES = {
  against: ['{sum} against {difficulty}, {degree}', '{sum} против {difficulty}, {degree}'],
  'bid.roll': ['a roll', 'бросок'],
  'bid.hp': ['pays in hit points', 'плата очками здоровья'],
  'bid.mythic': ['a mythic charge', 'мифический заряд'],
  'bid.pass': ['passes', 'пас'],
  halved: ['{dice}, halved', '{dice}, вдвое меньше'],
} as const satisfies Phrasebook

export function termName(voice: Voice, { source, name }: Term<Source | CharacterSource>): string {
  const kind = voice.word(`source.${source}`)
  if (!name) return kind
  return source === 'override' ? `${kind}: ${name}` : name
}

/** `14 + 3 − 1 = 16` */
export function sumOf(
  voice: Voice,
  { value, terms }: Pick<Figure, 'value'> & { terms: { value: number }[] },
): string {
  const parts = terms.map((term, index) =>
    index === 0
      ? voice.number(term.value)
      : `${term.value < 0 ? '−' : '+'} ${voice.number(Math.abs(term.value))}`,
  )
  return parts.length > 1 ? `${parts.join(' ')} = ${voice.number(value)}` : voice.number(value)
}

export function describeCheck(voice: Voice, result: CheckResult): string {
  const text = voice.say(PHRASES.against, {
    sum: sumOf(voice, result.total),
    difficulty: result.difficulty,
    degree: voice.word(`degree.${result.degree}`),
  })
  const how =
    result.face === null ? voice.word('source.takingHalf').toLowerCase() : voice.dice('d20')
  return `${how}: ${text}`
}

export const describeBid = (voice: Voice, bid: Bid, name: string): string =>
  'id' in bid || bid.kind === 'other'
    ? voice.word('quoted', { text: name })
    : voice.say(PHRASES[`bid.${bid.kind}`])

/** What a line of an auto-battle offered, and what it cost. */
export function describeLine(voice: Voice, line: LineView, rating: number): string {
  const { payment, roll, damage } = line
  const parts = [describeBid(voice, line.bid, line.name)]
  if (roll && payment.kind === 'roll') {
    parts[0] = voice.say(PHRASES.against, {
      sum: `${payment.face} + ${roll.level} = ${roll.total}`,
      difficulty: rating,
      degree: voice.word(`degree.${roll.degree}`),
    })
  }
  if ('level' in payment && payment.level !== null) {
    parts.push(voice.word('level', { n: payment.level }))
  }
  for (const { name, hp } of damage) {
    parts.push(`${damage.length > 1 ? `${name} ` : ''}${voice.word('hp', { n: -hp })}`)
  }
  if (roll?.fatigueGained) {
    parts.push(`${voice.word('source.fatigue').toLowerCase()} ${voice.signed(roll.fatigueGained)}`)
  }
  return parts.join(', ')
}

export function reserveName(voice: Voice, reserve: Pick<Reserve, 'kind' | 'name' | 'level'>) {
  if (reserve.kind === 'casts') return voice.word('casts', { n: reserve.level ?? 0 })
  return reserve.kind === 'mythic' ? voice.word('mythicCharges') : reserve.name
}

export const describeBonuses = (voice: Voice, bonuses: Bonus[]): string =>
  bonuses
    .map(({ stat, value }) => `${voice.signed(value)} ${voice.word(`short.${stat}`)}`)
    .join(', ')

export const describeMass = (voice: Voice, mass: Mass): string =>
  typeof mass === 'number' ? voice.number(mass) : voice.word(`mass.${mass}`)

/** Equal dice are counted together, largest first: `2d6+1d4`. */
export function describeDice(voice: Voice, dice: number[]): string {
  const bySides = Map.groupBy(
    dice.toSorted((a, b) => b - a),
    (sides) => sides,
  )
  return voice.dice([...bySides].map(([sides, { length }]) => `${length}d${sides}`).join('+'))
}

/** All that an item does as it is now, damage to it included. */
export function characteristicOf(voice: Voice, item: ItemDetails): string {
  const dice = describeDice(voice, item.dice)
  return [
    dice && item.condition === 'damaged' ? voice.say(PHRASES.halved, { dice }) : dice,
    describeBonuses(voice, bonusesOf(item)),
    item.characteristic,
    ...item.properties,
  ]
    .filter(Boolean)
    .join(', ')
}

/** An item as the game's players write it: five fields, then its special properties. */
export function itemRecord(voice: Voice, item: ItemDetails): string {
  const fields = [
    item.level === null ? item.name : `${item.name} (${voice.word('level', { n: item.level })})`,
    voice.word(`itemType.${item.type}`),
    characteristicOf(voice, item) || '—',
    voice.number(item.durability),
    describeMass(voice, item.mass),
  ]
  const enchantments = item.enchantments
    .filter(({ dispelled }) => !dispelled)
    .map(({ spell, level, effect }) =>
      [`${spell} (${voice.word('level', { n: level })})`, effect].filter(Boolean).join(': '),
    )
  return [
    fields.join(' / '),
    item.description,
    item.penalty,
    ...enchantments,
    item.artifact?.powers,
  ]
    .filter(Boolean)
    .join('\n')
}
