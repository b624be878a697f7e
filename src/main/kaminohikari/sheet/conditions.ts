import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { combatants } from '@main/store/schema'
import { routine } from '@rules/kaminohikari/attempt'
import {
  afterFailedRecovery,
  isHelpless,
  USUAL_RANKS,
  WAYS_OUT,
  type Condition,
} from '@rules/kaminohikari/conditions'
import { routineTrial, struggle } from '../rolls/routines'
import { personOf, recordOf, savePerson, type Person } from './people'

function recordCondition(
  context: Context,
  person: Person,
  { kind: condition, name, rank }: Condition,
  ended: boolean,
) {
  recordOf(context, { kind: 'condition', who: person.name, condition, name, rank, ended }, [person])
}

/** A condition takes the place of its like. */
export function layCondition(
  context: Context,
  id: string,
  given: Pick<Condition, 'kind'> & Partial<Condition>,
): void {
  const person = personOf(context, id)
  const { kind, name = '', rank = USUAL_RANKS[kind] ?? 0, modifiers = [], holderId = null } = given
  if (kind === 'own' && !name) refuse('emptyText', { field: 'name' })
  const condition = {
    id: context.newId('condition', `${id} ${kind}`),
    kind,
    name,
    rank,
    modifiers,
    holderId,
  }
  const others = person.state.conditions.filter(
    (each) => each.kind !== kind || (kind === 'own' && each.name !== name),
  )
  savePerson(context, person, { state: { ...person.state, conditions: [...others, condition] } })
  recordCondition(context, person, condition, false)
}

const conditionIn = ({ state }: Person, id: string): Condition =>
  state.conditions.find((each) => each.id === id) ?? refuse('notFound', { id })

export function liftCondition(context: Context, person: Person, conditionId: string): void {
  const condition = conditionIn(person, conditionId)
  const conditions = person.state.conditions.filter((each) => each !== condition)
  savePerson(context, person, { state: { ...person.state, conditions } })
  recordCondition(context, person, condition, true)
}

export function recover(context: Context, person: Person, conditionId: string): void {
  const condition = conditionIn(person, conditionId)
  const { kind, rank: need, holderId } = condition
  const { basis, use } = WAYS_OUT[kind] ?? refuse('noWayOut')
  const holder =
    holderId && context.rows.find(combatants, holderId)?.fate === null
      ? personOf(context, holderId)
      : null
  const attempt = routine(person, basis, use)
  const isFree =
    need === 0 ||
    (holder
      ? isHelpless(holder.state) || struggle(context, person, holder, conditionId)
      : routineTrial(context, person, {
          key: conditionId,
          attempt,
          need,
          purpose: use,
          ignoring: kind,
        }))
  if (isFree) return liftCondition(context, person, conditionId)
  const conditions = person.state.conditions.map((each) =>
    each === condition ? afterFailedRecovery(each) : each,
  )
  savePerson(context, person, { state: { ...person.state, conditions } })
}
