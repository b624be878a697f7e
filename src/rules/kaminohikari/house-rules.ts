import { CRUSADE_RULES } from '../crusade/house-rules'
import { defaultsOf, type HouseRule, type Settings } from '../house-rule'
import { TRAVEL_RULES } from '../travel/house-rules'

/** Every open question of the text that a campaign may settle its own way. */
export const HOUSE_RULES = {
  elementValue: {
    section: 'heroes',
    basis: 'house',
    default: 'lower',
    options: ['lower', 'higher', 'mean', 'both'],
  },
  tiedAttack: {
    section: 'fights',
    basis: 'judgement',
    default: 'miss',
    options: ['miss', 'reroll'],
  },
  headHits: {
    section: 'fights',
    basis: 'judgement',
    default: 'moreWounds',
    options: ['moreWounds', 'moreDamage'],
  },
  bleeding: {
    section: 'fights',
    basis: 'text',
    default: 'asWounds',
    options: ['asWounds', 'asDamage', 'asBloodLoss'],
  },
  stopsForBleeding: { section: 'fights', basis: 'house', default: false, onInWindow: true },

  // The text has no travel at all.
  tracksRations: { section: 'travel', basis: 'house', default: false },
  ...TRAVEL_RULES,
  hexHours: { ...TRAVEL_RULES.hexHours, basis: 'house' },
  ...CRUSADE_RULES,
} as const satisfies Record<string, HouseRule>

export type Rules = Settings<typeof HOUSE_RULES>
export const DEFAULT_RULES: Rules = defaultsOf(HOUSE_RULES)
