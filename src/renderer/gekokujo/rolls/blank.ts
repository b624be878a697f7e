import type { Approach } from '@api/gekokujo/rolls'
import type { HeroView } from '@api/gekokujo/sheet'
import type { Skill } from '@rules/gekokujo/hero'

export const USUAL_DIFFICULTY = 15

export const blankApproach = (skillIds: string[] = []): Approach => ({
  skillIds,
  attribute: 'wisdom',
  modifier: 0,
  reason: '',
  takeHalf: false,
})

/** A skill, after those that it usually stacks with. */
export function skillLine(skills: Skill[], skill: Skill): string[] {
  const parent = skills.find(({ id }) => id === skill.parentId)
  return [...(parent ? skillLine(skills, parent) : []), skill.id]
}

/** Skills are the GM's own words, so the best one for a job is guessed by its name. */
const USUAL_SKILLS = {
  survival: /surviv|hunt|forag|выжив|охот|следопыт|собирател/i,
  craft: /craft|smith|jewel|alchem|ремес|кузн|ювелир|алхим|оружейн/i,
  enchant: /enchant|зачаров/i,
}

export function usualApproach(
  hero: HeroView | undefined,
  job: keyof typeof USUAL_SKILLS,
): Approach {
  const skill = hero?.build.skills
    .toSorted((a, b) => b.level - a.level)
    .find(({ name }) => USUAL_SKILLS[job].test(name))
  return blankApproach(skill ? [skill.id] : [])
}
