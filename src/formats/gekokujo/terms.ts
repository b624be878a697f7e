import { readDamageDice } from '@rules/dice/damage-dice'
import { ITEM_TYPES, type ItemType, type Mass } from '@rules/gekokujo/item'
import { STATS, type Bonus, type Stat } from '@rules/gekokujo/stats'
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

export function readBonus(text: string): Bonus | undefined {
  const signed = readSigned(text)
  const stat = signed && statNamed(signed.name)
  return stat && { stat, value: signed.value }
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
    if (dice) found.dice = dice
    else if (bonus) found.bonuses.push(bonus)
    return !dice && !bonus
  })
  return { ...found, characteristic: words.join(', ') }
}
