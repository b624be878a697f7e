import { refuse } from '@api/base/errors'
import type { woundsApi } from '@api/kaminohikari/wounds'
import type { Handlers } from '@main/engine/context'
import { subjectAnywhere } from '../combat/fighters'
import { applyBandages, bleed } from './bleeding'
import { bandage, careOf, tryRecovery } from './care'
import { heal, setHealing } from './healing'
import { addWound, hitAloud, setDying } from './injury'
import { judgeWound } from './judging'

export const woundsHandlers: Handlers<typeof woundsApi> = {
  'wound.care': (view, { id, bleedId }) => careOf(view, id, bleedId),
  'wound.hit': (context, { id, ...blow }) => hitAloud(context, subjectAnywhere(context, id), blow),
  'wound.add': (context, { id, ...wound }) =>
    addWound(context, subjectAnywhere(context, id), wound),
  'wound.judge': judgeWound,
  'wound.heal'(context, { id, index }) {
    const person = subjectAnywhere(context, id)
    context.assume('wound', (person.state.wounds[index] ?? refuse('notFound')).severity)
    heal(context, person, index)
  },
  'wound.setHealing': setHealing,
  'wound.setDying': (context, { id, dying }) =>
    setDying(context, subjectAnywhere(context, id), dying),
  'wound.bleed': (context, { id, bleedId }) =>
    bleed(context, subjectAnywhere(context, id), bleedId),
  'wound.stanch'(context, { id, bleedId, withBandages, healerId = id }) {
    const [healer, patient] = [subjectAnywhere(context, healerId), subjectAnywhere(context, id)]
    if (withBandages) bandage(context, healer, patient, bleedId)
    else applyBandages(context, null, patient.id, bleedId, Infinity)
  },
  'condition.recover': (context, { id, conditionId }) =>
    tryRecovery(context, subjectAnywhere(context, id), conditionId),
}
