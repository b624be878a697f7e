import { refuse } from '@api/base/errors'
import type { Context, View } from '@main/engine/context'
import { encounters, groups, heroes } from '@main/store/schema'
import { accept, announce, recordAid, type Encounter } from '../encounter/opening'
import type { Group } from '../group/groups'
import { wallsFor } from '../holding/holdings'
import { besides, forceOf, sidesOf } from './sides'

/** The party that could join forces with the squads in a fight's hex, whosever the fight is. */
export function partyFor(view: View, encounter: Encounter): Group | undefined {
  const group = view.rows.find(groups, encounter.groupId)
  if (!group || encounter.aid?.squads.length) return undefined
  if (encounter.isParty) return group
  return besides(view, group, encounter, 'party').find(
    ({ id: groupId }) => view.rows.count(heroes, { groupId, status: 'active' }) > 0,
  )
}

/** Makes a fight the party's, with the squads' strength and their walls paid in advance. */
export function enlist(context: Context, before: Encounter, party: Group, squads: Group[]): void {
  const { rows, game } = context
  const aid = { squads: squads.map(forceOf), walls: wallsFor(context, party) }
  const terms = before.isParty ? before.terms : game.autoBattle?.termsFor(context, party.id)
  const changes = {
    aid,
    groupId: party.id,
    groupName: party.name,
    isParty: true,
    terms: terms ?? null,
  }
  rows.update(encounters, before.id, changes)
  rows.update(groups, party.id, { halted: true })
  if (before.proposed) return
  // The players have heard nothing of what was a squad's fight until now.
  const tell = before.isParty ? recordAid : announce
  tell(context, { ...before, ...changes })
}

export function join(context: Context, id: string): void {
  const encounter = context.rows.get(encounters, id)
  if (!encounter.open) refuse('encounterClosed')
  if (encounter.kind !== 'fight') refuse('notSkirmish')
  if (encounter.rating === null) refuse('needsRating')
  const party = partyFor(context, encounter) ?? refuse('nobodyToJoin')
  const { squads } = sidesOf(context, { ...encounter, aid: null }) ?? refuse('nobodyToJoin')
  context.about(encounter.title)
  enlist(context, encounter, party, squads)
  accept(context, id)
  context.game.autoBattle?.settle(context, context.rows.get(encounters, id))
}
