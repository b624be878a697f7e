import type { SheetItem } from '@api/gekokujo/packed-sheet'
import { besideDice, notationOf } from '@rules/gekokujo/bonuses'
import { BLANK_ITEM, ITEM_PLACES } from '@rules/gekokujo/item'
import { GEKOKUJO_WORDS } from '@wording/gekokujo/words'
import { fold } from '@wording/base/fold'
import type { LineKind } from '@wording/story/sheet-lines'
import { Report } from '../reading'
import type { Describing } from '../sheet/describing'
import { figuresOf, type Entry } from '../sheet/entries'
import { readRankedList } from '../sheet/figures'
import { GOODS } from '../sheet/known-names'
import type { Line } from '../sheet/lines'
import { doubting, holding, meaning, together, type Meaning, type Told } from '../sheet/meanings'
import { endsSentence, isWordy } from '../sheet/prose'
import { isMainCoin, PURSE } from '../sheet/purse'
import type { Section } from '../sheet/sections'
import type { Thing } from '../sheet/things'
import type { Standing } from '../sheet/rules'
import { dress, type Listed } from './dressing'
import { isRecordHeader, readItemDetail, readItemRecord } from './item'
import { looseItemOf, readLooseItem, readLooseThings } from './loose-item'
import type { Tree } from './sheet-tree'

function tell(given: SheetItem): Told {
  const item = { ...BLANK_ITEM, ...given }
  const { name, type, quantity = 1, place, mass } = item
  const dice = notationOf(item)
  const beside = (label: readonly string[], figure: string) =>
    [`${label[0]} ${figure}`, `${label[1]} ${figure}`] as const
  return [
    quantity > 1 ? `${name} × ${quantity}` : name,
    ...(type === 'other' ? [] : [GEKOKUJO_WORDS[`itemType.${type}`]]),
    ...(dice ? [[dice, dice.replaceAll('d', 'к')] as const] : []),
    ...besideDice(item).map(({ stat, value, dice: own }) =>
      beside(GEKOKUJO_WORDS[`source.${stat}`], own ?? `${value > 0 ? '+' : ''}${value}`),
    ),
    ...(typeof mass === 'number' ? [beside(GEKOKUJO_WORDS.mass, String(mass))] : []),
    ...(place ? [GEKOKUJO_WORDS[`place.${place}`]] : []),
  ]
}

function entryOf(item: SheetItem): Entry {
  const { name, type, quantity = 1, level, durability, mass, bonuses = [], dice = [] } = item
  // The purse keeps nothing but the sum.
  if (isMainCoin(item)) return { kind: 'money', name, figures: [quantity], key: PURSE }
  // `Мул (ОЗ 30)` is never put on, so its number adds to nothing.
  const isWearable = (type ?? item.place) !== undefined
  return {
    kind: type === 'weapon' ? 'weapon' : 'item',
    name,
    words: [item.characteristic, item.description].filter(Boolean).join(', '),
    figures: figuresOf([
      quantity === 1 ? [] : quantity,
      level,
      durability,
      mass,
      isWearable ? bonuses : [],
    ]),
    dice: [...dice, ...bonuses.flatMap((each) => figuresOf(Number(each.dice?.split('d')[1])))],
  }
}

const coinsOf = ({ name, count = 1 }: Thing): SheetItem => ({
  name,
  quantity: count,
  abilities: [],
})

/** Tells which lines are items, and keeps them. */
export class GearReader {
  private readonly listed: (Listed & { told: Told })[] = []

  constructor(
    private readonly tree: Tree,
    private readonly describing: Describing,
  ) {}

  /** Of what has run out, there is nothing to carry. */
  private add(items: SheetItem[], section: Section | undefined, isInForm = false): Meaning {
    const read = items.map((item) => {
      // It is worded at the end, when it is known what is worn.
      const told: Told = []
      if (item.quantity === 0) return holding(meaning('item', [`${item.name} × 0`]), entryOf(item))
      const place = ITEM_PLACES.find((each) => each === section)
      if (place) item.place ??= place
      if (section === 'weapons') item.type ??= 'weapon'
      if (section === 'armour') item.type ??= 'lightArmour'
      this.listed.push({ item, section, told })
      this.tree.leave(item)
      this.describing.open(item, isInForm)
      const read = holding(meaning('item', told), entryOf(item))
      const lacksDice = item.type === 'weapon' && !item.dice && !isInForm
      return lacksDice ? doubting(read, 'diceMissing', { name: item.name }) : read
    })
    if (items.length !== 1 || items[0]?.quantity === 0) this.describing.close()
    return together(read) ?? meaning('item')
  }

