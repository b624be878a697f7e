import { readDamageDice } from '@rules/dice/damage-dice'
import { isNotation } from '@rules/dice/parse'
import type { Mass } from '@rules/gekokujo/item'
import { ROLL_TARGETS, STATS, type Bonus, type Stat } from '@rules/gekokujo/stats'
import { GEKOKUJO_WORDS } from '@wording/gekokujo/words'
import { readSigned } from '../sheet/figures'
import { isBlank, lexicon, readNumber, simplify } from '../text/words'

const STAT_SYNONYMS: Partial<Record<Stat, string[]>> = {
  strength: ['силе', 'силы'],
  dexterity: ['лвк', 'ловка', 'ловк', 'ловкости', 'agility'],
  endurance: [
    'constitution',
    'con',
    'телосложение',
    'тел',
    'вынос',
    'вынка',
    'выносл',
    'выносливости',
  ],
  intellect: ['intelligence', 'интелект', 'инта', 'интеллекту', 'интеллекта'],
  wisdom: ['муд', 'мудр', 'мудра', 'мудрости'],
  charisma: ['хрз', 'харя', 'харизме', 'харизмы', 'обаяние', 'обаянию', 'оба'],
  evasion: ['ac', 'кд', 'уклон', 'dodge', 'уклонению', 'уклонения'],
  initiative: ['иниц', 'инициативе', 'init'],
  perception: ['восприятию', 'внимание'],
  maxHp: ['health', 'hit points', 'хп', 'хиты', 'здоровье', 'здоровью', 'здоровья', 'хитов'],
  physicalResistance: ['физ сопр', 'pr', 'dr', 'armor', 'armour', 'броня'],
  magicResistance: ['маг сопр', 'mr'],
}

export const statNamed = lexicon(STATS, (stat) => [
  GEKOKUJO_WORDS[`source.${stat}`],
  GEKOKUJO_WORDS[`short.${stat}`],
  ...(STAT_SYNONYMS[stat] ?? []),
])

export function readMass(text: string): Mass | undefined {
  const word = simplify(text)
  if (isBlank(text) || /^(без массы|massless)$/.test(word)) return 'none'
  if (/^(л|l|light|лег(к\p{L}*)?)$/u.test(word)) return 'light'
  const units = readNumber(text.replace(/^(масса|mass|вес):? ?| ?(массы|масса|м|кг)\.?$/gi, ''))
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

/** `ФС 4` and `6 ФС`, as armour is written. */
function readUnsigned(text: string): { name: string; value: number } | undefined {
  const [, before, nameAfter, nameBefore, after] =
    /^(?:(\d{1,4}) ?(\D{1,40})|(\D{1,40}?):? ?(\+?\d{1,4}))$/.exec(text.trim()) ?? []
  const name = nameAfter ?? nameBefore ?? ''
  return statNamed(name) ? { name, value: Number(before ?? after) } : undefined
}

export function readBonus(text: string): Bonus | undefined {
  if (text.length > 400) return undefined
  const signed = readUnsigned(text) ?? readSigned(text)
  const [, name = '', skill] = /^(.*?)(?: \((.{1,200})\))?$/.exec(signed?.name ?? '') ?? []
  const stat = (skill ? undefined : statNamed(name)) ?? rollNamed(name)
  if (!signed || !stat || stat === 'eachRound') return readDiceBonus(text)
  return { stat, value: signed.value, ...(skill && { skill }) }
}

const DAMAGE =
  /^(?:(?:урон|damage):? )?(\d[\ddкд+ −-]{0,200}?|[dкд]\d[\ddкд+ −-]{0,200}?)(?: (?:урона?|damage))?(?: (\p{L}{4,20}(?: урона?| damage)?))?$/iu

/** Dice and bonuses are taken out; the rest stays in words. */
export function readCharacteristic(text: string): {
  dice: number[]
  bonuses: Bonus[]
  characteristic: string
} {
  const found = { dice: [] as number[], bonuses: [] as Bonus[] }
  const words = (isBlank(text) ? [] : text.split(/[,;] /)).flatMap((part) => {
    // `1к8 рубящего` keeps its last word.
    const [, notation = '', kind = ''] = DAMAGE.exec(part) ?? []
    const dice = notation && found.dice.length === 0 ? readDamageDice(notation) : undefined
    const bonus = readBonus(part)
    if (dice) {
      found.dice = dice.sides
      if (dice.flat !== 0) found.bonuses.push({ stat: 'damage', value: dice.flat })
    } else if (bonus) found.bonuses.push(bonus)
    return dice ? kind || [] : bonus ? [] : part
  })
  return { ...found, characteristic: words.join(', ') }
}
