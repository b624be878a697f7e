import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { subjectAnywhere } from '../combat/fighters'
import { personOf, recordOf, savePerson, type Person } from '../sheet/people'
import { peopleOffBoard } from '../time/board'

export function heal(context: Context, person: Person, index: number): void {
  const { wounds, bloodLoss } = person.state
  const { severity, ofBloodLoss } = wounds[index] ?? refuse('notFound')
  savePerson(context, person, {
    state: {
      ...person.state,
      wounds: wounds.toSpliced(index, 1),
      bloodLoss: ofBloodLoss ? 0 : bloodLoss,
    },
  })
  recordOf(context, { kind: 'healed', who: person.name, severity }, [person])
}

/** The text gives no time for healing, so the GM names one for each wound. */
export function setHealing(
  context: Context,
  { id, index, after }: ParsedInput<'wound.setHealing'>,
): void {
  const person = subjectAnywhere(context, id)
  const { healsAt, ...wound } = person.state.wounds[index] ?? refuse('notFound')
  context.assume('wound', wound.severity)
  const timed = after === null ? wound : { ...wound, healsAt: nowOf(context) + after }
  savePerson(context, person, {
    state: { ...person.state, wounds: person.state.wounds.with(index, timed) },
  })
}

const mending = (view: View) => peopleOffBoard(view).filter(({ state }) => !state.dying)

export const healingTimes = (view: View): number[] =>
  mending(view).flatMap(({ state }) => state.wounds.flatMap(({ healsAt }) => healsAt ?? []))

export function healWhatIsDue(context: Context): void {
  const now = nowOf(context)
  // From the last, so that the places of the others stay.
  for (const { id, state } of mending(context))
    for (const [index, { healsAt = Infinity }] of [...state.wounds.entries()].reverse())
      if (healsAt <= now) heal(context, personOf(context, id), index)
}
