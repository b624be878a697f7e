import { modulo } from '../arithmetic'

/** In the order of generation: each gives rise to the next, and overcomes the one after that. */
export const ELEMENTS = ['wood', 'fire', 'earth', 'metal', 'water'] as const
export type Element = (typeof ELEMENTS)[number]

/** The mental one, then the physical. */
export const PAIRS = {
  wood: ['charisma', 'vitality'],
  fire: ['intellect', 'reflexes'],
  earth: ['wisdom', 'strength'],
  metal: ['will', 'endurance'],
  water: ['perception', 'agility'],
} as const satisfies Record<Element, [string, string]>
export type Characteristic = (typeof PAIRS)[Element][number]
export const CHARACTERISTICS: Characteristic[] = ELEMENTS.flatMap((element) => PAIRS[element])

export const elementOf = (basis: Basis): Element =>
  ELEMENTS.find((each) => [each, ...PAIRS[each]].includes(basis)) ?? 'earth'

/** What a pool starts from. */
export type Basis = Element | Characteristic
export const BASES: Basis[] = [...CHARACTERISTICS, ...ELEMENTS]

export const STYLE_NATURES = [...ELEMENTS, 'fiveElements', 'greatLimit'] as const
/** The element of an action, which comes from a style or from the GM. */
export const NATURES = ['none', ...STYLE_NATURES] as const
export type Nature = (typeof NATURES)[number]

export const isElement = (value: string): value is Element =>
  ELEMENTS.some((each) => each === value)

export const along = (element: Element, steps: number): Element =>
  ELEMENTS[modulo(ELEMENTS.indexOf(element) + steps, ELEMENTS.length)] ?? element

/** A die succeeds when it shows more than the face. */
export const FACES = { combined: 5, favoured: 6, usual: 7, hindered: 8 } as const

export interface Aspect {
  nature: Nature
  /** The element is joined with the one that generates it. */
  combined: boolean
}

const overcomes = (mine: Nature, theirs: Nature): boolean =>
  isElement(theirs) && (mine === 'fiveElements' || (isElement(mine) && along(mine, 2) === theirs))

export function faceAgainst({ nature, combined }: Aspect, theirs: Nature): number {
  if (combined && (isElement(nature) || nature === 'fiveElements')) return FACES.combined
  if (overcomes(nature, theirs)) return FACES.favoured
  return overcomes(theirs, nature) ? FACES.hindered : FACES.usual
}
