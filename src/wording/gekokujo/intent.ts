import type { Phrasebook } from '@wording/base/phrase'

export const INTENT_PHRASES = {
  offer: ['Offer in “{fight}”: {bid}', 'Вклад в «{fight}»: {bid}'],
  held: ['{offer}, if needed', '{offer}, если понадобится'],
  worth: ['Worth', 'Цена в БР'],
  lastCast: ['The last spell of level {level}.', 'Последнее заклинание {level}-го уровня.'],
  lastOne: ['The last one.', 'Больше не останется.'],
  left: ['{n} will be left.', 'Останется: {n}.'],
  check: ['Check: {name} {bonus}', 'Проверка: {name} {bonus}'],
  against: ['Difficulty', 'Сложность'],
  strike: ['{means} → {targets}', '{means} → {targets}'],
  unarmed: ['Unarmed', 'Без оружия'],
  toHit: ['To hit: {total} against {against}.', 'Попадание: {total} против {against}.'],
  spend: ['Count off: {name}', 'Списать: {name}'],
  hunt: ['Hunt, with a whole day in camp for all', 'Охота: все встают лагерем на сутки'],
  huntCheck: ['Hunt: only the check, and no time passes', 'Охота: только проверка, время не идёт'],
  portions: [
    'A success brings {n} portions of game. Camp has the other choices.',
    'Порций дичи при успехе: {n}. Остальное выбирается в разделе «Лагерь».',
  ],
  otherPrice: [
    'The post offers {found} HP; one unit of rating costs {wanted}.',
    'В посте названо {found} ОЗ, а единица БР стоит {wanted}.',
  ],
  hide: ['Hiding', 'Попытка спрятаться'],
} as const satisfies Phrasebook
