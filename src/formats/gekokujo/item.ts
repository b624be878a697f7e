import type { SheetItem } from '@api/gekokujo/packed-sheet'
import { CONDITIONS, ITEM_PLACES, QUALITIES } from '@rules/gekokujo/item'
import type { Bonus } from '@rules/gekokujo/stats'
import { GEKOKUJO_WORDS } from '@wording/gekokujo/words'
import { SHEET_WORDS } from '@wording/story/file-words'
import type { Report } from '../reading'
import { defined, type Fields } from '../record/fields'
import { readLevelled } from '../sheet/figures'
import { SPACED_DASH, splitOnce } from '../sheet/lines'
import { isBlank, lexicon, readWhole } from '../text/words'
import { readItemType } from './item-types'
import { placeNamed as placeCalled } from './loose-item'
import { readMass, readBonus, readCharacteristic } from './terms'

const placeNamed = lexicon(ITEM_PLACES, (place) => [GEKOKUJO_WORDS[`place.${place}`]])
const qualityNamed = lexicon(QUALITIES, (quality) => [GEKOKUJO_WORDS[`quality.${quality}`]])
const conditionNamed = lexicon(CONDITIONS, (condition) => [
  GEKOKUJO_WORDS[`condition.${condition}`],
])
const labelNamed = lexicon(
  ['quality', 'condition', 'penalty', 'properties', 'points', 'enchantment', 'artifact'],
  (label) => [SHEET_WORDS[label]],
)

const QUANTITY = /(?:^| )\(?(?:[×xх] ?(\d{1,6})|(\d{1,6}) ?шт\.?|(?<=\()(\d{1,6})(?=\)))\)?$/i
const REMARK = /^((?:(?:масса|вес) )?\S{1,20}?),? (?:[-–—] |[([])?([^()[\]]{1,60})[)\]]?$/i

/** `Стрелы ×20` or `Стрелы (20 шт.)` */
export function readCounted(title: string): { name: string; quantity: number } {
  const [, first, name] = /^(\d{1,6}) ?[×xх] (.+)/.exec(title) ?? []
  if (name) return { name, quantity: Number(first) }
  const counted = QUANTITY.exec(title)
  return counted?.index
    ? {
        name: title.slice(0, counted.index),
        quantity: Number(counted[1] ?? counted[2] ?? counted[3]),
      }
    : { name: title, quantity: 1 }
}

export function itemOf(
  title: string,
  type: string,
  characteristic: string,
  report: Report,
): SheetItem {
  const { name: bare, quantity } = readCounted(title)
  const levelled = readLevelled(bare)
  const { name, level = null } = levelled?.rest === '' ? levelled : { name: bare }
  const [known, read] = [readItemType(type, name), readCharacteristic(characteristic)]
  if (!known) report.warn('itemType', { name, text: type })
  return {
    name,
    level,
    type: known ?? 'other',
    ...read,
    characteristic: [!known && type, read.characteristic].filter(Boolean).join(', '),
    quantity,
    abilities: [],
  }
}

/** `Название / Тип / Характеристика / Прочность / Масса`, to which our own sheet adds a count and a place. */
export function readItemRecord(line: string, report: Report): SheetItem | undefined {
  const fields =
    [line.split(' / '), line.split(' | '), line.split('/')]
      .find(({ length }) => length >= 5)
      ?.map((each) => each.trim()) ?? []
  const extras: Partial<SheetItem> = {}
  // `… / 3 (надета)` and `… / Л — 2 шт.` are one field more.
  const [, before, remark] = REMARK.exec(fields.at(-1) ?? '') ?? []
  if (before && remark && (placeCalled(remark) ?? QUANTITY.test(remark)))
    fields.splice(-1, 1, before, remark)
  else if (
    before &&
    remark &&
    readMass(fields.at(-1) ?? '') === undefined &&
    readMass(before) !== undefined
  ) {
    fields.splice(-1, 1, before)
    extras.description = remark
    report.warn('wordsLoose', { words: remark })
  }
  while (fields.length > 5) {
    const last = fields.at(-1) ?? ''
    const [place, counted] = [placeNamed(last) ?? placeCalled(last), QUANTITY.exec(last)]
    if (place) extras.place = place
    else if (counted) extras.quantity = Number(counted[1] ?? counted[2] ?? counted[3])
    else break
    fields.pop()
  }
  const [title, type = '', ...rest] = fields
  const [mass, hardness = ''] = [readMass(rest.pop()?.replace(/\.$/, '') ?? '?'), rest.pop()]
  const durability = isBlank(hardness)
    ? 0
    : readWhole(
        hardness.replace(/^(прочность|прочн\.?|durability):? ?|^\d{1,5}\/| прочности$/gi, ''),
      )
  // `С/Л/В 10/12/14` is no item.
  if (!title || /^.\//.test(line) || mass === undefined || durability === undefined)
    return undefined
  // `Кольчуга (в рюкзаке) / …`
  const [, bare = title, aside = ''] = /^(.+) \(([^()]+)\)$/.exec(title) ?? []
  const place = extras.place ? undefined : placeCalled(aside)
  const item = itemOf(place ? bare : title, type, rest.join(' / '), report)
  return { ...item, durability, mass, ...(place && { place }), ...extras }
}

export const isRecordHeader = (line: string): boolean =>
  /^(название|name) ?[/|] ?(тип|type) ?[/|]/i.test(line)

/** Takes the bonuses in braces off the end of a text. */
export function withBonuses(text: string): { words: string; bonuses: Bonus[] } {
  const [braces = '', inner = ''] = /\{([^{}]*)\}$/.exec(text) ?? []
  const bonuses = inner.split(', ').map(readBonus)
  return braces && bonuses.every((each) => each !== undefined)
    ? { words: text.slice(0, -braces.length).trim(), bonuses }
    : { words: text, bonuses: [] }
}

/** What a labelled line under an item says of it; `undefined` for any other line. */
export function readItemDetail(item: SheetItem, line: string): Partial<SheetItem> | undefined {
  const [label, value] = splitOnce(line, /:/)
  if (value === undefined) return undefined
  const [quality, condition, points] = [
    qualityNamed(value),
    conditionNamed(value),
    readWhole(value),
  ]
  switch (labelNamed(label)) {
    case 'quality':
      return quality && { quality }
    case 'condition':
      return condition && { condition }
    case 'points':
      return points === undefined ? undefined : { points }
    case 'penalty':
      return { penalty: value }
    case 'properties':
      return { properties: value.split('; ').filter(Boolean) }
    case 'artifact':
      return { artifact: { powers: value, bond: null } }
    case 'enchantment': {
      const { words, bonuses } = withBonuses(value)
      const spell = readLevelled(words)
      if (!spell) return undefined
      const effect = splitOnce(` ${spell.rest}`, SPACED_DASH)[1] ?? spell.rest
      return {
        enchantments: [
          ...(item.enchantments ?? []),
          { spell: spell.name, level: spell.level, effect, bonuses, dispelled: false },
        ],
      }
    }
    default:
      return undefined
  }
}

/** A row of a spreadsheet. */
export function itemFrom(name: string, fields: Fields, report: Report): SheetItem {
  const characteristic = [fields.text('damage'), fields.text('characteristic')]
    .filter((text) => !isBlank(text))
    .join(', ')
  const figures = {
    durability: fields.whole('durability'),
    mass: fields.read('mass', readMass),
    quantity: fields.whole('quantity', 1),
    level: fields.whole('level'),
  }
  return {
    ...itemOf(name, fields.text('type'), characteristic, report),
    ...defined(figures),
    description: fields.notes(),
  }
}
