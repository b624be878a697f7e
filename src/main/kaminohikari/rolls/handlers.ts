import { RAISES_SHOWN, type rollsApi, type PoolRoll } from '@api/kaminohikari/rolls'
import type { Handlers, View } from '@main/engine/context'
import { range } from '@rules/arithmetic'
import { handOf, needOf } from '@rules/kaminohikari/attempt'
import { faceAgainst } from '@rules/kaminohikari/elements'
import { chanceOf, spreadOf } from '@rules/kaminohikari/pool'
import { focusOf, sightOf, spendFocus } from '../combat/fighters'
import { personOf, recordOf, subjectPerson } from '../sheet/people'
import { skillName } from './routines'
import { contenderOf, contestChances, makeContest, makeTrial } from './throwing'

function prepare(view: View, { id, attempt, against, opponent, focused, raises }: PoolRoll) {
  const person = personOf(view, id)
  const hand = handOf(person, attempt, {
    extra: focusOf(person, focused),
    sight: sightOf(view, person, person),
  })
  const mine = { ...hand, face: faceAgainst(attempt, opponent?.attempt.nature ?? against) }
  if (!opponent) return { mine, match: null }
  const other = personOf(view, opponent.id)
  const theirs = {
    ...handOf(other, opponent.attempt),
    face: faceAgainst(opponent.attempt, attempt.nature),
  }
  return { mine, match: { mine, theirs, other, raises, rerollsTies: opponent.rerollsTies } }
}

export const rollsHandlers: Handlers<typeof rollsApi> = {
  'pool.odds'(view, input) {
    const { mine, match } = prepare(view, input)
    if (match) return { mine, theirs: match.theirs, need: null, chances: contestChances(match) }
    const spread = spreadOf(contenderOf(mine))
    const needWith = (more: number) => needOf(input.need, mine, input.raises + more, input.retries)
    const chances = range(RAISES_SHOWN + 1).map((more) => chanceOf(spread, needWith(more).value))
    return { mine, theirs: null, need: needWith(0), chances }
  },

  'pool.roll'(context, input) {
    const { attempt, need, raises, retries, secret } = input
    const [person, { mine, match }] = [subjectPerson(context, input.id), prepare(context, input)]
    spendFocus(context, person, input.focused)
    const label = [skillName(person, attempt), input.label].filter(Boolean).join(', ')
    const what = { who: person.name, purpose: 'free', basis: attempt.basis, label } as const
    if (match) {
      const contest = makeContest(context, match, 'roll', [person.name, match.other.name])
      recordOf(
        context,
        { kind: 'contest', ...what, ...contest, opponent: match.other.name },
        [person, match.other],
        secret,
      )
      return contest
    }
    const trial = makeTrial(context, mine, needOf(need, mine, raises, retries).value, {
      key: 'roll',
      subject: person.name,
    })
    recordOf(context, { kind: 'trial', ...what, ...trial }, [person], secret)
    return trial
  },
}
