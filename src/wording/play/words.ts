import type { Outcome } from '@api/play/encounter'
import type { Fate } from '@api/play/fight'
import type { StoreName } from '@api/play/group'
import type { HeroStatus } from '@api/play/roster'
import type { TravelMode } from '@rules/travel/pace'
import type { Meal } from '@rules/travel/rest'
import type { Attitude } from '@api/play/person'
import { prefixed, type Phrasebook } from '@wording/base/phrase'
import { PRICE_SOURCES } from './town'

const STORES: Phrasebook<StoreName> = {
  rations: ['Rations', 'Рационы'],
  game: ['Game', 'Дичь'],
  mixture: ['Mixture, g', 'Микстура, г'],
  treasury: ['Treasury', 'Казна'],
}

const OUTCOMES: Phrasebook<Outcome> = {
  won: ['Won', 'Победа'],
  fled: ['Fled', 'Отступление'],
  lost: ['Lost', 'Поражение'],
  resolved: ['Resolved', 'Разыграно'],
  cancelled: ['Cancelled', 'Отменено'],
}

const MODES: Phrasebook<TravelMode> = {
  riding: ['Riding', 'Верхом'],
  walking: ['On foot', 'Пешком'],
}

const MEALS: Phrasebook<Meal> = {
  ration: ['a ration', 'рацион'],
  game: ['game', 'дичь'],
  foraged: ['foraged food', 'добытая еда'],
  none: ['no food', 'без еды'],
}

const STATUSES: Phrasebook<HeroStatus> = {
  active: ['In the party', 'В партии'],
  benched: ['Benched', 'В запасе'],
  retired: ['Retired', 'Вне игры'],
}

const FATES: Phrasebook<Fate> = {
  unconscious: ['Unconscious', 'Без сознания'],
  dead: ['Dead', 'Смерть'],
  fled: ['Fled', 'Бегство'],
  surrendered: ['Surrendered', 'В плену'],
}

const ATTITUDES: Phrasebook<Attitude> = {
  hostile: ['hostile', 'вражда'],
  wary: ['wary', 'недоверие'],
  neutral: ['indifferent', 'равнодушие'],
  friendly: ['friendly', 'приязнь'],
  loyal: ['devoted', 'преданность'],
}

export const PLAY_WORDS = {
  purse: ['Purse', 'Кошелёк'] as const,
  ...prefixed('attitude', ATTITUDES),
  ...prefixed('store', STORES),
  ...prefixed('source', PRICE_SOURCES),
  ...prefixed('outcome', OUTCOMES),
  ...prefixed('mode', MODES),
  ...prefixed('meal', MEALS),
  ...prefixed('status', STATUSES),
  ...prefixed('fate', FATES),
}
