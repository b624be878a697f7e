import type { skirmishApi, SkirmishOutcome, SkirmishView } from '@api/play/skirmish'
import type { Handlers, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { encounters, groups } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { difficultyOf, oddsOf } from '@rules/crusade/skirmish'
import { DEGREES, type Degree } from '@rules/degrees'
import type { Encounter } from '../encounter/opening'
import { named } from '../group/groups'
import { withHeads } from '../group/heads'
import { wouldFall } from '../holding/assault'
import { partInAssault } from '../holding/holdings'
import { reportOn } from '../report/filing'
import { fatesOf, fightSkirmish, passBy } from './fighting'
import { join, partyFor } from './joining'
import { overrule } from './overruling'
import { forceOf, sidesOf, strengthOfAll } from './sides'

function preview(view: View, encounter: Encounter): SkirmishView | null {
  const sides = encounter.open ? sidesOf(view, encounter) : undefined
  if (!sides) return null
  const [{ squads, force, matchup }, rules] = [sides, rulesOf(view)]
  const odds = oddsOf(matchup, rules)
  const outcomeOf = (degree: Degree): SkirmishOutcome => {
    const { ours, theirs } = fatesOf(view, encounter, sides, degree)
    const left = ours.map(({ group, lost }) =>
      lost > 0 ? withHeads(view, group, group.headcount - lost) : group,
    )
    return {
      degree,
      chance: odds[degree],
      losses: sum(ours.map(({ lost }) => lost)),
      strength: strengthOfAll(left),
      forceLosses: theirs?.lost ?? 0,
      fallsBack: ours.some(({ to }) => to),
      falls: wouldFall(view, encounter.id, degree, theirs ? [...ours, theirs] : ours),
    }
  }
  const party = partyFor(view, encounter)
  return {
    ...matchup,
    squads: squads.map(forceOf),
    force: force ? forceOf(force) : null,
    assault: partInAssault(view, encounter.id, view.rows.get(groups, encounter.groupId)),
    difficulty: difficultyOf(matchup, rules),
    chance: odds.anySuccess,
    outcomes: DEGREES.map(outcomeOf),
    party: party ? named(party) : null,
  }
}

export const skirmishHandlers: Handlers<typeof skirmishApi> = {
  'skirmish.preview': (view, { id }) => preview(view, view.rows.get(encounters, id)),

  'skirmish.fight'(context, { id, ...ruling }) {
    const encounter = context.rows.get(encounters, id)
    context.about(encounter.title || encounter.groupName)
    context.assume('rating', encounter.rating)
    const { entry, ...skirmish } = fightSkirmish(context, id, ruling)
    reportOn(context, encounter, entry)
    return skirmish
  },

  'skirmish.avoid'(context, { id }) {
    const { title, groupName, kind } = context.rows.get(encounters, id)
    context.about(title || groupName)
    passBy(context, id, kind === 'fight')
  },

  'skirmish.join': (context, { id }) => join(context, id),
  'skirmish.overrule': (context, { id }) => overrule(context, id),
}
