import { readDamageDice } from '@rules/dice/damage-dice'
import { isNotation } from '@rules/dice/parse'
import { ITEM_TYPES, type ItemType, type Mass } from '@rules/gekokujo/item'
import { ROLL_TARGETS, STATS, type Bonus, type Stat } from '@rules/gekokujo/stats'
import { GEKOKUJO_WORDS } from '@wording/gekokujo/words'
import { readSigned } from '../sheet/figures'
import { isBlank, lexicon, readNumber, simplify } from '../text/words'

const STAT_SYNONYMS: Partial<Record<Stat, string[]>> = {
  dexterity: ['лвк', 'ловк'],
  endurance: ['constitution', 'con', 'телосложение', 'тел', 'вынос'],
  intellect: ['intelligence'],
  wisdom: ['муд', 'мудр'],
  charisma: ['хрз'],
  evasion: ['ac', 'кд', 'уклон'],
  maxHp: ['health', 'hit points', 'хп', 'хиты', 'здоровье'],
  physicalResistance: ['физ сопр'],
  magicResistance: ['маг сопр'],
}

export const statNamed = lexicon(STATS, (stat) => [
  GEKOKUJO_WORDS[`source.${stat}`],
  GEKOKUJO_WORDS[`short.${stat}`],
  ...(STAT_SYNONYMS[stat] ?? []),
])

const TYPE_STEMS: [ItemType, RegExp][] = [
  ['heavyArmour', /heavy armou?r|тяжел.* (доспех|брон)|латы/],
  ['mediumArmour', /medium armou?r|средн.* (доспех|брон)/],
  ['lightArmour', /light armou?r|легк.* (доспех|брон)/],
  [
    'weapon',
    /weapon|sword|bow\b|axe|dagger|spear|оружие|меч|лук|топор|кинжал|копье|арбалет|посох|молот/,
  ],
  ['consumable', /potion|scroll|зелье|свиток|эликсир|расходн/],
  ['boots', /сапог|ботин/],
]

const typeNamed = lexicon(ITEM_TYPES, (type) => [GEKOKUJO_WORDS[`itemType.${type}`]])

export const readItemType = (text: string): ItemType | undefined =>
  isBlank(text)
    ? 'other'
    : (typeNamed(text) ?? TYPE_STEMS.find(([, stem]) => stem.test(simplify(text)))?.[0])

export function readMass(text: string): Mass | undefined {
  const word = simplify(text)
  if (isBlank(text) || /^(без массы|massless)$/.test(word)) return 'none'
  if (/^(л|l|light|легк\p{L}*)$/u.test(word)) return 'light'
  const units = readNumber(text.replace(/^(масса|mass):? ?/i, ''))
  return units !== undefined && units >= 0 && Math.abs(units * 10 - Math.round(units * 10)) < 1e-9
    ? units
    : undefined
}

const OF_ROLLS = [...ROLL_TARGETS, 'actions', 'eachRound'] as const
const rollNamed = lexicon(OF_ROLLS, (target) => [
  GEKOKUJO_WORDS[`source.${target}`],
  ...({ attack: ['hit', 'попаданию', 'атаке'], damage: ['урону', 'урона'] }[target as string] ??
    []),
])

/** `+1d6 Damage` or `-2 HP each round` */
function readDiceBonus(text: string): Bonus | undefined {
  const [, given = '', name = ''] = /^([+-]\S+) (.+)$/.exec(text.trim().replaceAll('−', '-')) ?? []
  const [stat, dice] = [rollNamed(name), given.replace(/^\+/, '').replace(/[кд]/gi, 'd')]
  const takesDice = stat === 'eachRound' || (stat === 'damage' && dice.includes('d'))
  return takesDice && isNotation(dice) ? { stat, value: 0, dice } : undefined
}

export function readBonus(text: string): Bonus | undefined {
  const signed = readSigned(text)
  const [, name = '', skill] = /^(.*?)(?: \((.{1,200})\))?$/.exec(signed?.name ?? '') ?? []
  const stat = (skill ? undefined : statNamed(name)) ?? rollNamed(name)
  if (!signed || !stat || stat === 'eachRound') return readDiceBonus(text)
  return { stat, value: signed.value, ...(skill && { skill }) }
}

/** Dice and bonuses are taken out; the rest stays in words. */
export function readCharacteristic(text: string): {
  dice: number[]
  bonuses: Bonus[]
  characteristic: string
} {
  const found = { dice: [] as number[], bonuses: [] as Bonus[] }
  const words = (isBlank(text) ? [] : text.split(/, /)).filter((part) => {
    const dice =
      found.dice.length === 0
        ? readDamageDice(part.replace(/ (урона?|damage)$/i, '').replace(/д/gi, 'd'))
        : undefined
    const bonus = readBonus(part)
    if (dice) {
      found.dice = dice.sides
      if (dice.flat !== 0) found.bonuses.push({ stat: 'damage', value: dice.flat })
    } else if (bonus) found.bonuses.push(bonus)
    return !dice && !bonus
  })
  return { ...found, characteristic: words.join(', ') }
}
