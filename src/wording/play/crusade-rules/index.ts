import type { Phrase } from '@wording/base/phrase'
import { DAY_RULE_TEXTS } from './days'
import { HOLDING_RULE_TEXTS } from './holdings'
import { MONEY_RULE_TEXTS } from './money'
import { SQUAD_RULE_TEXTS } from './squads'

export const CRUSADE_SECTION: Phrase = ['The living crusade', 'Жизнь похода']

export const CRUSADE_RULE_TEXTS = {
  ...DAY_RULE_TEXTS,
  ...SQUAD_RULE_TEXTS,
  ...HOLDING_RULE_TEXTS,
  ...MONEY_RULE_TEXTS,
}
