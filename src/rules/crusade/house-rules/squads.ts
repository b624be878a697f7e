import type { HouseRule, Settings } from '../../house-rule'

const figure = (value: number, max: number) =>
  ({ section: 'crusade', basis: 'house', default: value, min: 0, max }) as const

const UNASKED = { section: 'crusade', basis: 'house', default: false, onInWindow: true } as const

export const SQUAD_RULES = {
  squadsFightAlone: UNASKED,
  strengthFollowsLosses: UNASKED,
  skirmishBase: figure(10, 99),
  lossOnSuccess: figure(5, 100),
  lossOnFailure: figure(15, 100),
  lossOnCriticalFailure: figure(30, 100),
  recruitPrice: figure(10, 100_000),
  carriedPerHead: { ...figure(20, 1000), min: 1 },
} as const satisfies Record<string, HouseRule>

export type SquadRules = Settings<typeof SQUAD_RULES>
