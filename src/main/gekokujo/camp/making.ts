import { refuse } from '@api/base/errors'
import type { CampPlan } from '@api/play/camp'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { blankCamp } from '@main/play/camp/own-camp'
import { named, recordFor, type Group } from '@main/play/group/groups'
import type { Camp } from '@main/store/documents'
import { groups, heroes } from '@main/store/schema'
import { isSuccess } from '@rules/gekokujo/check'
import { forHero, inField } from '../refusals'
import { makeCheck } from '../rolls/checks'
import { heroesWith, type LoadedHero } from '../sheet/heroes'
import { beginActivity } from './activities'
import { mealsOf, shortOf, storesAtHand } from './meals'

export function partyFor(view: View, { groupId, diets, activities }: CampPlan): LoadedHero[] {
  const party = heroesWith(view, groupId)
  for (const id of [...Object.keys(diets), ...Object.keys(activities)]) {
    const { name } = view.rows.get(heroes, id)
    if (!party.some((hero) => hero.id === id)) refuse('notInGroup', { name })
  }
  return party
}

export function makePartyCamp(context: Context, group: Group, plan: CampPlan): void {
  const party = partyFor(context, plan)
  const short = shortOf(storesAtHand(context, group), party, plan)
  if (party.length === 0) refuse('noHeroes')
  if (short > 0) refuse('notEnoughFood', { short })
  recordFor(context, group, { kind: 'campMade', group: named(group), rest: plan.rest })
  pitchCamp(context, party, plan)
}

/** Rolls all the dice of the plan now; what they bring comes when the rest ends. */
export function pitchCamp(context: Context, party: LoadedHero[], plan: CampPlan): void {
  const { groupId, rest, withholdRefresh } = plan
  const foragers = party.filter((hero) => {
    const diet = plan.diets[hero.id]
    if (diet?.kind !== 'forage') return false
    const attempt = { ...diet, key: `${hero.id}/forage`, purpose: 'forage' } as const
    const forage = () => inField('diet', () => makeCheck(context, hero, attempt))
    return isSuccess(forHero(hero.name, forage).degree)
  })
  const meals = mealsOf(party, plan, (heroId) => foragers.some(({ id }) => id === heroId))
  const works: Camp['works'] = []
  for (const hero of party) {
    const activity = plan.activities[hero.id]
    if (!activity) continue
    const work = forHero(hero.name, () => beginActivity(context, hero, activity, works))
    works.push({ heroId: hero.id, work })
  }
  const camp = { ...blankCamp(rest), withholdRefresh, meals, works }
  context.rows.update(groups, groupId, { camp, halted: true, lastRestBegan: nowOf(context) })
}
