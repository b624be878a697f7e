import { refuse } from '@api/base/errors'
import type { CampOutlook } from '@api/gekokujo/camp'
import type { Activity, CampPlan } from '@api/play/camp'
import type { Context, View } from '@main/engine/context'
import { campaignOf, nowOf } from '@main/engine/current-campaign'
import { blankCamp } from '@main/play/camp/own-camp'
import { named, recordFor, type Group } from '@main/play/group/groups'
import type { Work } from '@main/store/documents'
import { groups, heroes } from '@main/store/schema'
import { isSuccess } from '@rules/gekokujo/check'
import { leftOf, reservesOf } from '@rules/gekokujo/resources'
import { isTooSoon } from '@rules/gekokujo/rest'
import { sheetOf } from '@rules/gekokujo/sheet'
import { REST_MINUTES } from '@rules/travel/rest'
import { detailsOf } from '../item/items'
import { makeCheck, oddsOf } from '../rolls/checks'
import { heroesWith, type LoadedHero } from '../sheet/heroes'
import { beginCraft } from '../workshop/crafting'
import { requireIdle } from '../workshop/tasks'
import { beginLesson } from '../workshop/work'
import { mealsOf, outcomeOfRest } from './meals'

function partyFor(view: View, { groupId, diets, activities }: CampPlan): LoadedHero[] {
  const party = heroesWith(view, groupId)
  for (const id of [...Object.keys(diets), ...Object.keys(activities)]) {
    const { name } = view.rows.get(heroes, id)
    if (!party.some((hero) => hero.id === id)) refuse('notInGroup', { name })
  }
  return party
}

/** The rest as it would end if every Survival check succeeded. */
export function outlookOf(view: View, plan: CampPlan): CampOutlook {
  const { now, rules } = campaignOf(view)
  const group = view.rows.get(groups, plan.groupId)
  if (group.kind !== 'party') refuse('partyOnly')
  const party = partyFor(view, plan)
  const { stores, rested } = outcomeOfRest(view, group, {
    ...plan,
    meals: mealsOf(party, plan, () => true),
  })
  const reserves = (hero: LoadedHero) => reservesOf(hero, sheetOf(hero, rules), rules)

  function forageChance(heroId: string): number | null {
    const [diet, hero] = [plan.diets[heroId], party.find(({ id }) => id === heroId)]
    if (diet?.kind === 'share') return forageChance(diet.foragerId)
    if (diet?.kind !== 'forage' || !hero) return null
    return oddsOf(hero, diet.approach, diet.difficulty, rules).chances.anySuccess
  }

  return {
    endsAt: now + REST_MINUTES[plan.rest],
    stores,
    short: rested.filter((hero) => hero.wentShort).length,
    tooSoon: isTooSoon(now, group.lastRestBegan, rules),
    heroes: rested.map(({ before, after, summary }) => ({
      id: before.id,
      ...summary,
      forageChance: forageChance(before.id),
      reserves: reserves(before).map((r) => ({ ...r, after: leftOf(reserves(after), r.pool) })),
    })),
  }
}

/** Rolls all the dice of the plan now; what they bring comes when the rest ends. */
export function makePartyCamp(context: Context, group: Group, plan: CampPlan): void {
  const party = partyFor(context, plan)
  const { short } = outlookOf(context, plan)
  if (party.length === 0) refuse('noHeroes')
  if (short > 0) refuse('notEnoughFood', { short })
  const { rest, withholdRefresh } = plan
  recordFor(context, group, { kind: 'campMade', group: named(group), rest })

  const foragers = party.filter((hero) => {
    const diet = plan.diets[hero.id]
    if (diet?.kind !== 'forage') return false
    const attempt = { ...diet, key: `${hero.id}/forage`, purpose: 'forage' } as const
    return isSuccess(makeCheck(context, hero, attempt).degree)
  })
  const meals = mealsOf(party, plan, (heroId) => foragers.some(({ id }) => id === heroId))
  const works = party.flatMap((hero) => {
    const activity = plan.activities[hero.id]
    return activity ? [{ heroId: hero.id, work: beginActivity(context, hero, activity) }] : []
  })
  const camp = { ...blankCamp(rest), withholdRefresh, meals, works }
  context.rows.update(groups, group.id, { camp, halted: true, lastRestBegan: nowOf(context) })
}

function beginActivity(context: Context, hero: LoadedHero, activity: Activity): Work {
  requireIdle(context, hero.id)
  switch (activity.kind) {
    case 'craft':
      return beginCraft(context, hero, activity.order, `${hero.id}/`).work
    case 'learn':
      return beginLesson(context, hero.id, activity.lesson)
    case 'other':
      return { kind: 'other', subject: activity.text }
    case 'repair': {
      const { name, condition } = detailsOf(context, activity.itemId)
      if (condition !== 'damaged') {
        refuse(condition === 'whole' ? 'notDamaged' : 'itemDestroyed', { name })
      }
      return { ...activity, subject: name }
    }
    case 'hunt': {
      const attempt = { ...activity, key: `${hero.id}/hunt`, purpose: 'hunt' } as const
      const caught = isSuccess(makeCheck(context, hero, attempt).degree)
      return { kind: 'hunt', subject: '', portions: caught ? activity.portions : 0 }
    }
  }
}
