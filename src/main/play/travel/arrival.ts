import type { Entry } from '@api/base/entries'
import type { Stop } from '@api/play/clock'
import { isFriendly } from '@api/play/group'
import type { Context, View } from '@main/engine/context'
import { groups, places } from '@main/store/schema'
import { spotOf } from '@main/world/map/survey'
import { sameHex, type Hex } from '@rules/hex/grid'
import type { Activity } from '../clock/activity'
import { hexesInSight, HOLDING, named, recordFor, type PlacedGroup } from '../group/groups'
import { report } from '../report/filing'

/** What a group does at the end of its route. */
export function arrive(context: Context, group: PlacedGroup): Stop[] {
  const { rows } = context
  const { id: groupId, standingOrder: order } = group
  const task = order?.task.kind
  if (task === 'patrol') rows.update(groups, groupId, { route: order?.onward })
  if (task === 'patrol' || task === 'follow' || task === 'supply')
    return [{ reason: 'entered', groupId }]

  const arrived: Stop = { reason: 'arrived', groupId }
  const at = spotOf(rows, group.mapId, group.hex)
  const entry: Entry = { kind: 'arrived', group: named(group), at }
  if (order && order.onward.length > 0) {
    const standingOrder = { ...order, task: { kind: 'march' as const }, onward: [] }
    rows.update(groups, groupId, { standingOrder, route: order.onward })
  } else if (task !== 'salvage') {
    rows.update(groups, groupId, HOLDING)
  }
  if (task === 'scout') {
    const seen = sightings(context, group)
    return [arrived, report(context, group, { ...entry, kind: 'scouted', ...seen }, 'secret')]
  }
  const isDone = task !== 'salvage' && group.queue.length === 0
  if (isDone && group.kind !== 'party') return [arrived, report(context, group, entry)]
  recordFor(context, group, entry)
  return [arrived]
}

function sightings(view: View, group: PlacedGroup) {
  const { mapId } = group
  const inSight = hexesInSight(view, group)
  const isSeen = ({ hex }: { hex: Hex | null }) => inSight.some((each) => hex && sameHex(each, hex))
  const landmarks = view.rows.list(places, { mapId }).filter(({ renown }) => renown !== 'hidden')
  const others = view.rows
    .list(groups, { mapId })
    .filter((other) => isFriendly(other) !== isFriendly(group))
  return {
    places: landmarks.filter(isSeen).map(({ name }) => name),
    forces: others.filter(isSeen).map(named),
  }
}

/** The work on a battlefield. Its end is a report that asks for the takings. */
export function salvageOf(context: Context, group: PlacedGroup, minutes: number): Activity {
  const { rows } = context
  return {
    minutes: minutes - group.progress,
    pass: (passed) => rows.update(groups, group.id, { progress: group.progress + passed }),
    finish() {
      rows.update(groups, group.id, HOLDING)
      const at = spotOf(rows, group.mapId, group.hex)
      return [report(context, group, { kind: 'salvaged', group: named(group), at, minutes })]
    },
  }
}
