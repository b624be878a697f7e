import type { TrialPurpose } from '@api/kaminohikari/rolls'
import type { Context } from '@main/engine/context'
import { handOf, needOf, routine, type Attempt } from '@rules/kaminohikari/attempt'
import type { ConditionKind } from '@rules/kaminohikari/conditions'
import { FACES } from '@rules/kaminohikari/elements'
import { focusOf, inRounds, spendFocus } from '../combat/fighters'
import { recordOf, type Person } from '../sheet/people'
import { makeContest, makeTrial } from './throwing'

export const skillName = ({ build }: Person, { skillId }: Attempt): string =>
  build.parts.find(({ id }) => id === skillId)?.name ?? ''

interface Routine {
  key: string
  attempt: Attempt
  need: number
  purpose: TrialPurpose
  ignoring?: ConditionKind
  ofWorld?: boolean
}

/** Spends the dice of concentration, if they were pledged to it. */
function takeHand(context: Context, person: Person, attempt: Attempt, ignoring?: ConditionKind) {
  const fighter = inRounds(context, person.id)
  const isFocused = fighter?.turn.focus === 'ready' && fighter.turn.focusPledged === true
  const extra = fighter ? focusOf(fighter, isFocused) : []
  if (fighter) spendFocus(context, fighter, isFocused)
  return { ...handOf(person, attempt, { ignoring, extra }), face: FACES.usual }
}

/** Makes and records a roll that the rules call for, and says whether it succeeded. */
export function routineTrial(
  context: Context,
  person: Person,
  { attempt, need, purpose, ignoring, ...thrower }: Routine,
): boolean {
  const hand = takeHand(context, person, attempt, ignoring)
  const trial = makeTrial(context, hand, needOf(need, hand), {
    ...thrower,
    subject: person.name,
  })
  const what = {
    who: person.name,
    purpose,
    basis: attempt.basis,
    label: skillName(person, attempt),
  }
  recordOf(context, { kind: 'trial', ...what, ...trial }, [person])
  return trial.success
}

/** A tie leaves the held where they are. */
export function struggle(context: Context, held: Person, holder: Person, key: string): boolean {
  const attempt = routine(held, 'earth', 'escape')
  const mine = takeHand(context, held, attempt)
  const theirs = takeHand(context, holder, routine(holder, 'earth', 'escape'))
  const contest = makeContest(context, { mine, theirs, raises: 0, rerollsTies: false }, key, [
    held.name,
    holder.name,
  ])
  const what = {
    who: held.name,
    opponent: holder.name,
    purpose: 'escape',
    basis: 'earth',
    label: skillName(held, attempt),
  } as const
  recordOf(context, { kind: 'contest', ...what, ...contest }, [held, holder])
  return contest.outcome === 'win'
}
