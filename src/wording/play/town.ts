import type { townApi, TownEntries, TownError } from '@api/play/town'
import type { PriceSource } from '@rules/crusade/prices'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import type { Tellers, Translator } from '@wording/base/translator'
import { objectOf } from '@wording/base/voice'

export const townSteps: Steps<typeof townApi> = {
  'town.setTools': ['Tools in a place', 'Инструменты в поселении'],
  'shop.create': ['New shop or teacher', 'Новая лавка или учитель'],
  'shop.edit': ['Shop change', 'Правка лавки'],
  'shop.remove': ['Shop deletion', 'Удаление лавки'],
  'shop.addOffer': ['Putting on sale', 'Новый товар'],
  'shop.editOffer': ['Stock or price', 'Запас или цена'],
  'shop.removeOffer': ['Taking off sale', 'Снятие с продажи'],
  'town.buy': ['Purchase', 'Покупка'],
  'town.sell': ['Sale', 'Продажа'],
  'town.learn': ['Paid lesson', 'Платный урок'],
}

export const townErrors: Phrasebook<TownError> = {
  notInTown: ['The customer is not in {place}.', '{place}: покупателя здесь нет.'],
  outOfStock: ['{name}: the shop has {n} left.', '{name}: в лавке осталось {n} шт.'],
  noPrice: ['“{name}” has no price. Name one.', '«{name}»: цены нет. Назовите её.'],
  noShop: ['{place} has no shop to buy it.', '{place}: здесь нет лавки, которая это купит.'],
  wrongCounter: [
    '“{name}” does not belong there: shops sell things, and teachers teach spells and techniques.',
    '«{name}» сюда не подходит: в лавках продают вещи, а заклинаниям и приёмам учат учителя.',
  ],
  noPricedRows: [
    'No row of “{name}” has a number in a column called Price.',
    'В таблице «{name}» нет строк с числом в столбце «Цена».',
  ],
  notThatMany: [
    '{name}: there {n, plural, one {is} other {are}} only {n}.',
    '{name}: есть только {n} шт.',
  ],
  levelNotTaught: [
    '“{name}” is taught at levels {from} to {to}.',
    '«{name}» преподают на уровнях с {from} по {to}.',
  ],
}

export const PRICE_SOURCES: Phrasebook<PriceSource> = {
  listPrice: ['Catalogue price', 'Цена по каталогу'],
  perLevel: ['Fee by level', 'Плата за уровни'],
  ownPrice: ['This shop’s price', 'Цена этой лавки'],
  markup: ['Local prices', 'Местные цены'],
  resale: ['Second-hand', 'Скупка'],
  poorState: ['Damage', 'Повреждения'],
}

const COINS = [
  '{total, plural, one {# coin} other {# coins}}',
  '{total, plural, one {# монету} many {# монет} other {# монеты}}',
] as const

const PHRASES = {
  party: ['The party', 'Партия'],
  bought: [`{who} buys {what} for ${COINS[0]}`, `{who} покупает {what} за ${COINS[1]}`],
  worn: [
    `{who} buys {what} for ${COINS[0]} and puts it to use`,
    `{who} покупает {what} за ${COINS[1]} и сразу пускает в дело`,
  ],
  sold: [`{who} sells {what} for ${COINS[0]}`, `{who} продаёт {what} за ${COINS[1]}`],
  lesson: [
    `{who} pays a teacher ${COINS[0]} for {what}`,
    `{who} платит учителю ${COINS[1]} за урок {what}`,
  ],
  fromTreasury: ['{n} from the treasury', '{n} из казны'],
  allFromTreasury: ['from the treasury', 'из казны'],
  toTreasury: ['into the treasury', 'в казну'],
  handed: ['{from} → {to}: {what}.', '{from} → {to}: {what}.'],
} as const satisfies Phrasebook

const counted = (translator: Translator, text: string, n: number) =>
  n > 1 ? `${text} × ${translator.number(n)}` : text

/** `Irma buys “Mail” for 120 coins (40 from the treasury)`. */
function describeDeal(translator: Translator, entry: TownEntries['traded']): string {
  const say = translator.using(PHRASES)
  const { deal, hero, ware: text, quantity, total, treasury: n } = entry
  const what =
    deal === 'lesson' ? translator.word('quoted', { text }) : objectOf(translator, 'thing', text)
  const words = say(deal, {
    who: hero ?? say('party'),
    what: counted(translator, what, quantity),
    total,
  })
  if (!hero || n === 0) return words
  const paid = n === total ? 'allFromTreasury' : 'fromTreasury'
  return `${words} (${say(deal === 'sold' ? 'toTreasury' : paid, { n })})`
}

export function townTellers(translator: Translator): Tellers<keyof TownEntries> {
  return {
    traded: (entry) => [`${describeDeal(translator, entry)}.`],
    thingHanded: ({ from, to, thing, quantity }) => [
      translator.say(PHRASES.handed, { from, to, what: counted(translator, thing, quantity) }),
    ],
  }
}
