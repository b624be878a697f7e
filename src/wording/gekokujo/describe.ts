import type { Bid, LineView } from '@api/gekokujo/auto-battle'
import type { CheckResult, Figure } from '@api/gekokujo/rolls'
import { notationOf } from '@rules/gekokujo/bonuses'
import { bonusesOf, type ItemDetails, type Mass } from '@rules/gekokujo/item'
import type { Reserve } from '@rules/gekokujo/resources'
import { STATS, type Bonus } from '@rules/gekokujo/stats'
import type { Phrasebook } from '@wording/base/phrase'
import type { Translator } from '@wording/base/translator'

const PHRASES = {
  against: ['{sum} against {difficulty}, {degree}', '{sum} против {difficulty}, {degree}'],
  'bid.roll': ['a roll', 'бросок'],
  'bid.hp': ['pays in hit points', 'плата очками здоровья'],
  'bid.mythic': ['a mythic charge', 'мифический заряд'],
  'bid.pass': ['passes', 'пас'],
  halved: ['{dice}, halved', '{dice}, вдвое меньше'],
} as const satisfies Phrasebook

/** `14 + 3 − 1 = 16` */
export function sumOf(
  translator: Translator,
  { value, terms }: Pick<Figure, 'value'> & { terms: { value: number }[] },
): string {
  const parts = terms.map((term, index) =>
    index === 0
      ? translator.number(term.value)
      : `${term.value < 0 ? '−' : '+'} ${translator.number(Math.abs(term.value))}`,
  )
  return parts.length > 1
    ? `${parts.join(' ')} = ${translator.number(value)}`
    : translator.number(value)
}

export function describeCheck(translator: Translator, result: CheckResult): string {
  const text = translator.say(PHRASES.against, {
    sum: sumOf(translator, result.total),
    difficulty: result.difficulty,
    degree: translator.word(`degree.${result.degree}`),
  })
  const how =
    result.face === null
      ? translator.word('source.takingHalf').toLowerCase()
      : translator.dice('d20')
  return `${how}: ${text}`
}

export const describeBid = (translator: Translator, bid: Bid, name: string): string =>
  'id' in bid || bid.kind === 'other'
    ? translator.word('quoted', { text: name })
    : translator.say(PHRASES[`bid.${bid.kind}`])

/** What a line of an auto-battle offered, and what it cost. */
export function describeLine(translator: Translator, line: LineView, rating: number): string {
  const { payment, roll, damage } = line
  const parts = [describeBid(translator, line.bid, line.name)]
  if (roll && payment.kind === 'roll') {
    parts[0] = translator.say(PHRASES.against, {
      sum: sumOf(translator, {
        value: roll.total,
        terms: [{ value: payment.face }, { value: roll.level }, ...(payment.effects ?? [])],
      }),
      difficulty: rating,
      degree: translator.word(`degree.${roll.degree}`),
    })
  }
  if ('level' in payment && payment.level !== null) {
    parts.push(translator.word('level', { n: payment.level }))
  }
  for (const { name, hp } of damage) {
    parts.push(`${damage.length > 1 ? `${name} ` : ''}${translator.word('hp', { n: -hp })}`)
  }
  if (roll?.fatigueGained) {
    parts.push(
      `${translator.word('source.fatigue').toLowerCase()} ${translator.signed(roll.fatigueGained)}`,
    )
  }
  return parts.join(', ')
}

export function reserveName(
  translator: Translator,
  reserve: Pick<Reserve, 'kind' | 'name' | 'level'>,
) {
  if (reserve.kind === 'casts') return translator.word('casts', { n: reserve.level ?? 0 })
  return reserve.kind === 'mythic' ? translator.word('mythicCharges') : reserve.name
}

function describeBonus(translator: Translator, { stat, value, skill, dice }: Bonus): string {
  const short = STATS.find((each) => each === stat)
  const name = translator.word(short ? `short.${short}` : `source.${stat}`)
  const rolled = dice && translator.dice(dice.startsWith('-') ? dice : `+${dice}`)
  const amounts = [(value !== 0 || !dice) && translator.signed(value), rolled].filter(Boolean)
  return amounts.map((amount) => `${amount} ${name}${skill ? ` (${skill})` : ''}`).join(', ')
}

export const describeBonuses = (translator: Translator, bonuses: Bonus[]): string =>
  bonuses.map((bonus) => describeBonus(translator, bonus)).join(', ')

export const describeMass = (translator: Translator, mass: Mass): string =>
  typeof mass === 'number' ? translator.number(mass) : translator.word(`mass.${mass}`)

export const describeDice = (translator: Translator, item: Pick<ItemDetails, 'dice' | 'bonuses'>) =>
  translator.dice(notationOf(item))

/** All that an item does as it is now, damage to it included. */
export function characteristicOf(translator: Translator, item: ItemDetails): string {
  const dice = describeDice(translator, item)
  return [
    dice && item.condition === 'damaged' ? translator.say(PHRASES.halved, { dice }) : dice,
    describeBonuses(translator, bonusesOf(item)),
    item.characteristic,
    ...item.properties,
  ]
    .filter(Boolean)
    .join(', ')
}

/** An item as the game's players write it: five fields, then its special properties. */
export function itemRecord(translator: Translator, item: ItemDetails): string {
  const fields = [
    item.level === null
      ? item.name
      : `${item.name} (${translator.word('level', { n: item.level })})`,
    translator.word(`itemType.${item.type}`),
    characteristicOf(translator, item) || '—',
    translator.number(item.durability),
    describeMass(translator, item.mass),
  ]
  const enchantments = item.enchantments
    .filter(({ dispelled }) => !dispelled)
    .map(({ spell, level, effect }) =>
      [`${spell} (${translator.word('level', { n: level })})`, effect].filter(Boolean).join(': '),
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
