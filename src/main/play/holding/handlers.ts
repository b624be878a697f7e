import { refuse } from '@api/base/errors'
import type { Advance, Stop } from '@api/play/clock'
import type { holdingApi } from '@api/play/holding'
import { editRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { groups, holdings, places } from '@main/store/schema'
import { dropHolding } from '@main/world/place/holding'
import { budgetOf } from './accounts'
import { allHoldings, getHolding, shelters, stockHolding, type Holding } from './holdings'
import { tellOf } from './news'
import { assaultOdds } from './odds'
import { admit, assault, besiege, liftSiege, relieve, sortie } from './orders'
import { settleSieges } from './settling'
import { handOver } from './taking'
import { viewHolding } from './view'

const USUAL_HOLDING = {
  owner: 'ours' as const,
  walls: 0,
  rations: 0,
  income: 0,
  harvest: 0,
  besiegedAt: null,
  insideIds: [],
}

function subjectHolding(context: Context, id: string): Holding {
  const holding = getHolding(context, id)
  context.about(holding.name)
  return holding
}

/** All that came of an order that takes no time. */
const atOnce = (context: Context, stops: Stop[]): Advance => ({
  reached: nowOf(context),
  stops: [...stops, ...settleSieges(context)],
})

export const holdingHandlers: Handlers<typeof holdingApi> = {
  'holding.list': (view) => allHoldings(view).map((holding) => viewHolding(view, holding)),

  'holding.create'(context, { placeId: id, rations, ...fields }) {
    const { name } = context.rows.get(places, id)
    context.about(name)
    if (context.rows.find(holdings, id)) refuse('holdingAlready', { name })
    const holding = { ...USUAL_HOLDING, ...fields, id }
    const seen = holding.owner === 'ours' ? { owner: holding.owner, besieged: false } : null
    context.rows.insert(holdings, { ...holding, seen })
    stockHolding(context, id, { by: rations, reason: '' })
    return { id }
  },

  'holding.edit'(context, { id, changes: { owner, ...changes } }) {
    const holding = subjectHolding(context, id)
    if (Object.keys(changes).length > 0) editRow(context, holdings, { id, changes })
    if (!owner || owner === holding.owner) return
    context.assume('owner', holding.owner)
    handOver(context, holding, { owner, factionId: holding.factionId })
  },

  'holding.remove'(context, { id }) {
    subjectHolding(context, id)
    dropHolding(context, id)
  },

  'holding.supply'(context, { id, ...change }) {
    subjectHolding(context, id)
    stockHolding(context, id, change)
  },

  'holding.transfer'(context, { id, groupId, by }) {
    const [holding, group] = [subjectHolding(context, id), context.rows.get(groups, groupId)]
    if (!shelters(holding, group)) refuse('outsideWalls', { name: holding.name })
    if (by > group.rations) refuse('notEnoughStores', { held: group.rations })
    context.rows.update(groups, groupId, { rations: group.rations - by })
    stockHolding(context, id, { by, reason: '', group })
  },

  'holding.tell': (context, { id }) => tellOf(context, subjectHolding(context, id)),
  'holding.budget': budgetOf,

  'holding.odds': (view, { id, groupId }) =>
    assaultOdds(view, getHolding(view, id), view.rows.get(groups, groupId)),

  'holding.besiege': (context, { id, groupId, assaultEvery }) =>
    besiege(context, subjectHolding(context, id), groupId, assaultEvery),

  'holding.assault': (context, { id, groupId }) =>
    atOnce(context, assault(context, subjectHolding(context, id), groupId)),

  'holding.relieve': (context, { id, groupId }) =>
    atOnce(context, relieve(context, subjectHolding(context, id), groupId)),

  'holding.sortie': (context, { id }) =>
    atOnce(context, sortie(context, subjectHolding(context, id))),

  'holding.admit': (context, { id, groupId }) =>
    admit(context, subjectHolding(context, id), groupId),

  'holding.liftSiege': (context, { groupId }) => liftSiege(context, groupId),
}
