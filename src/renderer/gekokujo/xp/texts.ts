import { texts } from '@renderer/i18n'

export const t = texts({
  award: ['Award experience', 'Выдать опыт'],
  amount: ['Experience', 'Опыт'],
  sharing: ['Sharing', 'Раздача'],
  each: ['To each', 'Каждому'],
  split: ['Split among them', 'Разделить на всех'],
  heroes: ['Heroes', 'Герои'],
  unrewarded: ['Fights not yet rewarded', 'Бои без награды'],
  allRewarded: ['Every won fight has been rewarded.', 'За все выигранные бои опыт выдан.'],
  share: ['{each} each', 'По {each} каждому'],
  remainder: [', {n} left over', ', остаток {n}'],
  give: ['Award', 'Выдать'],
  awarded: ['Awarded {n} XP each.', 'Выдано по {n} опыта.'],
  noLevel: [
    'An award raises nobody’s level: level comes from experience that is spent.',
    'Сама награда уровня не даёт: его даёт распределённый опыт.',
  ],

  earned: ['Earned', 'Получено'],
  spent: ['Spent', 'Распределено'],
  free: ['Free', 'Свободно'],
  ledger: ['Ledger', 'Журнал опыта'],
  what: ['For what', 'За что'],
  'cause.opening': ['As typed in', 'При внесении листа'],
  'cause.award': ['Award', 'Награда'],
  'cause.adjustment': ['Correction', 'Исправление'],
  adjust: ['Correct the totals', 'Исправить итоги'],
  adjustHint: [
    'Type the differences. A refund is a negative “spent”, and may lower the level.',
    'Введите разницу. Возврат — это минус в «распределено», он может понизить уровень.',
  ],

  purchase: ['Spend experience', 'Потратить опыт'],
  raise: ['Raise', 'Повысить'],
  newSkill: ['A new skill…', 'Новый навык…'],
  to: ['To level', 'До уровня'],
  price: ['Price', 'Цена'],
  freeAfter: ['Free afterwards', 'Останется свободно'],
  spentAfter: ['Spent afterwards', 'Станет распределено'],
  heroLevel: ['Hero’s level', 'Уровень героя'],
  buy: ['Buy', 'Купить'],
  allow: ['Your reason for allowing it', 'Почему вы это разрешаете'],
  'warning.notEnoughXp': ['Only {free} experience is free.', 'Свободно только {free} опыта.'],
  'warning.aboveParent': [
    'That is above “{parent}”, which is at level {limit}.',
    'Это выше основы «{parent}» ({limit} ур.).',
  ],
  'warning.noCasts': [
    'At level {level} this spell will have no casts.',
    'На уровне {level} у этого заклинания не останется применений.',
  ],
  'warning.newFeatures': [
    'The skill earns a new feature: {total} in all.',
    'Навык получает новую особенность, всего их будет {total}.',
  ],
})
