import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { combatants } from '@main/store/schema'
import { endOf, type Duration, type End } from '@rules/effect'
import { routine } from '@rules/kaminohikari/attempt'
import {
  afterFailedRecovery,
  isHelpless,
  isLikeCondition,
  USUAL_RANKS,
  WAYS_OUT,
  type Condition,
} from '@rules/kaminohikari/conditions'
import { isRested } from '@rules/kaminohikari/wakefulness'
import { routineTrial, struggle } from '../rolls/routines'
import { personOf, recordOf, savePerson, type Person } from './people'

function recordCondition(
  context: Context,
  person: Person,
  { kind: condition, name, rank }: Condition,
  how: { ended: boolean; lasts?: Duration },
) {
  recordOf(context, { kind: 'condition', who: person.name, condition, name, rank, ...how }, [
    person,
  ])
}

/** A condition takes the place of its like, but a fear does not give way to a weaker one. */
export function layCondition(
  context: Context,
  id: string,
  given: Pick<Condition, 'kind'> & Partial<Condition> & { lasts?: Duration },
): void {
  const person = personOf(context, id)
  const {
    kind,
    name = '',
    rank = USUAL_RANKS[kind] ?? 0,
    modifiers = [],
    holderId = null,
    lasts,
  } = given
  if (kind === 'own' && !name) refuse('emptyText', { field: 'name' })
  const condition: Condition = {
    id: context.newId('condition', `${id} ${kind}`),
    kind,
    name,
    rank,
    modifiers,
    holderId,
    ...(lasts && { ends: endOf(lasts, nowOf(context)), began: nowOf(context) }),
  }
  const { state } = person
  const like = state.conditions.find((each) => isLikeCondition(each, condition))
  if (kind === 'fear' && like && like.rank > rank) return
  const conditions = [...state.conditions.filter((each) => each !== like), condition]
  // Whoever is put to sleep just after a night's sleep begins another.
  const slept = kind === 'asleep' && isRested(state) ? 0 : state.slept
  savePerson(context, person, { state: { ...state, conditions, slept } })
  recordCondition(context, person, condition, { ended: false, ...(lasts && { lasts }) })
}

const conditionIn = ({ state }: Person, id: string): Condition =>
  state.conditions.find((each) => each.id === id) ?? refuse('notFound', { id })

export function liftCondition(context: Context, person: Person, conditionId: string): void {
  const condition = conditionIn(person, conditionId)
  const conditions = person.state.conditions.filter((each) => each !== condition)
  savePerson(context, person, { state: { ...person.state, conditions } })
  recordCondition(context, person, condition, { ended: true })
}

export function liftConditions(
  context: Context,
  id: string,
  isOver: (condition: Condition) => boolean,
): void {
  for (const condition of personOf(context, id).state.conditions.filter(isOver))
    liftCondition(context, personOf(context, id), condition.id)
}

/** Brings on the conditions that have an end; `after` gives `null` for one that is over. */
export function ageConditions(context: Context, id: string, after: (end: End) => End | null): void {
  liftConditions(context, id, ({ ends }) => ends !== undefined && after(ends) === null)
  const person = personOf(context, id)
  if (!person.state.conditions.some(({ ends }) => ends?.kind === 'rounds')) return
  const conditions = person.state.conditions.map((each) =>
    each.ends ? { ...each, ends: after(each.ends) ?? each.ends } : each,
  )
  savePerson(context, person, { state: { ...person.state, conditions } })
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
