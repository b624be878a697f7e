import type { Stop } from '@api/clock'
import { fatigueAfterRest, REST_MINUTES } from '@rules/gekokujo/rest'
import type { Context } from '../../campaign/context'
import type { Camp } from '../../store/documents'
import { groups, heroes } from '../../store/schema'
import { rulesOf } from '../campaign/current'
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
import { saveState } from '../hero/heroes'
import { Survey } from '../map/survey'
import { finishWork } from '../workshop/work'
import { supperOf } from './supper'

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
  const finish = () => {
    context.rows.update(groups, group.id, { camp: null, marched: 0 })
    const wake = group.kind === 'party' ? wakeParty : wakeSquad
    return wake(context, context.rows.get(groups, group.id), camp)
  }
  return { minutes: camp.minutesLeft, pass, finish }
}

function keepWatch(context: Context, group: PlacedGroup): Stop[] {
  const survey = new Survey(context, group.mapId)
  const event = rollForEvent(context, survey, group, 'camp')
  if (event) recordFor(context, group, { kind: 'campWatch', group: named(group), roll: event.roll })
  return event?.happens ? [startRolledEncounter(context, group, event.key)] : []
}

function wakeParty(context: Context, group: Group, camp: Camp): Stop[] {
  const { stores, rested } = supperOf(context, group, camp)
  const { before, after } = stores
  context.rows.update(groups, group.id, after)
  for (const hero of rested) saveState(context, hero.after.id, hero.after.state)
  recordFor(context, group, {
    kind: 'rested',
    group: named(group),
    rest: camp.rest,
    withheld: camp.withholdRefresh,
    heroes: rested.map((hero) => hero.summary),
    eaten: {
      rations: before.rations - after.rations,
      game: before.game - after.game,
      mixture: before.mixture - after.mixture,
    },
  })
  for (const { heroId, work } of camp.works) {
    if (context.rows.find(heroes, heroId)) finishWork(context, heroId, work)
  }
  return [{ reason: 'rested', groupId: group.id }]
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
