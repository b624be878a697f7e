import type { Context } from '@main/engine/context'
import { chargeTo, takenBy } from '@main/play/encounter/till'
import type { Charge } from '@main/store/documents'
import { encounters, heroes, items, offers } from '@main/store/schema'
import { NO_TOLL, type Ledger, type Toll } from '@rules/gekokujo/auto-battle'
import { shiftFatigue } from '@rules/travel/fatigue'
import { takeFromStack } from '../item/items'
import { drawOn, saveState } from '../sheet/heroes'
import { setDamage } from '../sheet/hit-points'
import { battleOf, type OfferRow } from './battle'
import { adoptOlderCharges } from './older-charges'

export const NO_CHARGE: Charge = { damage: 0, fatigue: 0, clockBefore: null }

/**
 * Works the ledger out again, and puts on the sheets the difference between what is due and what
 * was charged. Nothing else charges for a fight, so nothing is charged twice.
 */
export function settle(context: Context, encounterId: string): Ledger {
  const { encounter, accepted, ledger } = battleOf(context, encounterId)
  if (encounter.outcome === 'cancelled') return ledger
  openAccount(context, encounterId)

  const isDue = (index: number) => !ledger.lines[index]?.refusal
  // Refunds first: they may be what a line that has come to life needs.
  for (const charged of [false, true]) {
    for (const [index, offer] of accepted.entries()) {
      if (isDue(index) === charged) setCharged(context, offer, charged)
    }
  }

  const heroIds = new Set([...Object.keys(encounter.charged), ...Object.keys(ledger.tolls)])
  const charges = [...heroIds].map((id) => {
    const before = encounter.charged[id] ?? NO_CHARGE
    return [id, chargeToll(context, encounterId, id, before, ledger.tolls[id] ?? NO_TOLL)] as const
  })
  const owed = charges.filter(([, { damage, fatigue }]) => damage > 0 || fatigue > 0)
  context.rows.update(encounters, encounterId, { charged: Object.fromEntries(owed) })
  return ledger
}

function openAccount(context: Context, encounterId: string): void {
  adoptOlderCharges(context, context.rows.get(encounters, encounterId))
  chargeTo(context, encounterId)
}

/** A refund gives nothing that a rest has already given. */
export function setCharged(context: Context, offer: OfferRow, charged: boolean): void {
  if (offer.charged === charged) return
  const { id, encounterId, heroId, cost } = offer
  openAccount(context, encounterId)
  const amount = charged ? 1 : -1
  context.rows.update(offers, id, { charged })
  if (!cost) return
  if ('pool' in cost) {
    const owed = takenBy(context, encounterId, heroId).losses[`used/${cost.pool}`] ?? 0
    if (charged || owed > 0) drawOn(context, heroId, cost.pool, amount)
  } else {
    const isOwed = (takenBy(context, encounterId, cost.itemId).stocks.quantity ?? 0) < 0
    if (charged || (isOwed && context.rows.find(items, cost.itemId)))
      takeFromStack(context, cost.itemId, amount)
  }
}

function chargeToll(
  context: Context,
  encounterId: string,
  heroId: string,
  before: Charge,
  toll: Toll,
): Charge {
  const { state } = context.rows.get(heroes, heroId)
  const { losses } = takenBy(context, encounterId, heroId)
  const dueOf = (key: 'damage' | 'fatigue') =>
    Math.max(toll[key] - before[key], -Math.max(0, losses[key] ?? 0))
  const levels = dueOf('fatigue')
  const shifted = levels === 0 ? state.fatigue : shiftFatigue(state.fatigue, levels)
  const clockBefore = before.clockBefore ?? state.fatigue
  const backAsItWas = levels < 0 && toll.fatigue === 0 && shifted.level === clockBefore.level
  const damage = dueOf('damage')
  saveState(context, heroId, { ...state, fatigue: backAsItWas ? clockBefore : shifted })
  if (damage !== 0) setDamage(context, heroId, state.damage + damage)
  return {
    damage: toll.damage,
    fatigue: toll.fatigue,
    clockBefore: toll.fatigue > 0 ? clockBefore : null,
  }
}
