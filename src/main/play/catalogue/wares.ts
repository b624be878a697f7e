import { isTaught, type NewWare, type WareView } from '@api/play/catalogue'
import type { Context, View } from '@main/engine/context'
import type { Ware } from '@main/engine/goods'
import { wares } from '@main/store/schema'
import { keyOf } from '@rules/tables/table'

export const BLANK_WARE = {
  kind: 'item',
  price: null,
  level: null,
  circle: null,
  figures: '',
  description: '',
  model: null,
} as const

/** A spell may share its name with a scroll, but not with a technique. */
export const lookupOf = (name: string, taught: boolean): string =>
  `${taught ? 'art' : 'thing'}/${keyOf(name)}`

export const wareNamed = ({ rows }: View, name: string, taught = false): Ware | undefined =>
  rows.list(wares, { lookup: lookupOf(name, taught) })[0]

export function viewWare({ game }: View, ware: Ware): WareView {
  const { lookup, model, ...fields } = ware
  return { ...fields, levels: isTaught(ware) ? game.goods.levelsOf(ware) : null }
}

/** The catalogue holds each thing once, so what is given is laid over any namesake. */
export function putWare(context: Context, given: NewWare & { model?: object }): string {
  const { rows } = context
  const taught = isTaught({ ...BLANK_WARE, ...given })
  const held = wareNamed(context, given.name, taught)
  const lookup = lookupOf(given.name, taught)
  const id = held?.id ?? context.newId('ware', lookup)
  if (held) rows.update(wares, id, given)
  else rows.insert(wares, { ...BLANK_WARE, ...given, id, lookup })
  return id
}
