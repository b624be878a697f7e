import type { inboxApi, InboxError } from '@api/story/inbox'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const inboxSteps: Steps<typeof inboxApi> = {
  'inbox.carryOut': ['Player’s move', 'Ход игрока'],
}

export const inboxErrors: Phrasebook<InboxError> = {
  threadTooLong: [
    'A thread may have at most {limit} characters. Take it a page at a time.',
    'Ветка слишком длинная. Предел в знаках: {limit}. Вставляйте по одной странице.',
  ],
  tooManyPosts: [
    'A thread may have at most {limit} posts. Take it a page at a time.',
    'В ветке слишком много постов. Предел: {limit}. Вставляйте по одной странице.',
  ],
  tooManyRolls: [
    'One post may have at most {limit} rolls.',
    'В одном посте слишком много бросков. Предел: {limit}.',
  ],
  noPosts: ['There is no post in what was pasted.', 'Во вставленном тексте нет ни одного поста.'],
  noPostBefore: ['There is no post before this one.', 'Перед этим постом других нет.'],
  nothingToSplit: [
    'One of the two posts would be empty.',
    'Один из двух постов получился бы пустым.',
  ],
  nothingToQuote: ['This post has no open words.', 'В этом посте нет открытого текста.'],
  rollUsed: ['That roll has been used already.', 'Этот бросок уже использован.'],
  deedDone: ['That has been carried out already.', 'Это уже учтено.'],
}

export const INBOX_PHRASES = {
  unsigned: ['Unknown author', 'Автор неизвестен'],
  postBy: ['{name}’s post of {when}', '{name}, пост: {when}'],
  toGm: ['To the GM:', 'Мастеру:'],
  otherBonus: [
    'The player added {found}; the sheet gives {wanted}, and that is used.',
    'Игрок прибавил {found}, по листу выходит {wanted}. Считается по листу.',
  ],
  tooManyDice: [
    'The player threw {found} dice; the sheet gives {wanted}, so the first {wanted} count.',
    'Брошено костей: {found}, по листу — {wanted}. Лишние с конца не считаются.',
  ],
  tooFewDice: [
    'The player threw {found} of the sheet’s {wanted} dice. Stavka throws the rest.',
    'Брошено костей: {found}, по листу — {wanted}. Остальные добросит Ставка.',
  ],
  otherDice: [
    'The player threw {found}; the sheet gives {wanted}. Stavka throws the dice that do not fit anew.',
    'Игрок бросил {found}, по листу — {wanted}. Неподходящие кости Ставка бросит заново.',
  ],
  noRollToHit: [
    'The post has no roll to hit. Stavka throws it.',
    'Броска на попадание в посте нет. Его сделает Ставка.',
  ],
  writtenEarlier: [
    'The post was written before this encounter was begun in Stavka ({when}). It may be about something else.',
    'Пост написан раньше, чем эта встреча началась в Ставке ({when}). Возможно, он о другом.',
  ],
  unexploded: [
    'A die that should explode did not. Stavka throws its extra die.',
    'Кость должна была взорваться. Дополнительную добросит Ставка.',
  ],
  totalOnly: [
    'The player gave only the total, {total}. Stavka shares it out among the dice.',
    'Игрок назвал только сумму: {total}. По костям её разложит Ставка.',
  ],
  saidInSecret: [
    'This was said to you alone. You can hide its entry in the chronicle.',
    'Это сказано только вам. Запись об этом можно скрыть в хронике.',
  ],
  rollNotNeeded: [
    'This needs no roll now, so the player’s stays unused.',
    'Бросок сейчас не понадобится и останется неиспользованным.',
  ],
  'march.forced': ['March: {place}', 'Переход: {place}'],
  'march.camping': ['March with camps: {place}', 'Переход с ночёвками: {place}'],
  'camp.normal': ['Make camp and sleep', 'Встать лагерем и выспаться'],
  'camp.long': ['Make camp for a whole day', 'Встать лагерем на сутки'],
  order: ['Order to {squad}: march to {place}', 'Приказ отряду «{squad}»: {place}'],
  buy: ['Buy: {name}', 'Купить: {name}'],
  sell: ['Sell: {name}', 'Продать: {name}'],
  give: ['Hand over: {name} → {hero}', 'Передать: {name} → {hero}'],
  take: ['Take: {name} ← {hero}', 'Взять: {name} ← {hero}'],
  takeCoins: ['Take: coins ← {hero}', 'Взять: монеты ← {hero}'],
  handCoins: ['Hand over: coins → {hero}', 'Передать: монеты → {hero}'],
  payCoins: ['Pay coins to someone outside the party', 'Отдать монеты постороннему'],
  howMany: ['How many', 'Сколько'],
  price: ['Price of one', 'Цена за штуку'],
  way: [
    '{n, plural, one {# hex} other {# hexes}}, {time}; an event: {chance}.',
    '{n, plural, one {# гекс} few {# гекса} other {# гексов}}, {time}; шанс встречи: {chance}.',
  ],
  rations: ['Rations: {needed} of {held}.', 'Рационы: {needed} из {held}.'],
  tires: ['Will tire: {names}.', 'Устанут: {names}.'],
} as const satisfies Phrasebook
