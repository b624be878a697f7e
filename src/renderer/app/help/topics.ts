import type { Screen } from '@api/base/screens'
import type { HouseRuleName } from '@rules/systems'
import type { Topic } from '@wording/base/reference'

/** Where the reference opens when no number is pointed at. */
export const TOPIC_OF_SCREEN: Partial<Record<Screen, Topic>> = {
  heroes: 'sheet',
  encounters: 'autoBattle',
  fights: 'turns',
  camp: 'rest',
  workshop: 'crafting',
  map: 'travel',
  squads: 'travel',
}

export const TOPIC_OF_RULE: Record<HouseRuleName, Topic> = {
  takingHalf: 'rolls',
  levelRounding: 'experience',
  castDivisor: 'magic',
  alwaysOneCast: 'magic',
  overloadedTiresAfter: 'fatigue',
  fatigueLowersCapacity: 'fatigue',
  walkingTiresAfter: 'fatigue',
  walkingExhaustsAfter: 'fatigue',
  walkingOverloadedTiresAfter: 'fatigue',
  walkingOverloadedExhaustsAfter: 'fatigue',
  restClears: 'rest',
  longRestClears: 'rest',
  restWarningHours: 'rest',
  resourceWorth: 'autoBattle',
  failureResisted: 'autoBattle',
  battleFatigue: 'autoBattle',
  stealthDifficulty: 'stealth',
  materialTiers: 'crafting',
  enchantmentCount: 'enchanting',
  elementValue: 'sheet',
  tiedAttack: 'attacks',
  headHits: 'wounds',
  bleeding: 'wounds',
  tracksRations: 'travel',
  hexHours: 'travel',
  walkingHexHours: 'travel',
  roadsLevelGround: 'travel',
  eventFrom: 'travel',
  campEvents: 'travel',
  sightRadius: 'travel',
  scoutSight: 'travel',
  squadRestsAfter: 'travel',
  squadRationsPerHead: 'travel',
}
