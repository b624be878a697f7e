import { refuse } from '@api/base/errors'
import { isFriendly, MAX_TALLIES, PARTY_ID, type groupApi } from '@api/play/group'
import { createRow, editRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { groups, heroes, maps } from '@main/store/schema'
import { requireOnMap, spotOf } from '@main/world/map/survey'
import { moveCoins } from '../money/coins'
import { leaveRooms } from '../room/aftermath'
import { courseFrom } from '../travel/course'
import {
  BLANK_GROUP,
  changeStore,
  holders,
  lookAround,
  named,
  recordBetween,
  recordFor,
} from './groups'
import { changeHeads, editHeads } from './heads'
import { disband, merge, requireTogether, split } from './regrouping'
import { viewGroup } from './view'
import { setOnFoot } from './walkers'

const STRANGER = { enemy: { glyph: 'skull' }, neutral: { glyph: 'wagon' }, squad: {} } as const

function subjectGroup(context: Context, id: string) {
  const group = context.rows.get(groups, id)
  context.about(group.name)
  return group
}

export const groupHandlers: Handlers<typeof groupApi> = {
  'group.list'(view) {
    const held = holders(view)
    return view.rows.list(groups).map((group) => viewGroup(view, group, held.get(group.id) ?? null))
  },

  'group.create'(context, { kind = 'squad', ...fields }) {
    const usual = { ...BLANK_GROUP, ...STRANGER[kind], kind, rollsEvents: isFriendly({ kind }) }
    return createRow(context, groups, 'group', { ...usual, ...fields })
  },

  'group.edit'(context, edit) {
    const { kind, base } = edit.changes
    if (kind && context.rows.get(groups, edit.id).kind === 'party') refuse('squadOnly')
    if (base) requireOnMap(context.rows.get(maps, base.mapId), [base.hex])
    const { headcount, strength, fullHeadcount, fullStrength, ...changes } = edit.changes
    editRow(context, groups, { id: edit.id, changes })
    editHeads(context, edit.id, { headcount, strength, fullHeadcount, fullStrength })
  },

  'group.remove'(context, { id }) {
    if (id === PARTY_ID || context.rows.count(heroes, { groupId: id }) > 0) refuse('squadOnly')
    disband(context, id)
  },

  'group.place'(context, { id, ...site }) {
    const { rows } = context
    requireOnMap(rows.get(maps, site.mapId), [site.hex])
    const before = subjectGroup(context, id)
    const changes = {
      ...courseFrom(context, before, site),
      ...site,
      base: before.base ?? site,
      cameFrom: null,
    }
    rows.update(groups, id, changes)
    const group = { ...before, ...changes }
    leaveRooms(context, id)
    lookAround(context, group)
    const at = spotOf(rows, site.mapId, site.hex)
    recordFor(context, group, { kind: 'placed', group: named(group), at })
  },

  'group.supply'(context, { id, ...change }) {
    subjectGroup(context, id)
    changeStore(context, id, change)
  },

  'group.transfer'(context, { id, toId, store, amount }) {
    const { rows } = context
    const [giver, taker] = [subjectGroup(context, id), rows.get(groups, toId)]
    requireTogether(giver, taker)
    if (amount > giver[store]) refuse('notEnoughStores', { held: giver[store] })
    if (store === 'treasury') {
      moveCoins(context, { from: id, to: toId, amount, why: { cause: 'handed' } })
    } else {
      rows.update(groups, id, { [store]: giver[store] - amount })
      rows.update(groups, toId, { [store]: taker[store] + amount })
    }
    const entry = { group: named(giver), to: named(taker), store, amount }
    recordBetween(context, giver, taker, { kind: 'transferred', ...entry })
  },

  'group.lose'(context, { id, losses, reason }) {
    if (subjectGroup(context, id).kind === 'party') refuse('squadOnly')
    changeHeads(context, { id }, -losses, reason)
  },

  'group.tally'(context, { id, name, value }) {
    const { tallies } = subjectGroup(context, id)
    const index = tallies.findIndex((tally) => tally.name === name)
    context.assume(name, tallies[index]?.value)
    const set = value === null ? [] : [{ name, value }]
    const changed = index < 0 ? [...tallies, ...set] : tallies.toSpliced(index, 1, ...set)
    if (changed.length > MAX_TALLIES) refuse('limitReached', { limit: MAX_TALLIES })
    context.rows.update(groups, id, { tallies: changed })
  },

  'group.setOnFoot': setOnFoot,
  'group.split': split,
  'group.merge': merge,
}
