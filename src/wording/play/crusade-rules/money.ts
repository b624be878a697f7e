import type { MONEY_RULES } from '@rules/crusade/house-rules/money'
import type { Article } from '@wording/base/reference'
import type { RuleText } from '@wording/base/rulebook'

export const MONEY_RULE_TEXTS = {
  resalePercent: {
    topic: 'money',
    name: ['Shops pay, % of the price', 'Лавки скупают за % от цены'],
    why: [
      'The text has no prices. Ours buy a thing back for a part of its price in the catalogue.',
      'Цен в тексте нет. Наши лавки скупают вещи за часть их цены по каталогу.',
    ],
  },
  feePerLevel: {
    topic: 'money',
    name: ['A teacher’s fee for each level', 'Плата учителю за уровень'],
    why: [
      'The text names no fee. This one is for a spell or a technique that has no price in the catalogue.',
      'Плата в тексте не названа. Эта берётся за заклинание или приём без цены в каталоге.',
    ],
  },
  materialPrice: {
    topic: 'money',
    name: [
      'Materials: coins for each point of difficulty',
      'Материалы: монет за единицу сложности',
    ],
    why: [
      'In a game with a workshop, this prices the common materials that a hero buys after the fact.',
      'В игре с мастерской так оцениваются обычные материалы, купленные задним числом.',
    ],
  },
  shopsRestock: {
    topic: 'money',
    name: ['Shops restock each week', 'Лавки пополняются каждую неделю'],
    why: [
      'As a week begins, each shop gets back the stock that you gave it, unless its town is besieged.',
      'В начале недели запас каждой лавки возвращается к заданному вами, если город не в осаде.',
    ],
  },
} satisfies Record<keyof typeof MONEY_RULES, RuleText>

export const MONEY_ARTICLE: Article = {
  title: ['Money and towns', 'Деньги и города'],
  paragraphs: [
    [
      'All of this is Stavka’s addition. A party has a treasury and each hero a purse, in one kind of coin. Every change of them stands in the ledger.',
      'Всё это — дополнение Ставки. У партии есть казна, у каждого героя — кошелёк; монета одна. Каждое изменение записано в книге расходов.',
    ],
    [
      'A shop asks the catalogue’s price at its own percentage, and pays {resalePercent}% of the catalogue’s price, or half of that for a damaged thing. Halves round up.',
      'Лавка просит цену по каталогу со своей наценкой, а скупает за {resalePercent}% от цены по каталогу; повреждённое — вдвое дешевле. Половина округляется вверх.',
    ],
    [
      'A teacher asks the catalogue’s price or, without one, {feePerLevel} for each level. You can name another price for any deal.',
      'Учитель берёт цену по каталогу, а если её нет — по {feePerLevel} за уровень. Для любой сделки можно назвать другую цену.',
    ],
  ],
}
