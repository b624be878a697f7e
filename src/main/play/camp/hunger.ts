import type { Entry } from '@api/base/entries'
import type { Stop } from '@api/play/clock'
import type { Context, View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { sum } from '@rules/arithmetic'
import { dawnDayOf } from '@rules/calendar/rhythm'
import { hungerLosses } from '@rules/crusade/hunger'
import { isPlaced, named, rationsPerRest, recordFor, type Group } from '../group/groups'
import { changeHeads } from '../group/heads'
import { garrisonOf, holdingFor } from '../holding/holdings'
import { report } from '../report/filing'
import { changeRoutine, routineOf } from './routine'

/** Its own rations, and its share of a holding's stores. */
export function daysOfFood(view: View, group: Group): number {
  const [appetite, holding] = [rationsPerRest(view, group), holdingFor(view, group)]
  if (appetite === 0) return Infinity
  if (!holding) return Math.floor(group.rations / appetite)
  const mouths = sum(garrisonOf(view, holding).map((each) => rationsPerRest(view, each)))
  return Math.floor(group.rations / appetite + holding.rations / mouths)
}

const tell = (context: Context, squad: Group, entry: Entry): Stop[] =>
  rulesOf(context).dailyLife && isPlaced(squad) ? [report(context, squad, entry, 'secret')] : []

export function afterMeal(context: Context, group: Group): Stop[] {
  const days = group.kind === 'squad' ? daysOfFood(context, group) : Infinity
  const [isLow, routine] = [days <= rulesOf(context).foodWarningDays, routineOf(context, group)]
  if (routine.unfed || routine.warned !== isLow)
    changeRoutine(context, group.id, { unfed: null, warned: isLow })
  const isNews = isLow && !routine.warned
  return isNews ? tell(context, group, { kind: 'foodLow', group: named(group), days }) : []
}

/** Two rests without food between two dawns are one unfed day. */
export function afterFast(context: Context, group: Group): Stop[] {
  const [rules, today] = [rulesOf(context), dawnDayOf(nowOf(context))]
  const { unfed } = routineOf(context, group)
  if (unfed?.last === today) return []
  const days = (unfed?.days ?? 0) + 1
  changeRoutine(context, group.id, { unfed: { days, last: today } })
  const entry: Entry = { kind: 'famished', group: named(group), days }

  if (group.kind === 'party') {
    if (!rules.hunger || days !== rules.hungerAfter) return []
    recordFor(context, group, entry)
    return [{ reason: 'famished', groupId: group.id, told: [entry] }]
  }
  const losses = rules.hunger ? hungerLosses(group.headcount, days, rules) : 0
  const isTurn = days === rules.hungerAfter || losses === group.headcount
  const news = days === 1 || (losses > 0 && isTurn)
  const stops = news ? tell(context, group, entry) : []
  changeHeads(context, group, -losses, { ofHunger: true })
  return stops
}
