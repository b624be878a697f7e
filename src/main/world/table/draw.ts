import type { RollPurpose } from '@api/base/dice'
import { refuse } from '@api/base/errors'
import type { View } from '@main/engine/context'
import { eventTables, foes } from '@main/store/schema'
import type { Expression } from '@rules/dice/expression'
import type { Roll } from '@rules/dice/roll'
import { drawFrom, drawRow, type Drawn, type Made } from '@rules/tables/draw'
import { DRAW_LIMITS, DrawTooLargeError, type DrawOptions } from '@rules/tables/picking'
import { shelfOf, type EventRow } from './shelf'

export interface Reason {
  purpose: RollPurpose
  subject: string
}

export type Thrower = (name: string, expression: Expression, reason: Reason) => Roll

/** A foe that is made with no rating has that of the strongest whom its row lists. */
function rated({ rows }: View, thing: Made): Made {
  if (thing.kind !== 'foe' || thing.rating !== null) return thing
  const ratings = thing.foes.map(({ foeId }) => rows.find(foes, foeId)?.rating ?? 0)
  return { ...thing, rating: Math.max(0, ...ratings) || null }
}

/** Rolls on one of the campaign's tables, or takes the given row of it. */
export function draw(
  view: View,
  tableId: string,
  options: DrawOptions,
  row?: EventRow,
): Drawn | undefined {
  try {
    const shelf = shelfOf(view)
    const drawn = row ? drawRow(shelf, tableId, row, options) : drawFrom(shelf, tableId, options)
    if (!drawn) return undefined
    const made = drawn.made.map((thing) => rated(view, thing))
    const ratings = made.map(({ kind, rating }) => (kind === 'foe' && rating) || 0)
    return { ...drawn, made, rating: drawn.rating ?? (Math.max(0, ...ratings) || null) }
  } catch (error) {
    if (!(error instanceof DrawTooLargeError)) throw error
    return refuse('drawTooLarge', {
      name: view.rows.get(eventTables, tableId).name,
      ...DRAW_LIMITS,
    })
  }
}
