import { texts } from '@renderer/i18n'
import { prefixed } from '@wording/base/phrase'
import { CAUSE_NAMES } from '@wording/play/money'

export const t = texts({
  ...prefixed('cause', CAUSE_NAMES),
  ledger: ['Ledger', 'Книга расходов'],
  whose: ['Whose coins', 'Чьи деньги'],
  everyone: ['All together', 'Все вместе'],
  what: ['What to do', 'Что сделать'],
  'do.add': ['Add', 'Добавить'],
  'do.take': ['Take away', 'Списать'],
  'do.hand': ['Hand over', 'Передать'],
  'do.share': ['Share out', 'Раздать'],
  amount: ['Coins', 'Монеты'],
  each: ['To each hero', 'Каждому герою'],
  to: ['To whom', 'Кому'],
  leaves: ['{name}: {before} → {after}', '{name}: {before} → {after}'],
  when: ['When', 'Когда'],
  why: ['What for', 'За что'],
  change: ['Change', 'Сумма'],
  balance: ['Balance', 'Остаток'],
  empty: ['No coins have come or gone yet.', 'Деньги пока не приходили и не уходили.'],
  more: ['Show earlier lines ({n})', 'Показать более ранние ({n})'],
  held: ['{name}: {n}', '{name}: {n}'],
})
