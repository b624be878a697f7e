import { CRUSADE_RULES } from '../crusade/house-rules'
import { defaultsOf, type HouseRule, type Settings } from '../house-rule'
import { TRAVEL_RULES } from '../travel/house-rules'

const hours = <Section extends string>(section: Section, value: number) =>
  ({ section, basis: 'house', default: value, min: 1, max: 99 }) as const

const reading = <Section extends string, const Options extends readonly [string, ...string[]]>(
  section: Section,
  options: Options,
) => ({ section, basis: 'judgement', default: options[0], options }) as const

/** Every open question of the text that a campaign may settle its own way. */
export const HOUSE_RULES = {
  takingHalf: reading('heroes', ['wholeResult', 'replacesDie']),
  levelRounding: reading('heroes', ['halfUp', 'down']),
  castDivisor: { section: 'heroes', basis: 'text', default: 5, min: 1, max: 20 },
  alwaysOneCast: { section: 'heroes', basis: 'text', default: false },

  overloadedTiresAfter: { ...hours('fatigue', 12), basis: 'judgement' },
  fatigueLowersCapacity: { section: 'fatigue', basis: 'judgement', default: false },
  walkingTiresAfter: hours('fatigue', 20),
  walkingExhaustsAfter: hours('fatigue', 8),
  walkingOverloadedTiresAfter: hours('fatigue', 12),
  walkingOverloadedExhaustsAfter: hours('fatigue', 4),

  restClears: reading('rest', ['oneLevel', 'allFatigue']),
  longRestClears: { ...reading('rest', ['allFatigue', 'oneLevel']), basis: 'house' },
  restWarningHours: { ...hours('rest', 24), min: 0 },

  ...TRAVEL_RULES,
  ...CRUSADE_RULES,

  resourceWorth: reading('autoBattle', ['exactHalves', 'roundEach']),
  failureResisted: { section: 'autoBattle', basis: 'judgement', default: false },
  battleFatigue: reading('autoBattle', ['atLeast', 'addsLevel']),

  stealthDifficulty: { ...reading('fights', ['product', 'sum']), basis: 'text' },

  materialTiers: reading('crafting', ['eachTierOnce', 'everyMaterial']),
  enchantmentCount: reading('crafting', ['existingOnly', 'includingNew']),
} as const satisfies Record<string, HouseRule>

export type Rules = Settings<typeof HOUSE_RULES>

export const DEFAULT_RULES: Rules = defaultsOf(HOUSE_RULES)
