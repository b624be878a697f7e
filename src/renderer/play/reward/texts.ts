import { texts } from '@renderer/i18n'

export const t = texts({
  reward: ['Reward', 'Награда'],
  xp: ['Experience, each', 'Опыт каждому'],
  coins: ['Coins: a sum or dice', 'Монеты: сумма или кости'],
  coinsExample: ['2d6*10', '2к6*10'],
  items: ['Things, one a line', 'Вещи, по одной в строке'],
  table: ['Treasure table', 'Таблица сокровищ'],
  xpOf: ['{n} XP each', 'по {n} опыта'],
  coinsOf: ['coins: {sum}', 'монеты: {sum}'],
  rollOn: ['a roll on “{name}”', 'бросок по таблице «{name}»'],
  none: ['none', 'нет'],
})
