import { refuse } from '@api/base/errors'
import { PARTY_ID } from '@api/play/group'
import type { Recruiting } from '@api/play/squad'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { groups } from '@main/store/schema'
import { changeHeads, musterOf } from '../group/heads'
import { holdingFor, isBesieged } from '../holding/holdings'
import { coinsOf, moveCoins } from '../money/coins'

export function recruitingOf(view: View, id: string): Recruiting {
  const squad = view.rows.get(groups, id)
  if (squad.kind !== 'squad') refuse('notInHolding')
  const holding = holdingFor(view, squad)
  const siege = holding && isBesieged(view, holding.id) ? 'underSiege' : null
  return {
    obstacle: holding ? siege : 'notInHolding',
    price: rulesOf(view).recruitPrice,
    missing: musterOf(squad).headcount - squad.headcount,
    treasury: coinsOf(view, PARTY_ID),
  }
}

export function recruit(context: Context, id: string, heads: number): void {
  const squad = context.rows.get(groups, id)
  const { obstacle, price, missing } = recruitingOf(context, id)
  context.about(squad.name)
  if (obstacle) refuse(obstacle)
  if (heads > missing) refuse('overFull', { missing })
  context.assume('price', price)
  const why = { cause: 'recruits', note: squad.name ?? '' } as const
  moveCoins(context, { from: PARTY_ID, to: null, amount: heads * price, why })
  changeHeads(context, squad, heads, '')
}
