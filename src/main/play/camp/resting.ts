import type { Stop } from '@api/play/clock'
import type { Context } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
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
  const finish = (): Stop[] => {
    context.rows.update(groups, group.id, { camp: null, marched: 0 })
    endEffectsAtRest(context, group.id)
    const rested = context.rows.get(groups, group.id)
    if (group.kind !== 'party') return wakeSquad(context, rested, camp)
    const told = context.game.rest.wake(context, rested, camp)
    return [{ reason: 'rested', groupId: group.id, ...(told && { told }) }]
  }
  return { minutes: camp.minutesLeft, pass, finish }
}

function keepWatch(context: Context, group: PlacedGroup): Stop[] {
  const survey = new Survey(context, group.mapId)
  const event = rollForEvent(context, survey, group, 'camp')
  if (event) recordFor(context, group, { kind: 'campWatch', group: named(group), roll: event.roll })
  return event?.happens ? [startRolledEncounter(context, group, event.key)] : []
}

/** A squad eats as one: if there is not enough for all, it goes hungry and keeps what it has. */
function wakeSquad(context: Context, group: Group, { rest }: Camp): Stop[] {
  const appetite = rationsPerRest(context, group)
  const fed = group.rations >= appetite
  const rations = fed ? appetite : 0
  context.rows.update(groups, group.id, {
    rations: group.rations - rations,
    fatigue: context.game.rest.squadFatigueAfter(context, group, rest, fed),
  })
  recordFor(context, group, { kind: 'squadRested', group: named(group), rest, fed, rations })
  return [{ reason: fed ? 'rested' : 'hungry', groupId: group.id }]
}
