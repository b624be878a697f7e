import { refuse } from '@api/base/errors'
import { isTaught, type catalogueApi } from '@api/play/catalogue'
import { PARTY_ID } from '@api/play/group'
import { editRow, removeRow } from '@main/base/editing'
import type { Handlers, View } from '@main/engine/context'
import type { Ware } from '@main/engine/goods'
import { removeWhere } from '@main/store/rows'
import { heroes, shopOffers, wares } from '@main/store/schema'
import { giveWare, pupilFor, takerOf } from './giving'
import { BLANK_WARE, lookupOf, putWare, viewWare, wareNamed } from './wares'

type Likeness = Pick<Ware, 'name'> & Partial<Pick<Ware, 'kind'>>

const namesakeOf = (view: View, ware: Likeness) =>
  wareNamed(view, ware.name, isTaught({ ...BLANK_WARE, ...ware }))

const everyHolder = ({ rows }: View) => [
  null,
  ...rows.list(heroes).flatMap(({ id, status }) => (status === 'foe' ? [] : id)),
]

export const catalogueHandlers: Handlers<typeof catalogueApi> = {
  'ware.list': (view) => view.rows.list(wares).map((ware) => viewWare(view, ware)),

  'ware.read': ({ rows, game, translatorFor }, { id, language }) =>
    game.goods.describe(translatorFor(language), rows.get(wares, id)),

  'ware.named'(view, { name, taught }) {
    const ware = wareNamed(view, name, taught)
    return ware ? viewWare(view, ware) : null
  },

  'ware.create'(context, fields) {
    if (namesakeOf(context, fields)) refuse('wareExists', { name: fields.name })
    context.about(fields.name)
    return { id: putWare(context, fields) }
  },

  'ware.edit'(context, { id, changes }) {
    const { rows } = context
    const before = rows.get(wares, id)
    const ware = { ...before, ...changes }
    if ((namesakeOf(context, ware)?.id ?? id) !== id) refuse('wareExists', { name: ware.name })
    editRow(context, wares, { id, changes })
    rows.update(wares, id, { lookup: lookupOf(ware.name, isTaught(ware)) })
    if (isTaught(ware) === isTaught(before)) return
    // No shop sells a lesson, and no teacher a thing.
    removeWhere(rows, shopOffers, { wareId: id })
    rows.update(wares, id, { model: null })
  },

  'ware.remove'(context, { id }) {
    removeRow(context, wares, id)
    removeWhere(context.rows, shopOffers, { wareId: id })
  },

  'ware.copy'(context, { heroId, thingId, price, language }) {
    const { game, translatorFor } = context
    const holders = heroId === undefined ? everyHolder(context) : [heroId]
    const all = holders.flatMap((id) => game.goods.modelsOn(context, translatorFor(language), id))
    const chosen = all.filter((each) =>
      thingId ? each.thingId === thingId : !namesakeOf(context, each),
    )
    if (thingId) context.about(chosen[0]?.name ?? refuse('notFound', { id: thingId }))
    const priced = price === undefined ? {} : { price }
    const ids = chosen.map(({ thingId: own, ...ware }) => putWare(context, { ...ware, ...priced }))
    return { ids: [...new Set(ids)] }
  },

  'ware.give'(context, { id, heroId, quantity, parentId }) {
    const ware = context.rows.get(wares, id)
    context.about(ware.name)
    if (!isTaught(ware))
      return giveWare(context, takerOf(context, { heroId, groupId: PARTY_ID }), ware, quantity)
    if (!heroId) refuse('needsHero', { name: ware.name })
    context.game.goods.teach(context, pupilFor(context, ware, { heroId, parentId }), ware, false)
  },
}
