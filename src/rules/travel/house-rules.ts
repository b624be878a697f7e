import type { HouseRule, Settings } from '../house-rule'

/** The map and the clock serve every game, and so do their settings. */
export const TRAVEL_RULES = {
  hexHours: { section: 'travel', basis: 'text', default: 4, min: 1, max: 48 },
  walkingHexHours: { section: 'travel', basis: 'house', default: 4, min: 1, max: 48 },
  roadsLevelGround: { section: 'travel', basis: 'house', default: true },
  eventFrom: { section: 'travel', basis: 'house', default: 16, min: 1, max: 21 },
  campEvents: { section: 'travel', basis: 'house', default: false },
  stopsAtPlaces: { section: 'travel', basis: 'house', default: false, onInWindow: true },
  sightRadius: { section: 'travel', basis: 'house', default: 1, min: 0, max: 10 },
  scoutSight: { section: 'travel', basis: 'house', default: 2, min: 0, max: 10 },
  squadRestsAfter: { section: 'travel', basis: 'house', default: 16, min: 1, max: 99 },
  squadRationsPerHead: { section: 'travel', basis: 'house', default: 1, min: 0, max: 10 },
} as const satisfies Record<string, HouseRule>

export type TravelRules = Settings<typeof TRAVEL_RULES>
