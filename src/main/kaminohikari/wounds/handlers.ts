import { refuse } from '@api/base/errors'
import type { woundsApi } from '@api/kaminohikari/wounds'
import type { Handlers } from '@main/engine/context'
import { harmBetween, wounded } from '@rules/kaminohikari/wounds'
import { recover } from '../sheet/conditions'
import { recordOf, savePerson, subjectPerson } from '../sheet/people'
import { bandage, bleed, injure } from './injury'

export const woundsHandlers: Handlers<typeof woundsApi> = {
  'wound.hit'(context, { id, ...hit }) {
    const person = subjectPerson(context, id)
    recordOf(
      context,
      { kind: 'injured', who: person.name, note: hit.note, ...injure(context, person, hit) },
      [person],
    )
  },
  'wound.add'(context, { id, ...wound }) {
    const person = subjectPerson(context, id)
    const state = wounded(person.state, person.stats.threshold.value, wound, 1)
    savePerson(context, person, { state })
    recordOf(
      context,
      { kind: 'wounded', who: person.name, note: wound.note, ...harmBetween(person.state, state) },
      [person],
    )
  },
  'wound.heal'(context, { id, index }) {
    const person = subjectPerson(context, id)
    const { wounds, bloodLoss } = person.state
    const { severity, ofBloodLoss } = wounds[index] ?? refuse('notFound')
    context.assume('wound', severity)
    savePerson(context, person, {
      state: {
        ...person.state,
        wounds: wounds.toSpliced(index, 1),
        bloodLoss: ofBloodLoss ? 0 : bloodLoss,
      },
    })
    recordOf(context, { kind: 'healed', who: person.name, severity }, [person])
  },
  'wound.setDying'(context, { id, dying }) {
    const person = subjectPerson(context, id)
    const [state, who] = [{ ...person.state, dying, doomed: false }, person.name]
    savePerson(context, person, { state })
    if (dying === person.state.dying) return
    if (dying)
      recordOf(context, { kind: 'wounded', who, note: '', ...harmBetween(person.state, state) }, [
        person,
      ])
    else recordOf(context, { kind: 'healed', who, severity: 'dying' }, [person])
  },
  'wound.bleed': (context, { id, bleedId }) => bleed(context, subjectPerson(context, id), bleedId),
  'wound.stanch'(context, { id, bleedId, withBandages }) {
    const person = subjectPerson(context, id)
    bandage(context, withBandages ? person : null, id, bleedId, Infinity)
  },

  'condition.recover': (context, { id, conditionId }) =>
    recover(context, subjectPerson(context, id), conditionId),
}
