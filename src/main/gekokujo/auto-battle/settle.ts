import type { Context } from '@main/engine/context'
import type { Charge } from '@main/store/documents'
import { encounters, heroes, items, offers } from '@main/store/schema'
import { NO_TOLL, workOut, type Ledger, type Toll } from '@rules/gekokujo/auto-battle'
import { shiftFatigue } from '@rules/travel/fatigue'
import { takeFromStack } from '../item/items'
import { drawOn, saveState } from '../sheet/heroes'
import { battleOf, type OfferRow } from './battle'

export const NO_CHARGE: Charge = { damage: 0, fatigue: 0, clockBefore: null }

/**
 * Works the ledger out again, and puts on the sheets the difference between what is due and what
 * was charged. Nothing else charges for a fight, so nothing is charged twice.
 */
export function settle(context: Context, encounterId: string): Ledger {
  const { encounter, terms, accepted, ledger } = battleOf(context, encounterId)
  const due = encounter.outcome === 'cancelled' ? workOut(terms, []) : ledger

  const isDue = (index: number) => index < due.lines.length && !due.lines[index]?.refusal
  // Refunds first: they may be what a line that has come to life needs.
  for (const charged of [false, true]) {
    for (const [index, offer] of accepted.entries()) {
      if (isDue(index) === charged) setCharged(context, offer, charged)
    }
  }

  const heroIds = new Set([...Object.keys(encounter.charged), ...Object.keys(due.tolls)])
  const charges = [...heroIds].map((id) => {
    const before = encounter.charged[id] ?? NO_CHARGE
    return [id, chargeToll(context, id, before, due.tolls[id] ?? NO_TOLL)] as const
  })
  const owed = charges.filter(([, { damage, fatigue }]) => damage > 0 || fatigue > 0)
  context.rows.update(encounters, encounterId, { charged: Object.fromEntries(owed) })
  return ledger
}

export function setCharged(context: Context, offer: OfferRow, charged: boolean): void {
  if (offer.charged === charged) return
  const { id, heroId, cost } = offer
  const amount = charged ? 1 : -1
  context.rows.update(offers, id, { charged })
  if (!cost) return
  if ('pool' in cost) drawOn(context, heroId, cost.pool, amount)
  else if (charged || context.rows.find(items, cost.itemId)) {
    takeFromStack(context, cost.itemId, amount)
  }
}

function chargeToll(context: Context, heroId: string, before: Charge, toll: Toll): Charge {
  const { state } = context.rows.get(heroes, heroId)
  const levels = toll.fatigue - before.fatigue
  const shifted = levels === 0 ? state.fatigue : shiftFatigue(state.fatigue, levels)
  const clockBefore = before.clockBefore ?? state.fatigue
  const backAsItWas = levels < 0 && toll.fatigue === 0 && shifted.level === clockBefore.level
  saveState(context, heroId, {
    ...state,
    damage: Math.max(0, state.damage + toll.damage - before.damage),
    fatigue: backAsItWas ? clockBefore : shifted,
  })
  return {
    damage: toll.damage,
    fatigue: toll.fatigue,
    clockBefore: toll.fatigue > 0 ? clockBefore : null,
  }
}
