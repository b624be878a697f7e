import type { Stop } from '@api/play/clock'
import { gameOf } from '@main/app/games'
import { rulesOf } from '@main/base/campaign/current'
import type { Context } from '@main/engine/context'
import type { Camp } from '@main/store/documents'
import { groups } from '@main/store/schema'
import { Survey } from '@main/world/map/survey'
import { fatigueAfterRest } from '@rules/gekokujo/rest'
import { REST_MINUTES } from '@rules/travel/rest'
import type { Luck, Undertaking } from '../clock/undertaking'
import { rollForEvent, startRolledEncounter } from '../encounter/random'
import {
  appetiteOf,
  isPlaced,
  named,
  recordFor,
  type Group,
  type PlacedGroup,
} from '../group/groups'

/** The rest up to its end or, where camps roll for events, up to the middle of the night. */
export function restOf(context: Context, group: Group, camp: Camp, luck: Luck): Undertaking {
  const untilWatch = camp.minutesLeft - REST_MINUTES[camp.rest] / 2
  const watches =
    luck === 'rolled' && !camp.watched && untilWatch >= 0 && rulesOf(context).campEvents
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
    const rested = context.rows.get(groups, group.id)
    if (group.kind !== 'party') return wakeSquad(context, rested, camp)
    gameOf(context).rest.wake(context, rested, camp)
    return [{ reason: 'rested', groupId: group.id }]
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
  const appetite = appetiteOf(context, group)
  const fed = group.rations >= appetite
  const rations = fed ? appetite : 0
  context.rows.update(groups, group.id, {
    rations: group.rations - rations,
    fatigue: fatigueAfterRest(group.fatigue, rest, fed, rulesOf(context)),
  })
  recordFor(context, group, { kind: 'squadRested', group: named(group), rest, fed, rations })
  return [{ reason: fed ? 'rested' : 'hungry', groupId: group.id }]
}
