import { refuse } from '@api/base/errors'
import type { holdingApi } from '@api/play/holding'
import { editRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { groups, holdings, places } from '@main/store/schema'
import { dropHolding } from '@main/world/place/holding'
import { allHoldings, getHolding, shelters, stockHolding, type Holding } from './holdings'
import { viewHolding } from './view'

const USUAL_HOLDING = {
  owner: 'ours' as const,
  walls: 0,
  rations: 0,
  income: 0,
  harvest: 0,
  besiegedAt: null,
  insideIds: [],
  known: null,
}

function subjectHolding(context: Context, id: string): Holding {
  const holding = getHolding(context, id)
  context.about(holding.name)
  return holding
}

export const holdingHandlers: Handlers<typeof holdingApi> = {
  'holding.list': (view) => allHoldings(view).map((holding) => viewHolding(view, holding)),

  'holding.create'(context, { placeId: id, rations, ...fields }) {
    const { name } = context.rows.get(places, id)
    context.about(name)
    if (context.rows.find(holdings, id)) refuse('holdingAlready', { name })
    context.rows.insert(holdings, { ...USUAL_HOLDING, ...fields, id })
    stockHolding(context, id, { by: rations, reason: '' })
    return { id }
  },

  'holding.edit'(context, edit) {
    editRow(context, holdings, edit)
    subjectHolding(context, edit.id)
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
}
