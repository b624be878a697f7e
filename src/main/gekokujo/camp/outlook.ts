import { refuse } from '@api/base/errors'
import type { CampOutlook } from '@api/gekokujo/camp'
import type { CampPlan } from '@api/play/camp'
import { rehearsal, type Context, type View } from '@main/engine/context'
import { campaignOf, nowOf } from '@main/engine/current-campaign'
import { restOf } from '@main/play/camp/resting'
import { advanceClock } from '@main/play/clock/advance'
import { groups } from '@main/store/schema'
import type { Expression } from '@rules/dice/expression'
import { rollDice } from '@rules/dice/roll'
import { leftOf, reservesOf } from '@rules/gekokujo/resources'
import { isTooSoon } from '@rules/gekokujo/rest'
import { sheetOf } from '@rules/gekokujo/sheet'
import { REST_MINUTES } from '@rules/travel/rest'
import { oddsOf } from '../rolls/checks'
import { loadHero, type LoadedHero } from '../sheet/heroes'
import { partyFor, pitchCamp } from './making'
import { servingsOf, shortOf, storesAtHand, storesOf } from './meals'

/** Takes the rest itself on a copy of the rows, with every check of the plan at its best or worst. */
function rehearse(view: View, party: LoadedHero[], plan: CampPlan, luck: 'best' | 'worst') {
  const { groupId } = plan
  const context: Context = rehearsal(view)
  const group = () => context.rows.get(groups, groupId)
  const own = (name: string, dice: Expression) =>
    rollDice(dice, (sides) => (luck === 'best' ? sides : 1))

  context.rows.update(groups, groupId, { camp: null })
  pitchCamp({ ...context, dice: { ...context.dice, own } }, party, plan)
  const { served } = servingsOf(storesAtHand(context, group()), party, group().camp?.meals ?? [])
  const endsAt = nowOf(view) + REST_MINUTES[plan.rest]
  while (nowOf(context) < endsAt) {
    advanceClock(context, { minutes: endsAt - nowOf(context), mode: 'forecast', onlyId: groupId })
  }
  // A party that an encounter holds is shown the rest that it could take afterwards.
  const { camp } = group()
  if (camp) restOf(context, group(), camp, 'forecast').finish()
  return { context, served, stores: storesOf(group()) }
}

export function outlookOf(view: View, plan: CampPlan): CampOutlook {
  const { now, rules } = campaignOf(view)
  const group = view.rows.get(groups, plan.groupId)
  if (group.kind !== 'party') refuse('partyOnly')
  const party = partyFor(view, plan)
  const short = shortOf(storesAtHand(view, group), party, plan)
  const best = rehearse(view, party, plan, 'best')
  const isChancy = Object.values(plan.diets).some(({ kind }) => kind === 'forage')
  const worst = isChancy ? rehearse(view, party, plan, 'worst') : best
  const reserves = (hero: LoadedHero) => reservesOf(hero, sheetOf(hero, rules), rules)

  function forageChance(heroId: string): number | null {
    const [diet, hero] = [plan.diets[heroId], party.find(({ id }) => id === heroId)]
    if (diet?.kind === 'share') return forageChance(diet.foragerId)
    if (diet?.kind !== 'forage' || !hero) return null
    return oddsOf(hero, diet.approach, diet.difficulty, rules).chances.anySuccess
  }

  function waking({ context, served }: typeof best, hero: LoadedHero) {
    const after = loadHero(context, hero.id)
    const { meal = 'none', corrupted = false } = served.find((each) => each.hero === hero) ?? {}
    return {
      meal,
      corrupted,
      hp: { before: sheetOf(hero, rules).hp.value, after: sheetOf(after, rules).hp.value },
      fatigue: { before: hero.state.fatigue.level, after: after.state.fatigue.level },
      reserves: reserves(hero).map((r) => ({ ...r, after: leftOf(reserves(after), r.pool) })),
    }
  }

  return {
    endsAt: now + REST_MINUTES[plan.rest],
    stores: { before: storesOf(group), after: best.stores },
    short,
    tooSoon: isTooSoon(now, group.lastRestBegan, rules),
    heroes: party.map((hero) => {
      const chance = forageChance(hero.id)
      return {
        id: hero.id,
        name: hero.name,
        ...waking(best, hero),
        forageChance: chance,
        otherwise: chance === null || chance === 1 ? null : waking(worst, hero),
      }
    }),
  }
}
