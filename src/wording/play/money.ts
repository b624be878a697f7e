import type { Named } from '@api/base/fields'
import type { Cause, moneyApi, MoneyEntries, MoneyError } from '@api/play/money'
import { groupName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { describeChange, sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

export const moneySteps: Steps<typeof moneyApi> = {
  'money.adjust': ['Coins', 'Деньги'],
  'money.hand': ['Handing over coins', 'Передача денег'],
  'money.share': ['Sharing out coins', 'Раздача денег'],
}

export const moneyErrors: Phrasebook<MoneyError> = {
  notEnoughCoins: [
    'Not enough coins: it takes {amount}, and there {held, plural, one {is #} other {are #}}.',
    'Не хватает денег: нужно {amount}, а есть {held}.',
  ],
  sameAccount: ['Choose someone else to get the coins.', 'Выберите другого получателя.'],
  nobodyToShare: [
    'The group has no heroes to share among.',
    'В группе нет героев, делить не на кого.',
  ],
}

export const CAUSE_NAMES: Phrasebook<Cause> = {
  pay: ['Pay', 'Жалованье'],
  income: ['Income', 'Доход'],
  recruits: ['Recruits', 'Пополнение'],
  supplies: ['Supplies', 'Припасы'],
  salvage: ['Salvage', 'Трофеи'],
  reward: ['Reward', 'Награда'],
  purchase: ['Purchase', 'Покупка'],
  sale: ['Sale', 'Продажа'],
  lesson: ['Lesson', 'Обучение'],
  materials: ['Materials', 'Материалы'],
  handed: ['Handed over', 'Передача'],
  regrouped: ['Regrouping', 'Перестроение'],
  sheet: ['From an imported sheet', 'Из импортированного листа'],
  gm: ['By the GM', 'Правка мастера'],
}

const PHRASES = {
  purse: ['{hero}: purse {change}.', '{hero}: кошелёк {change}.'],
  handed: [
    '{from} → {to}: {n, plural, one {# coin} other {# coins}}{many, select, true { each} other {}}.',
    '{from} → {to}: {many, select, true {по } other {}}{n} мон.',
  ],
} as const satisfies Phrasebook

export function moneyTellers(translator: Translator): Tellers<keyof MoneyEntries> {
  const say = translator.using(PHRASES)
  const nameOf = (owner: Named) => groupName(translator, owner)
  return {
    purse: ({ hero, change, reason }) => [
      say('purse', { hero, change: describeChange(translator, change) }),
      sentence(reason),
    ],
    coinsHanded: ({ from, to, each, reason }) => [
      say('handed', {
        from: nameOf(from),
        to: translator.list(to.map(nameOf)),
        n: each,
        many: String(to.length > 1),
      }),
      sentence(reason),
    ],
  }
}
