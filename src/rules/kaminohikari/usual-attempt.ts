import { PLAINLY, type Attempt, type Rated } from './attempt'
import { partsOf, type Part, type SkillUse } from './character'
import { ELEMENTS, isElement, type Basis } from './elements'

const BASIS_OF_USE: Record<SkillUse, Basis> = {
  initiative: 'reflexes',
  defence: 'agility',
  recovery: 'metal',
  acrobatics: 'water',
  escape: 'earth',
}

/** A special style may draw on any element, so it takes the best. */
function ofStyle({ stats }: Rated, { id, nature }: Part<'style'>): Partial<Attempt> {
  if (isElement(nature)) return { styleId: id, nature, basis: nature }
  const basis = ELEMENTS.reduce((best, each) =>
    stats[each].value > stats[best].value ? each : best,
  )
  // As the skill it gives its level already; as the style too, it would give it again.
  return { nature, basis }
}

/** The roll that the sheet implies for a skill or a style. */
export function usualAttempt(character: Rated, skillId: string | null): Attempt {
  const { build } = character
  const plain: Attempt = { ...PLAINLY, skillId, basis: 'agility', range: null }
  const style = partsOf(build, 'style').find(({ id }) => id === skillId)
  if (style) return { ...plain, ...ofStyle(character, style) }
  const skill = partsOf(build, 'skill').find(({ id }) => id === skillId)
  const weapon = skill && partsOf(build, 'weapon').find((each) => each.skillId === skillId)
  const use = skill?.uses[0]
  return { ...plain, basis: weapon?.basis ?? (use ? BASIS_OF_USE[use] : plain.basis) }
}
