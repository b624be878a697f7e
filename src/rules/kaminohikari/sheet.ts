import { sum } from '../arithmetic'
import { adjustTo, explain, type Term } from '../explained'
import { partsOf, type Character, type Figure, type Source } from './character'
import { effectsOf, termsFrom } from './effects'
import { ELEMENTS, PAIRS, type Element } from './elements'
import type { Rules } from './house-rules'
import type { Stat } from './stats'

export type Stats = Record<Stat, Figure>

export const atLeast = (least: number, figure: Figure): Figure =>
  figure.value < least ? adjustTo(figure, least, { source: 'minimum' }) : figure

export const armourTerms = ({ build }: Character): Term<Source>[] =>
  partsOf(build, 'armour').flatMap(({ name, dice: value, worn }) =>
    worn ? { source: 'armour' as const, name, value } : [],
  )

function joined(element: Element, stats: Stats, { elementValue }: Rules): Term<Source>[] {
  const [mental, physical] = PAIRS[element]
  const [a, b] = [termOf(stats, mental), termOf(stats, physical)]
  if (elementValue === 'both') return [a, b]
  if (elementValue === 'mean')
    return [
      { source: 'base', value: (a.value + b.value) >> 1, working: `(${a.value} + ${b.value}) ÷ 2` },
    ]
  const isLower = elementValue === 'lower'
  return [
    {
      ...(a.value <= b.value === isLower ? a : b),
      working: `${isLower ? 'min' : 'max'}(${a.value}, ${b.value})`,
    },
  ]
}

export const termOf = (stats: Stats, stat: Stat): Term<Source> => ({
  source: stat,
  value: stats[stat].value,
})

export function statsOf(character: Character, rules: Rules): Stats {
  const { characteristics, elements, overrides } = character.build
  const [stats, effects] = [{} as Stats, effectsOf(character)]
  function derive(stat: Stat, ...terms: Term<Source>[]): void {
    const [figure, override] = [
      atLeast(0, explain([...terms, ...termsFrom(effects, stat)])),
      overrides[stat],
    ]
    stats[stat] = override
      ? adjustTo(figure, override.value, { source: 'override', name: override.reason })
      : figure
  }

  for (const element of ELEMENTS) {
    for (const each of PAIRS[element])
      derive(each, { source: 'base', value: elements?.[element] ?? characteristics[each] })
    derive(
      element,
      ...(elements
        ? [{ source: 'base', value: elements[element] } as const]
        : joined(element, stats, rules)),
    )
  }
  derive('threshold', termOf(stats, 'wood'), termOf(stats, 'metal'))
  derive('speed', termOf(stats, 'fire'), termOf(stats, 'water'))
  derive(
    'defence',
    { source: 'base', value: 1 },
    termOf(stats, 'fire'),
    termOf(stats, 'water'),
    ...armourTerms(character),
  )
  return stats
}

export type SheetWarning =
  | { kind: 'noThreshold' | 'noSpeed' | 'twoArtifacts' }
  | { kind: 'picks'; name: string; made: number; level: number }

export function warningsOf({ build }: Character, stats: Stats): SheetWarning[] {
  const faults = {
    noThreshold: stats.threshold.value === 0,
    noSpeed: stats.speed.value === 0,
    twoArtifacts: partsOf(build, 'artifact').filter(({ attuned }) => attuned).length > 1,
  }
  // Each level of a style is one new technique, or one upgrade.
  const picks = partsOf(build, 'style').map(({ name, level, techniques }) => {
    return {
      kind: 'picks' as const,
      name,
      level,
      made: sum(techniques.map(({ upgrades }) => 1 + upgrades)),
    }
  })
  return [
    ...(Object.keys(faults) as (keyof typeof faults)[])
      .filter((kind) => faults[kind])
      .map((kind) => ({ kind })),
    ...picks.filter(({ made, level }) => made !== level),
  ]
}
