import { refuse } from '@api/errors'
import { labelOf, sameHex, type Hex } from '@rules/hex/grid'
import { findRoute } from '@rules/travel/route'
import type { Context } from '../../campaign/context'
import { groups } from '../../store/schema'
import { appetiteOf, named, placed, recordFor } from '../group/groups'
import { requireOnMap, spotOf, Survey } from '../map/survey'
import { whoCannotWalk } from './leg'

/** Sends a group to a hex or, with none given, on along the route that it has kept. */
export function sendGroup(context: Context, groupId: string, to?: Hex): void {
  const { rows } = context
  const group = placed(rows.get(groups, groupId))
  context.about(group.name)
  if (group.kind === 'party' && appetiteOf(context, group) === 0) refuse('noHeroes')
  const stuck = whoCannotWalk(context, group)
  if (stuck) refuse('cannotWalk', { name: stuck })

  if (!to) {
    if (group.route.length === 0) refuse('noRoute')
    return rows.update(groups, groupId, { halted: false })
  }
  const survey = new Survey(context, group.mapId)
  requireOnMap(survey.map, [to])
  if (sameHex(group.hex, to)) refuse('alreadyThere')
  const route =
    findRoute(survey.groundFor(group.mode), group.hex, to) ??
    refuse('unreachable', { hex: labelOf(survey.map, to) })

  const [oldFirst, newFirst] = [group.route[0], route[0]]
  const progress = oldFirst && newFirst && sameHex(oldFirst, newFirst) ? group.progress : 0
  rows.update(groups, groupId, { route, progress, halted: false })
  const destination = spotOf(rows, group.mapId, to)
  recordFor(context, group, { kind: 'departed', group: named(group), to: destination })
}
