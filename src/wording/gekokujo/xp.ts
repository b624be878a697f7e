import type { Change } from '@api/base/entries'
import type { xpApi, XpError, XpEntries } from '@api/gekokujo/xp'
import type { Attribute } from '@rules/gekokujo/stats'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence, describeChange } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

export const xpSteps: Steps<typeof xpApi> = {
  'xp.award': ['Experience award', 'Выдача опыта'],
  'xp.adjust': ['Experience correction', 'Исправление опыта'],
  'xp.buy': ['Purchase', 'Покупка за опыт'],
}

export const xpErrors: Phrasebook<XpError> = {
  notHigher: [
    'The new level must be above the present one, {current}.',
    'Новый уровень должен быть выше нынешнего ({current}).',
  ],
  notEnoughXp: [
    'This costs {price} experience, and {name} has {free} free.',
    '{name}: нужно {price} опыта, а свободно {free}.',
  ],
  negativeXp: [
    'Earned and spent experience cannot fall below zero.',
    'Полученный и распределённый опыт не может быть меньше нуля.',
  ],
}

const PHRASES = {
  xpAdjusted: [
    '{hero}: experience corrected, earned {earned}, spent {spent}.',
    '{hero}: опыт исправлен, получено {earned}, распределено {spent}.',
  ],
  purchased: [
    '{hero}: {name} {change} for {price} experience.',
    '{hero}: {name} {change} за {price} опыта.',
  ],
  newLevel: ['Now level {n}.', 'Теперь уровень {n}.'],
} as const satisfies Phrasebook

export function xpTellers(translator: Translator): Tellers<keyof XpEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const change = (values: Change<number | null>) => describeChange(translator, values)
  return {
    xpAdjusted: ({ hero, earned, spent, reason }) => [
      say('xpAdjusted', {
        hero,
        earned: translator.signed(earned),
        spent: translator.signed(spent),
      }),
      sentence(reason),
    ],
    purchased({ hero, purchase, level, price, heroLevel, override, ...e }) {
      const name = purchase === 'attribute' ? word(`source.${e.name as Attribute}`) : e.name
      return [
        say('purchased', { hero, name, change: change(level), price }),
        heroLevel.after !== heroLevel.before && say('newLevel', { n: heroLevel.after }),
        sentence(override),
      ]
    },
  }
}
