import type { effectApi, LaidEffect } from '@api/play/effect'
import { editRow } from '@main/base/editing'
import type { Handlers, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { effects } from '@main/store/schema'
import { endOf, lapseOf } from '@rules/effect'
import { findBearer } from './bearers'
import {
  checkEffect,
  effectsOn,
  layEffect,
  liftEffect,
  retellDuration,
  type EffectRow,
} from './laying'

function viewEffect(view: View, row: EffectRow): LaidEffect[] {
  const { bearerId, bearerKind, fightId, encounterId, fresh, ...effect } = row
  const bearer = findBearer(view, bearerId)
  if (!bearer) return []
  const { kind, id, name } = bearer
  const lapses = lapseOf(effect.ends, nowOf(view))
  return [{ ...effect, bearer: { kind, id, name }, lapses }]
}

export const effectHandlers: Handlers<typeof effectApi> = {
  'effect.list'(view, { id }) {
    if (id) return effectsOn(view, id).flatMap((row) => viewEffect(view, row))
    const laid = view.rows.list(effects, { fightId: null }).flatMap((row) => viewEffect(view, row))
    return [...laid, ...view.game.effects.listOwn(view)]
  },

  'effect.lay'(context, { ids, effect, lasts, source }) {
    context.about(effect.name)
    // A hero may be named twice: by their sheet, and by their token.
    const targets = new Map(ids.map((id) => [findBearer(context, id)?.id ?? id, id]))
    const lay = (id: string) => layEffect(context, id, effect, { lasts, source })
    return { ids: [...targets.values()].map(lay) }
  },

  'effect.edit'(context, { id, changes: { effect, lasts, ...rest } }) {
    if (effect) checkEffect(context, effect)
    if (lasts) retellDuration(context, context.rows.get(effects, id), lasts)
    const ends = lasts && { ends: endOf(lasts, nowOf(context)) }
    editRow(context, effects, { id, changes: { ...effect, ...ends, ...rest } })
  },

  'effect.lift'(context, { id }) {
    const effect = context.rows.get(effects, id)
    context.about(effect.name)
    liftEffect(context, effect)
  },
}
