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
  give: ['Hand over: {name} → {hero}', 'Передать: {name} → {hero}'],
  hide: ['Hiding', 'Попытка спрятаться'],
} as const satisfies Phrasebook
