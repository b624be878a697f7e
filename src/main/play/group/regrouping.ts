import type { ParsedInput } from '@api/base/endpoints'
import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import { PARTY_ID, STORES, type Tally } from '@api/play/group'
import type { Skirmished } from '@api/play/skirmish'
import { createRow, removeRow } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import { removeWhere } from '@main/store/rows'
import { encounters, groups, heroes, visits } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { worseOf } from '@rules/travel/fatigue'
import { keepEffectsApart } from '../effect/joining'
import { copyEffects, dropEffects, ownEffects } from '../effect/laying'
import { keepInside } from '../holding/holdings'
import { closeAccount } from '../money/coins'
import { leaveRooms } from '../room/aftermath'
import {
  HOLDING,
  holderOf,
  isPlaced,
  named,
  recordFor,
  requireFree,
  standsAt,
  type Group,
} from './groups'
import { releaseFollowers } from './followers'
import { joined, partOf, restOf } from './heads'
import { walkersOnJoining } from './walkers'

export function requireTogether(group: Group, other: Group): void {
  const areTogether = isPlaced(other) ? standsAt(group, other) : !isPlaced(group)
  if (!areTogether || group.id === other.id) refuse('notTogether')
}

/** Deletes a group. Those that followed it follow its heir, or hold. */
export function disband(context: Context, id: string, heirId?: string): void {
  const { rows } = context
  if (holderOf(context, id)) refuse('groupHeld')
  closeAccount(context, id, heirId ?? null)
  removeRow(context, groups, id)
  removeWhere(rows, visits, { groupId: id })
  dropEffects(context, id)
  leaveRooms(context, id)
  releaseFollowers(context, id, heirId)
}

/** The new group holds where it is, as tired as the old one. */
export function split(context: Context, input: ParsedInput<'group.split'>): Created {
  const { rows } = context
  const { id: groupId, ...group } = rows.get(groups, input.id)
  const whole = { ...group, id: groupId }
  context.about(input.name)
  requireFree(context, whole)

  const members = rows.list(heroes, { groupId, status: 'active' })
  const leavers = members.filter(({ id }) => input.heroIds.includes(id))
  const headcount = group.kind === 'party' ? 0 : input.headcount
  const [going, all] =
    group.kind === 'party' ? [leavers.length, members.length] : [headcount, group.headcount]
  if (going === 0 || going >= all) refuse('badSplit')
  const { rations = Math.floor((group.rations * going) / all) } = input
  if (rations > group.rations) refuse('notEnoughStores', { held: group.rations })

  const unburdened = { commander: '', tallies: [], game: 0, mixture: 0, treasury: 0 }
  const part = { ...partOf(context, group, headcount), queue: [] }
  const fields = { ...group, ...HOLDING, ...unburdened, ...part, name: input.name, rations }
  const { id } = createRow(context, groups, 'group', fields)
  keepInside(context, whole, id)
  rows.update(groups, groupId, {
    ...restOf(context, group, part),
    rations: group.rations - rations,
  })
  for (const hero of leavers) rows.update(heroes, hero.id, { groupId: id })
  copyEffects(context, ownEffects(context, groupId), id)
  const entry: Entry = {
    kind: 'split',
    group: named(whole),
    into: { id, name: input.name },
    heroes: leavers.map(({ name }) => name),
    headcount,
  }
  recordFor(
    context,
    whole,
    entry,
    leavers.map((hero) => hero.id),
  )
  return { id }
}

/** The treasury goes through the ledger. */
const GOODS = STORES.filter((store) => store !== 'treasury')

/** If that fight is overruled, a squad's dead come back to the one that took it in. */
function withHeir(skirmish: Skirmished, id: string, heirId: string): Skirmished {
  const { [id]: lost = 0, ...losses } = skirmish.losses
  return { ...skirmish, losses: { ...losses, [heirId]: lost + (losses[heirId] ?? 0) } }
}

const pooled = (tallies: Tally[]): Tally[] =>
  [...Map.groupBy(tallies, ({ name }) => name)].map(([name, alike]) => ({
    name,
    value: sum(alike.map(({ value }) => value)),
  }))

export function merge(context: Context, { id, intoId }: ParsedInput<'group.merge'>): Created {
  const { rows } = context
  if (id === PARTY_ID && intoId !== id) return merge(context, { id: intoId, intoId: id })
  const [part, whole] = [rows.get(groups, id), rows.get(groups, intoId)]
  if (part.kind !== whole.kind) refuse('unlikeGroups')
  requireTogether(part, whole)
  for (const group of [part, whole]) requireFree(context, group)
  keepEffectsApart(context, part, whole)

  rows.update(groups, intoId, {
    ...Object.fromEntries(GOODS.map((store) => [store, part[store] + whole[store]])),
    ...joined(context, part, whole),
    marched: Math.max(part.marched, whole.marched),
    fatigue: worseOf(part.fatigue, whole.fatigue),
    walkerIds: walkersOnJoining(context, part, whole),
    tallies: pooled([...whole.tallies, ...part.tallies]),
  })
  for (const hero of rows.list(heroes, { groupId: id })) {
    rows.update(heroes, hero.id, { groupId: intoId })
  }
  // Only so can one of them still be reopened.
  for (const each of rows.list(encounters, { groupId: id })) {
    const skirmish = each.skirmish && withHeir(each.skirmish, id, intoId)
    rows.update(encounters, each.id, { groupId: intoId, skirmish })
  }
  recordFor(context, whole, { kind: 'merged', group: named(part), into: named(whole) })
  disband(context, id, intoId)
  return { id: intoId }
}
