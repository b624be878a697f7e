import type { Stop } from '@api/clock'
import { afterMoving, staminaOf } from '@rules/gekokujo/fatigue'
import { afterTravel, sheetOf } from '@rules/gekokujo/sheet'
import type { Hex } from '@rules/hex/grid'
import type { Context, View } from '../../campaign/context'
import { groups } from '../../store/schema'
import { rulesOf } from '../campaign/current'
import type { Luck, Undertaking } from '../clock/undertaking'
import { rollForEvent, startRolledEncounter } from '../encounter/random'
import { lookAround, named, recordFor, type Group, type PlacedGroup } from '../group/groups'
import { heroesWith, saveState } from '../hero/heroes'
import { spotOf, Survey } from '../map/survey'

/** A hero who carries over twice their capacity can ride, but not walk. */
export function whoCannotWalk(view: View, group: Group): string | undefined {
  if (group.mode !== 'walking') return undefined
  const rules = rulesOf(view)
  return heroesWith(view, group.id).find((hero) => sheetOf(hero, rules).load === 'double')?.name
}

/** The ride into the next hex of a route: time, then fatigue, then the event die. */
export function legOf(context: Context, group: PlacedGroup, to: Hex, luck: Luck): Undertaking {
  const survey = new Survey(context, group.mapId)
  const whole = survey.minutesBetween(group.hex, to, group.mode)
  if (whole === Infinity || whoCannotWalk(context, group)) {
    return { minutes: 0, pass: () => undefined, finish: () => giveUp(context, group, to) }
  }
  return {
    minutes: Math.max(0, whole - group.progress),
    pass: (minutes) => move(context, group, minutes),
    finish: () => enter(context, survey, { ...group, hex: to, route: group.route.slice(1) }, luck),
  }
}

function move(context: Context, group: Group, minutes: number): void {
  const rules = rulesOf(context)
  const [progress, marched] = [group.progress + minutes, group.marched + minutes]
  context.rows.update(groups, group.id, { progress, marched })

  if (group.kind !== 'party') {
    const stamina = staminaOf('normal', group.mode, rules)
    const fatigue = afterMoving(group.fatigue, minutes, () => stamina)
    context.rows.update(groups, group.id, { fatigue })
    if (fatigue.level === group.fatigue.level) return
    return recordFor(context, group, { kind: 'tired', who: named(group), level: fatigue.level })
  }
  for (const hero of heroesWith(context, group.id)) {
    const { state } = afterTravel(hero, minutes, group.mode, rules)
    saveState(context, hero.id, state)
    if (state.fatigue.level !== hero.state.fatigue.level) {
      recordFor(context, group, { kind: 'tired', who: named(hero), level: state.fatigue.level })
    }
  }
}

function enter(context: Context, survey: Survey, group: PlacedGroup, luck: Luck): Stop[] {
  const { id: groupId, mapId, hex, route } = group
  context.rows.update(groups, groupId, { hex, route, progress: 0 })
  lookAround(context, group)

  const event = luck === 'rolled' ? rollForEvent(context, survey, group, 'encounter') : undefined
  const [at, terrain] = [spotOf(context.rows, mapId, hex), survey.terrainAt(hex)]
  recordFor(context, group, {
    kind: 'entered',
    group: named(group),
    at,
    terrain: terrain ? named(terrain) : null,
    roll: event?.roll ?? null,
  })

  const stops: Stop[] = [{ reason: 'entered', groupId }]
  if (route.length === 0) {
    recordFor(context, group, { kind: 'arrived', group: named(group), at })
    stops.push({ reason: 'arrived', groupId })
  }
  return event?.happens
    ? [startRolledEncounter(context, survey, group, event.key), ...stops]
    : stops
}

function giveUp(context: Context, group: PlacedGroup, to: Hex): Stop[] {
  context.rows.update(groups, group.id, { route: [], progress: 0 })
  const at = spotOf(context.rows, group.mapId, to)
  recordFor(context, group, { kind: 'blocked', group: named(group), at })
  return [{ reason: 'blocked', groupId: group.id }]
}
