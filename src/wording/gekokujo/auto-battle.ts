import type { autoBattleApi, AutoBattleError, AutoBattleEntries } from '@api/gekokujo/auto-battle'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { describeLine } from './describe'

export const autoBattleSteps: Steps<typeof autoBattleApi> = {
  'autoBattle.offer': ['Auto-battle offer', 'Вклад в автобой'],
  'autoBattle.accept': ['Accepted offer', 'Принятый вклад'],
  'autoBattle.followOrder': ['Standing order', 'Вклад по приказу'],
  'autoBattle.correct': ['Corrected offer', 'Исправление вклада'],
  'autoBattle.remove': ['Removed offer', 'Удаление вклада'],
}

export const autoBattleErrors: Phrasebook<AutoBattleError> = {
  notAutoBattle: [
    'Only a fight of the party is an auto-battle.',
    'Автобой бывает только у партии.',
  ],
  notConditional: ['This offer is already accepted.', 'Этот вклад уже принят.'],
  noStandingOrder: [
    'The standing order of {name} has nothing left to pay with.',
    '{name}: по постоянному приказу больше нечем платить.',
  ],
  needsWorth: [
    '{name} has no level, so say what it is worth.',
    'У «{name}» нет уровня, поэтому укажите цену в БР.',
  ],
  unlimitedPaysNothing: [
    '{name} has unlimited uses, so it pays nothing.',
    '«{name}» можно применять без ограничений, поэтому это не плата.',
  ],
  'offer.alreadyWon': ['The fight is already paid for.', 'Бой уже оплачен.'],
  'offer.down': [
    '{name} is down and can offer nothing more.',
    '{name} без сознания и больше ничего не может предложить.',
  ],
  'offer.noRollsLeft': ['{name} has made all three rolls.', '{name}: все три броска уже сделаны.'],
  'offer.techniqueWhenExhausted': [
    '{name} is exhausted and cannot use techniques.',
    '{name} без сил и не может применять приёмы.',
  ],
  'offer.priceAboveHp': [
    'The price is more hit points than the payer has.',
    'Цена больше, чем осталось ОЗ у плательщика.',
  ],
  'offer.badSplit': [
    'Each payer is named once, and the helpers leave at least one hit point to pay.',
    'Каждый плательщик указывается один раз, и помощники оставляют хотя бы 1 ОЗ.',
  ],
}

const PHRASES = {
  paid: ['Paid {paid} of {rating}.', 'Оплачено {paid} из {rating}.'],
  'offer.corrected': ['Corrected:', 'Исправлено:'],
  'offer.removed': ['Struck out:', 'Вычеркнуто:'],
} as const satisfies Phrasebook

export function autoBattleTellers(translator: Translator): Tellers<keyof AutoBattleEntries> {
  const say = translator.using(PHRASES)
  return {
    offer: ({ action, line, paid, rating }) => [
      action !== 'made' && say(`offer.${action}`),
      sentence(`${line.hero}: ${describeLine(translator, line, rating)}`),
      say('paid', { paid, rating }),
    ],
  }
}
