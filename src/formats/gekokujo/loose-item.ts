import type { SheetItem } from '@api/gekokujo/packed-sheet'
import type { ItemPlace } from '@rules/gekokujo/item'
import { readLevelled } from '../sheet/figures'
import { readThing, readThings, type Thing } from '../sheet/things'
import { readWhole, simplify } from '../text/words'
import { readItemType, typeByName } from './item-types'
import { readCharacteristic, readMass } from './terms'

const PLACES: [ItemPlace, RegExp][] = [
  [
    'pack',
    /^(?:не надет\p{L}*|не ношу|снят\p{L}?|запасн\p{L}+|в (?:рюкзаке|сумке|мешке)|на продажу|spare|not worn|unequipped|in (?:the )?(?:back)?pack|for sale)$/u,
  ],
  [
    'worn',
    /^(?:[но]а?дет\p{L}?|экип(?:ирован\p{L}?)?|(?:всегда |ношу |носит )?на (?:себе|мне|нем|ней|шее|пальце|голове|плечах|груди|руке|руках|ногах|теле)|ношу|носит|в рук\p{L}+|worn|equipped|wielded|in hand)$/u,
  ],
  ['belt', /^(?:на поясе|on (?:the )?belt)$/],
  ['baggage', /^(?:в обозе|на (?:лошади|коне)|in the baggage|on (?:the )?horse)$/],
]
/** These are armour only where they are said to protect. */
const GARMENT =
  /(?<!\p{L})(?:курт(?:оч)?ка|жилет|дублет|камзол|кафтан|роба|ряса|шкур[аы]|кожа|фартук|jacket|jerkin|vest|coat|hide)(?!\p{L})/iu
const SPARE = /(?<!\p{L})(?:запасн|трофейн|сломанн|spare |broken )/iu

export const placeNamed = (text: string): ItemPlace | undefined =>
  PLACES.find(([, words]) => words.test(simplify(text)))?.[0]

/** What one piece of a thing's details says: `1к8`, `ФС 4`, `масса 2`, `надет`. */
function readDetail(text: string): Partial<SheetItem> | undefined {
  const place = placeNamed(text)
  if (place) return { place }
  const [, label = '', value = ''] = /^(\p{L}+)[.:]? ?(.*)$/u.exec(text) ?? []
  const mass = /^(?:масса|вес|mass|weight)$/i.test(label) && value ? readMass(value) : undefined
  if (mass !== undefined) return { mass }
  const durability = /^(?:прочность|прочн|durability)$/i.test(label) ? readWhole(value) : undefined
  if (durability !== undefined) return { durability }
  // With brackets of its own, `2 зелья (3 ур.)` is another thing.
  if (readLevelled(text)) return undefined
  const level = readLevelled(`_ (${text})`)?.level
  if (level !== undefined) return { level }
  const { dice, bonuses, characteristic } = readCharacteristic(text)
  if (dice.length + bonuses.length === 0) return undefined
  return { ...(dice.length > 0 && { dice }), bonuses, ...(characteristic && { characteristic }) }
}

/** Only what the player says is set, so that a newer sheet leaves alone what the GM has filled in. */
export function looseItemOf({ name, count, details }: Thing): SheetItem {
  const item: SheetItem = { name, quantity: count ?? 1, abilities: [] }
  const words: string[] = []
  let type = typeByName(name)
  for (const piece of details) {
    const detail = readDetail(piece)
    const named =
      !detail &&
      /^(?:\S+ )?(?:оружие|доспех|броня|расходник|weapon|armou?r|consumable)$/i.test(piece)
    if (detail)
      Object.assign(item, detail, { bonuses: [...(item.bonuses ?? []), ...(detail.bonuses ?? [])] })
    else if (named) type = readItemType(piece, name)
    else words.push(piece)
  }
  const protects = item.bonuses?.some(({ stat }) => stat === 'physicalResistance')
  type ??= item.dice ? 'weapon' : protects && GARMENT.test(name) ? 'lightArmour' : undefined
  return {
    ...(SPARE.test(name) && { place: 'pack' }),
    ...item,
    ...(type && { type }),
    ...(words.length > 0 && { description: words.join(', ') }),
  }
}

export const readLooseThings = (text: string): Thing[] | undefined =>
  readThings(text, (piece) => readDetail(piece) !== undefined)

export const readLooseItem = (text: string): SheetItem => looseItemOf(readThing(text))
