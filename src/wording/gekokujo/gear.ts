import type { StockPart } from '@rules/gekokujo/craft-parts'
import type { Condition, ItemPlace, ItemType, Quality } from '@rules/gekokujo/item'
import { prefixed, type Phrasebook } from '@wording/base/phrase'
import { CHOICES } from './choices'

const TYPES: Phrasebook<ItemType> = {
  weapon: ['Weapon', 'Оружие'],
  shield: ['Shield', 'Щит'],
  lightArmour: ['Light armour', 'Лёгкий доспех'],
  mediumArmour: ['Medium armour', 'Средний доспех'],
  heavyArmour: ['Heavy armour', 'Тяжёлый доспех'],
  helmet: ['Helmet', 'Шлем'],
  headwear: ['Headwear', 'Головной убор'],
  amulet: ['Amulet', 'Амулет'],
  cloak: ['Cloak', 'Плащ'],
  belt: ['Belt', 'Пояс'],
  bracers: ['Bracers', 'Наручи'],
  gloves: ['Gloves', 'Перчатки'],
  ring: ['Ring', 'Кольцо'],
  boots: ['Boots', 'Обувь'],
  consumable: ['Consumable', 'Расходник'],
  material: ['Material', 'Материал'],
  tool: ['Tool', 'Инструмент'],
  other: ['Other', 'Прочее'],
}

const PLACES: Phrasebook<ItemPlace> = {
  worn: ['Worn', 'Надето'],
  belt: ['On the belt', 'На поясе'],
  pack: ['In the pack', 'В рюкзаке'],
  baggage: ['In the baggage', 'В обозе'],
}

const QUALITIES: Phrasebook<Quality> = {
  low: ['Low', 'Низкая'],
  crude: ['Crude', 'Грубая'],
  adequate: ['Adequate', 'Достаточная'],
  fine: ['Fine', 'Искусная'],
  masterpiece: ['Masterpiece', 'Шедевр'],
}

const CONDITIONS: Phrasebook<Condition> = {
  whole: ['whole', 'цел'],
  damaged: ['damaged', 'повреждён'],
  destroyed: ['destroyed', 'уничтожен'],
}

const PARTS: Phrasebook<StockPart> = {
  wood: ['Wood', 'Дерево'],
  clay: ['Clay', 'Глина'],
  iron: ['Iron', 'Железо'],
  bronze: ['Bronze', 'Бронза'],
  copper: ['Copper', 'Медь'],
  rareWood: ['Rare wood', 'Редкое дерево'],
  leather: ['Leather', 'Кожа'],
  webSilk: ['Web silk', 'Паутина'],
  steel: ['Steel', 'Сталь'],
  alloy: ['Alloy', 'Сплав'],
  stone: ['Stone', 'Камень'],
  demonHide: ['Demon hide', 'Кожа демона'],
  gems: ['Gems', 'Драгоценные камни'],
  preciousMetal: ['Precious metal', 'Драгоценный металл'],
  adamantine: ['Adamantine', 'Адамантий'],
  divineRemains: ['Divine remains', 'Останки божества'],
  weapon: ['Weapon', 'Оружие'],
  shield: ['Shield', 'Щит'],
  cloak: ['Cloak', 'Плащ'],
  bow: ['Bow', 'Лук'],
  potion: ['Potion', 'Зелье'],
  fineFood: ['Fine food', 'Изысканная еда'],
  belt: ['Belt', 'Пояс'],
  armour: ['Armour', 'Доспех'],
  scroll: ['Scroll', 'Свиток'],
  plate: ['Full plate', 'Латы'],
  exoticWeapon: ['Exotic weapon', 'Экзотическое оружие'],
  crossbow: ['Crossbow', 'Арбалет'],
  amulet: ['Amulet', 'Амулет'],
  ring: ['Ring', 'Кольцо'],
  wand: ['Wand', 'Жезл'],
  otherMagic: ['Other magic item', 'Иной магический предмет'],
  jewellery: ['Jewellery', 'Украшение'],
  simpleFirearm: ['Simple firearm', 'Простой огнестрел'],
  simpleMechanism: ['Simple mechanism', 'Простой механизм'],
  advancedFirearm: ['Advanced firearm', 'Передовой огнестрел'],
  repeatingCrossbow: ['Repeating crossbow', 'Магазинный арбалет'],
  complexMechanism: ['Complex mechanism', 'Сложный механизм'],
  book: ['Book', 'Книга'],
}

const GENERAL = {
  mass: ['Mass', 'Масса'],
  'mass.none': ['Massless', 'Без массы'],
  'mass.light': ['Light', 'Лёгкая'],
  baggage: ['Party baggage', 'Обоз партии'],
  artifact: ['artifact', 'артефакт'],
} as const satisfies Phrasebook

export const GEAR_WORDS = {
  ...prefixed('choice', CHOICES),
  ...GENERAL,
  ...prefixed('itemType', TYPES),
  ...prefixed('place', PLACES),
  ...prefixed('quality', QUALITIES),
  ...prefixed('condition', CONDITIONS),
  ...prefixed('part', PARTS),
}