  takeMoney(sums: Thing[]): Meaning {
    const read = this.add(sums.map(coinsOf), undefined)
    this.describing.close()
    return { ...read, kind: 'money' }
  }

  takeRecord(text: string, section: Section | undefined): Meaning | undefined {
    if (isRecordHeader(text)) return meaning('heading')
    const above = this.tree.item
    const detail =
      above && this.describing.thing === above ? readItemDetail(above, text) : undefined
    if (above && detail) return meaning('description', [Object.assign(above, detail).name])
    const report = new Report('')
    const item = readItemRecord(text, report)
    if (item)
      return {
        ...this.add([item], section, true),
        doubts: report.warnings.filter((each) => 'code' in each),
      }
    // A record with a field that cannot be read must not pass for the description of the one above.
    const isBroken = text.split(' / ').length >= 5 && readRankedList(text).ranked.length < 2
    return isBroken ? meaning('unread') : undefined
  }

  /** Where no heading says that things are listed, they must show it: by a count, dice or a known name. */
  takeLoose(
    { text, bullet, isTicked }: Line,
    { section, after }: Standing,
    mustShow: boolean,
  ): Meaning | undefined {
    if (/^\d+ (?:заряд|charge)\p{L}*\.?$/iu.test(text)) return undefined
    const things = readLooseThings(text) ?? []
    const [[first], items] = [things, things.map(looseItemOf)]
    const isCounted = things.some(({ count }) => count !== undefined)
    const shows =
      isCounted ||
      items.some(({ type, name }) => type ?? GOODS.test(fold(name.split(' ', 1)[0] ?? '')))
    const { thing: above, isInForm } = this.describing
    const isUnderRecord = above !== undefined && isInForm && !bullet
    const isBare = things.length === 1 && !bullet && !isCounted && !/[\d(:]| [-–—] /.test(text)
    const isSentence = isBare && endsSentence(text) && (isUnderRecord || !shows)
    const isOfSkill = above !== undefined && !this.tree.item && !isCounted
    if (!first || isSentence || (mustShow && (!shows || isOfSkill))) return undefined

    const added = this.add(items, section)
    // A tick may say that it is worn, or only that it is there.
    const isUnsure = isTicked && items.some(({ type, place }) => !type && !place)
    const read = isUnsure ? doubting(added, 'wordsLoose', { words: '✓' }) : added
    const isOdd = !shows && (isUnderRecord || (isBare && isWordy(first.name)))
    // With no heading, `Стрелы 20` could as well be a skill.
    const isAstray =
      mustShow && (readRankedList(text).ranked.length > 0 || (after !== 'item' && !isCounted))
    return isOdd || isAstray ? doubting(read, 'itemGuessed', { name: first.name }) : read
  }

  takeAs(kind: LineKind, { text }: Line): Meaning | undefined {
    if (kind !== 'item' && kind !== 'worn' && kind !== 'packed') return undefined
    const record = readItemRecord(text, new Report(''))
    const items = record
      ? [record]
      : (readLooseThings(text)?.map(looseItemOf) ?? [readLooseItem(text)])
    if (items.some(({ name }) => !name)) return undefined
    const place = kind === 'item' ? {} : ({ place: kind === 'worn' ? 'worn' : 'pack' } as const)
    return {
      ...this.add(
        items.map((item) => ({ ...item, ...place })),
        undefined,
      ),
      kind,
    }
  }

  finish({ dresses }: { dresses: boolean }, report: Report): SheetItem[] {
    for (const { name } of dresses ? dress(this.listed) : []) report.warn('notPutOn', { name })
    for (const { item, told } of this.listed) told.push(...tell(item))
    return this.listed.map(({ item }) => item)
  }
}
