import { record } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { removeWhere } from '@main/store/rows'
import { holdings, places, sieges } from '@main/store/schema'

/** Leaves a plain place, with no siege. Its stores are written off, so that none goes untold. */
export function dropHolding(context: Context, id: string): void {
  const { rows } = context
  const before = rows.find(holdings, id)?.rations
  if (before === undefined) return
  rows.remove(holdings, id)
  removeWhere(rows, sieges, { holdingId: id })
  if (before === 0) return
  const entry = { holding: { id, name: rows.get(places, id).name }, change: { before, after: 0 } }
  record(context, { kind: 'holdingStores', ...entry, reason: '' }, { secret: true })
}
