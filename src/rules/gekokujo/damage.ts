import { sum } from '../arithmetic'
import type { Outcome } from '../dice/odds'
import { adjustTo, explain, type Explained, type Term } from '../explained'
import { half } from './rounding'
import type { Source } from './stats'

type Figure = Explained<Source>

export const DAMAGE_KINDS = ['physical', 'magical', 'mixed'] as const
export type DamageKind = (typeof DAMAGE_KINDS)[number]

export interface Blow {
  kind: DamageKind
  physicalResistance: number
  magicResistance: number
  critical: boolean
  hidden: boolean
  partialSave: boolean
}

/** Mixed damage meets the greater of the two, once. */
function resistanceTo({ kind, physicalResistance, magicResistance }: Blow): Term<Source> {
  const isMagic = kind === 'magical' || (kind === 'mixed' && magicResistance > physicalResistance)
  const working = `max(${physicalResistance}, ${magicResistance})`
  return {
    source: isMagic ? 'magicResistance' : 'physicalResistance',
    value: 0 - (isMagic ? magicResistance : physicalResistance),
    ...(kind === 'mixed' && { working }),
  }
}

const doubled = (figure: Figure, source: Source): Figure =>
  adjustTo(figure, 2 * figure.value, { source, working: `${figure.value} × 2` })

export const halved = (figure: Figure, source: Source): Figure =>
  adjustTo(figure, half(figure.value), { source, working: `${figure.value} ÷ 2` })

/** Multiply, halve for a save, then take off the resistance. */
export function damageTaken(rolled: Figure, blow: Blow): Figure {
  let figure = rolled
  if (blow.critical) figure = doubled(figure, 'critical')
  if (blow.hidden) figure = doubled(figure, 'hidden')
  if (blow.partialSave) figure = halved(figure, 'save')
  figure = explain([...figure.terms, resistanceTo(blow)])
  return figure.value < 0 ? adjustTo(figure, 0, { source: 'minimum' }) : figure
}

export const meanOver = (outcomes: Outcome[], valueOf: (total: number) => number): number =>
  sum(outcomes.map(({ total, chance }) => chance * valueOf(total)))

export interface Saver {
  level: number
  magicResistance: number
}

/** Magic resistance helps a save only where there is no damage for it to lessen. */
export function saveBonus({ level, magicResistance }: Saver, directDamage: boolean): Figure {
  const resistance: Term<Source>[] = [{ source: 'magicResistance', value: magicResistance }]
  return explain([{ source: 'level', value: level }, ...(directDamage ? [] : resistance)])
}

export function saveDifficulty(skills: { name: string; level: number }[], level: number): Figure {
  return explain([
    ...skills.map(({ name, level: value }): Term<Source> => ({ source: 'skill', name, value })),
    ...(level > 0 ? [{ source: 'spellLevel' as const, value: level }] : []),
  ])
}

/** A save has no criticals. */
export const isSaved = (total: number, difficulty: number): boolean => total >= difficulty
