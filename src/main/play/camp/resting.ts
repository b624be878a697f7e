import type { Stop } from '@api/play/clock'
import { isFriendly } from '@api/play/group'
import type { Context } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import type { ClockMode } from '@main/engine/game'
import type { Camp } from '@main/store/documents'
import { groups } from '@main/store/schema'
import { Survey } from '@main/world/map/survey'
import { REST_MINUTES } from '@rules/travel/rest'
import type { Activity } from '../clock/activity'
import { endEffectsAtRest } from '../effect/ending'
import { rollForEvent, startRolledEncounter } from '../encounter/random'
import {
  rationsPerRest,
  isPlaced,
  named,
  recordFor,
  type Group,
  type PlacedGroup,
} from '../group/groups'
import { drawRations, holdingFor, rationsAtHand } from '../holding/holdings'
import { afterFast, afterMeal } from './hunger'
import { recordRest } from './quiet-days'
import { changeRoutine } from './routine'

/** The rest up to its end or, where camps roll for events, up to the middle of the night. */
export function restOf(context: Context, group: Group, camp: Camp, mode: ClockMode): Activity {
  const untilWatch = camp.minutesLeft - REST_MINUTES[camp.rest] / 2
  const watches = mode === 'play' && !camp.watched && untilWatch >= 0 && rulesOf(context).campEvents
  const save = (changes: Partial<Camp>) => {
    const current = context.rows.get(groups, group.id).camp ?? camp
    context.rows.update(groups, group.id, { camp: { ...current, ...changes } })
  }
  const pass = (minutes: number) => save({ minutesLeft: camp.minutesLeft - minutes })

  if (watches && isPlaced(group)) {
    const finish = () => {
      save({ watched: true })
      return keepWatch(context, group)
    }
    return { minutes: untilWatch, pass, finish }
  }
  return { minutes: camp.minutesLeft, pass, finish: () => endRest(context, group, camp) }
}

function keepWatch(context: Context, group: PlacedGroup): Stop[] {
  const survey = new Survey(context, group.mapId)
  const event = rollForEvent(context, survey, group, 'camp')
  if (event) recordFor(context, group, { kind: 'campWatch', group: named(group), roll: event.roll })
  return event?.happens ? [startRolledEncounter(context, group, event.key)] : []
}

/** A holding's stores are eaten before a group's own. Returns the camp with how the meal goes. */
function served(context: Context, group: Group, camp: Camp): Camp {
  const others = camp.meals.filter(({ meal }) => meal !== 'ration')
  const needed = Math.max(0, rationsPerRest(context, group) - others.length)
  const isEnough = rationsAtHand(context, group) >= needed
  // A squad eats as one: if there is not enough for all, it goes hungry and keeps what it has.
  const rations = isEnough || group.kind === 'party' ? drawRations(context, group, needed) : 0
  const holding = rations > 0 && holdingFor(context, group)
  return {
    ...camp,
    fed: isEnough && others.every(({ meal }) => meal !== 'none'),
    ...(holding && { drawn: { holding: named(holding), rations } }),
  }
}

function wakeSquad(context: Context, group: Group, camp: Camp): void {
  const { rest, fed = true } = camp
  const rations = fed ? rationsPerRest(context, group) : 0
  context.rows.update(groups, group.id, {
    rations: group.rations - rations,
    fatigue: context.game.rest.squadFatigueAfter(context, group, rest, fed),
  })
  recordRest(context, group, camp, { kind: 'squadRested', group: named(group), rest, fed, rations })
}

export function endRest(context: Context, { id: groupId, kind }: Group, rest: Camp): Stop[] {
  const { dailyLife, hunger } = rulesOf(context)
  const group = () => context.rows.get(groups, groupId)
  context.rows.update(groups, groupId, { camp: null })
  endEffectsAtRest(context, groupId)
  const camp = served(context, group(), rest)
  const told = kind === 'party' ? context.game.rest.wake(context, group(), camp) : undefined
  if (kind !== 'party') wakeSquad(context, group(), camp)
  // Only now, for the entry of a quiet day asks whether the group has marched in it.
  context.rows.update(groups, groupId, { marched: 0 })

  // With daily life, a squad's want of food is a report and stops no clock.
  const reason = camp.fed || kind === 'party' || dailyLife ? 'rested' : 'hungry'
  const stops: Stop[] = camp.idle ? [] : [{ reason, groupId, ...(told && { told }) }]
  if (!(dailyLife || hunger) || !isFriendly({ kind })) return stops
  changeRoutine(context, groupId, { wokeAt: nowOf(context), bedAt: null })
  return [...stops, ...(camp.fed ? afterMeal : afterFast)(context, group())]
}
