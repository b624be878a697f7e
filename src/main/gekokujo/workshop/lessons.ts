import { refuse } from '@api/base/errors'
import type { Lesson, LessonWarning } from '@api/gekokujo/workshop'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { Work } from '@main/store/documents'
import { abilities } from '@main/store/schema'
import { castsOf } from '@rules/gekokujo/resources'
import { sheetOf } from '@rules/gekokujo/sheet'
import { inField } from '../refusals'
import type { LoadedHero } from '../sheet/heroes'
import { skillOf } from '../skill/handlers'
import { setAbilityLevel } from '../xp/ability-level'

type Learning = Extract<Work, { kind: 'learn' }>
type Taught = Pick<Lesson['ability'], 'kind' | 'name' | 'level'>

const knownAs = ({ rows }: View, skillId: string, { kind, name }: Taught) =>
  rows.list(abilities, { skillId, kind }).find((a) => a.name.toLowerCase() === name.toLowerCase())

export function lessonWarnings(view: View, hero: LoadedHero, skillId: string, taught: Taught) {
  const [rules, { kind, level }] = [rulesOf(view), taught]
  const skill = inField('skill', () => skillOf(view, hero.id, skillId))
  const { magicPoints, mindPoints } = sheetOf(hero, rules).stats
  const casts = castsOf(magicPoints.value, level, rules, hero.build.castOverrides[level]).value
  const known = knownAs(view, skillId, taught)

  const warnings: LessonWarning[] = []
  if (level > skill.level)
    warnings.push({ kind: 'aboveParent', parent: skill.name, limit: skill.level })
  if (kind === 'spell' && casts === 0) warnings.push({ kind: 'noCasts', level })
  if (known) warnings.push({ kind: level > known.level ? 'raises' : 'known', level: known.level })
  else if (view.rows.count(abilities, { skillId }) >= mindPoints.value)
    warnings.push({ kind: 'mindFull', limit: mindPoints.value })
  return warnings
}

/** A skill at or above the level taught cannot fail the check, so none is rolled. */
export function beginLesson(
  context: Context,
  heroId: string,
  { skillId, ability }: Lesson,
): Learning {
  const { name: parent, level: limit } = inField('skill', () => skillOf(context, heroId, skillId))
  if (ability.level > limit) inField('level', () => refuse('aboveParent', { parent, limit }))
  const abilityId = knownAs(context, skillId, ability)?.id ?? context.newId('ability', heroId)
  return { kind: 'learn', subject: ability.name, skillId, abilityId, ability }
}

/** What is known already is raised, and not listed twice. Returns the level that it has now. */
export function learn(context: Context, work: Learning): number {
  const { skillId, abilityId: id, ability } = work
  const known = context.rows.find(abilities, id) ?? knownAs(context, skillId, ability)
  if (!known) context.rows.insert(abilities, { ...ability, id, skillId, itemId: null })
  else if (ability.level > known.level) setAbilityLevel(context, known.id, ability.level)
  return Math.max(ability.level, known?.level ?? 0)
}
