import { diceOfSkill, PLAINLY, type Manner, type Rated } from './attempt'
import { partsOf, type Build, type Part } from './character'
import { along, elementOf, isElement, type Basis, type Element, type Nature } from './elements'

type Training = Part<'skill' | 'style'>

export const bestOf = <Each extends Training>(all: (Each | undefined)[]): Each | undefined =>
  all
    .filter((each) => each !== undefined)
    .sort((a, b) => diceOfSkill(b) - diceOfSkill(a) || b.level - a.level)[0]

/** The style's element goes with every roll that is made in it. */
export const mannerIn = (style: Part<'style'> | undefined, skillId: string | null): Manner => ({
  ...PLAINLY,
  skillId,
  styleId: style?.id ?? null,
  nature: style?.nature ?? 'none',
})

/**
 * A blow in a style. With no skill the style serves as one. A special style adds its level only to
 * an element, so the roll starts from the characteristic's element unless that would be fewer dice.
 */
export function blowIn(
  { stats }: Rated,
  style: Part<'style'> | undefined,
  skill: Training | undefined,
  basis: Basis,
): { basis: Basis; manner: Manner } {
  if (!style || isElement(style.nature))
    return { basis, manner: mannerIn(style, (skill ?? style)?.id ?? null) }
  if (!skill) return { basis, manner: mannerIn(style, isElement(basis) ? null : style.id) }
  const element = elementOf(basis)
  const gains = stats[element].value + style.level >= stats[basis].value
  return { basis: gains ? element : basis, manner: mannerIn(style, skill.id) }
}

const commands = (build: Build, element: Element | 'fiveElements'): boolean =>
  partsOf(build, 'style').some(
    ({ nature, level }) => level > 0 && (nature === element || nature === 'fiveElements'),
  )

/** Generation takes two elements: from two styles of one's own, or one of them from an ally. */
export function canCombine(nature: Nature, own: Build, ally?: Build): boolean {
  if (nature === 'fiveElements') return commands(own, nature)
  if (!isElement(nature)) return false
  const source = along(nature, -1)
  if (!ally) return commands(own, nature) && commands(own, source)
  return commands(ally, source) || (commands(ally, nature) && commands(own, source))
}
