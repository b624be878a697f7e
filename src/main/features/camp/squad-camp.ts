import type { Stop } from '@api/clock'
import { HOUR } from '@rules/calendar/time'
import { fatigueAfterRest, REST_MINUTES, type RestKind } from '@rules/gekokujo/rest'
import type { Context, View } from '../../campaign/context'
import type { Camp } from '../../store/documents'
import { groups } from '../../store/schema'
import { nowOf, rulesOf } from '../campaign/current'
import { appetiteOf, named, recordFor, type Group } from '../group/groups'

export const blankCamp = (rest: RestKind): Camp => ({
  rest,
  minutesLeft: REST_MINUTES[rest],
  watched: false,
  withholdRefresh: false,
  meals: [],
  works: [],
})

/** A squad camps by itself once its hours are up, or before a hex that would take it past them. */
export function needsCamp(view: View, { kind, marched, progress }: Group, nextMinutes: number) {
  if (kind === 'party' || marched === 0 || progress > 0) return false
  const limit = rulesOf(view).squadRestsAfter * HOUR
  return marched >= limit || marched + nextMinutes > limit
}

export function makeSquadCamp(context: Context, group: Group, rest: RestKind = 'normal'): Camp {
  const camp = blankCamp(rest)
  context.rows.update(groups, group.id, { camp, lastRestBegan: nowOf(context) })
  return camp
}

/** A squad eats as one: if there is not enough for all, it goes hungry and keeps what it has. */
export function wakeSquad(context: Context, group: Group, camp: Camp): Stop[] {
  const appetite = appetiteOf(context, group)
  const fed = group.rations >= appetite
  const rations = fed ? appetite : 0
  context.rows.update(groups, group.id, {
    rations: group.rations - rations,
    fatigue: fatigueAfterRest(group.fatigue, camp.rest, fed, rulesOf(context)),
  })
  recordFor(context, group, { kind: 'squadRested', group: named(group), fed, rations })
  return [{ reason: fed ? 'rested' : 'hungry', groupId: group.id }]
}
