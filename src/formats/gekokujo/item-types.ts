import { ITEM_TYPES, type ItemType } from '@rules/gekokujo/item'
import { GEKOKUJO_WORDS } from '@wording/gekokujo/words'
import { isBlank, lexicon, simplify } from '../text/words'

/** Whole words, with any Russian or English ending of up to three letters where `~` stands. */
const words = (list: string) =>
  new RegExp(
    `(?<!\\p{L})(?:${list.replaceAll('~', '(?:[аеиоуыэюяьй][йвмхяе]?и?|e?s)?')})(?!\\p{L})`,
    'u',
  )

const ARMOUR = '(?:доспех~|брон~|armou?r)'
const HEAVY = String.raw`(?:heavy|тяжел~|тяж\.?)`
const MEDIUM = String.raw`(?:medium|средн~|(?:ср|средн?)\.?)`
const SIGNS: [ItemType, RegExp][] = [
  [
    'consumable',
    words(
      'зел[ьи]~|свит(?:ок|к~)|эликсир~|расходн\\p{L}+|снадоб[ьи]~|противояди~|настойк~|бомб~|бинт~|микстур~|маз[ьи]|кислот~|алхимическ~ огонь|potion~|scroll~|elixir~|antidote~|bomb~|bandage~|oil',
    ),
  ],
  [
    'heavyArmour',
    words(
      `${HEAVY} (?:\\S+ )?${ARMOUR}|${ARMOUR},? \\(?${HEAVY}|латы|латн~ ${ARMOUR}|(?<!half.)plate(?: mail| armou?r)|full plate`,
    ),
  ],
  [
    'mediumArmour',
    words(
      `${MEDIUM} (?:\\S+ )?${ARMOUR}|${ARMOUR},? \\(?${MEDIUM}|кольчуг~|кольчужн~ рубах~|кирас~|нагрудник|бригантин~|полулаты|чешуйчат~ ${ARMOUR}|chain ?(?:mail|shirt)|scale mail|breastplate|half.plate`,
    ),
  ],
  ['lightArmour', words(`${ARMOUR}|стеганк~|гамбезон|кожанк~|gambeson|studded leather`)],
  [
    'weapon',
    words(
      'оружие|меч~|полуторник|двуручник|лук~|топор(?:ик)?~|секир~|кинжал~|нож~|копь[еяю]|арбалет~|посох~|молот~|булав~|дубин(?:к)?~|сабл~|рапир~|шпаг~|скимитар~|алебард~|глеф~|кистен~|моргенштерн|цеп|пращ~|дротик~|клин(?:ок|ки)|катан~|кнут|пистол(?:ет|ь)~|огнестрел\\p{L}*|аркебуз~|серп|коса|пика|трезубец|палаш|стилет|мушкет~|weapon~|\\p{L}*sword~|(?:long|short|cross)?bow~|\\p{L}*axe~|dagger~|kni(?:fe|ves)|spear~|mace|club|(?:war)?hammer|(?:quarter)?staff|rapier|scimitar|halberd|glaive|flail|sling|javelin~|whip|pistol|musket',
    ),
  ],
  ['shield', words('щит|баклер|shield|buckler')],
  ['helmet', words('шлем|helm(?:et)?')],
  [
    'headwear',
    words('шляпа|шапка|капюшон|диадема|обруч|корона|тиара|hat|hood|circlet|crown|headband'),
  ],
  [
    'amulet',
    words(
      'амулет~|кулон|медальон|ожерелье|талисман|оберег|подвеска|шея|amulet~|pendant|necklace|medallion|talisman',
    ),
  ],
  ['cloak', words('плащ|накидка|мантия|cloak|cape|mantle|robe')],
  ['belt', words('пояс|ремень|belt|girdle')],
  ['bracers', words('наручи|браслеты?|bracers')],
  ['gloves', words('перчатки|рукавицы|gloves|gauntlets')],
  ['ring', words('кольц[оа]|перст(?:ень|ни)|ring~')],
  ['boots', words('сапоги|ботинки|башмаки|обувь|сандалии|boots|shoes|sandals')],
  ['tool', words('инструмент~|отмычк~|tools|lockpicks|kit')],
]

/** Types that the rules have no use for. */
const PLAIN_GOODS =
  /^(?:книга|еда|припасы?|боеприпасы?|материалы?|(?:чудесный |магический )?предмет|разное|book|food|ammo|ammunition|misc)$/

const typeNamed = lexicon(ITEM_TYPES, (type) => [GEKOKUJO_WORDS[`itemType.${type}`]])

/** What a thing's name says that it is. The noun that it is named by decides: `Кольцо меча` is a ring. */
export function typeByName(name: string): ItemType | undefined {
  const [head = ''] = simplify(name.slice(0, 200)).split(/ (?:для|от|из|с|for|of|with) /)
  const found = SIGNS.flatMap(([type, sign]) => {
    const match = sign.exec(head)
    return match ? [{ type, from: match.index, to: match.index + match[0].length }] : []
  })
  if (found[0]?.type === 'consumable') return 'consumable'
  // Russian puts that noun first, and English last.
  return found.toSorted((a, b) => (/[а-я]/.test(head) ? a.from - b.from : b.to - a.to))[0]?.type
}

/** The type as an item's record gives it. A bare `Броня` leaves its weight to the item's name. */
export function readItemType(text: string, name = ''): ItemType | undefined {
  const byName = typeByName(name)
  if (isBlank(text)) return byName ?? 'other'
  if (PLAIN_GOODS.test(simplify(text))) return byName ?? 'other'
  if (
    /^(?:(?:одно|дву)ручное|метательное|дробящее|рубящее|колющее|дальнобойное|(?:one|two).handed)$/.test(
      simplify(text),
    )
  )
    return 'weapon'
  const type = typeNamed(text) ?? typeByName(text)
  const isVague =
    /^(?:доспехи?|броня|armou?r|одежда|clothing|аксессуар|accessory|украшение|артефакт|artifact)$/.test(
      simplify(text),
    )
  // Any armour of no known weight passes for light, so its name knows better.
  const isUnweighed = type === 'lightArmour' && !/лег|light/.test(simplify(text))
  if (isUnweighed && (byName === 'heavyArmour' || byName === 'mediumArmour')) return byName
  // `Мантия / доспех` is armour, whatever a mantle mostly is.
  return isVague && type !== 'lightArmour' ? (byName ?? type) : type
}
