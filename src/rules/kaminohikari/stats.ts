import type { Modifier as AnyModifier } from '../effect'
import { BASES, type Basis } from './elements'

export const DERIVED = ['threshold', 'speed', 'defence'] as const

export type Stat = Basis | (typeof DERIVED)[number]

export const STATS: Stat[] = [...BASES, ...DERIVED]

/** Beside the stats: dice to initiative, attack, damage or every roll, and the need of every roll. */
const ROLL_TARGETS = ['initiative', 'attack', 'damage', 'dice', 'need'] as const

export type Target = Stat | (typeof ROLL_TARGETS)[number]

export const TARGETS: Target[] = [...ROLL_TARGETS, ...DERIVED, ...BASES]

export type Modifier = AnyModifier<Target>
