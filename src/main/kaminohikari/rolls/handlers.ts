import { RAISES_SHOWN, type rollsApi, type PoolRoll } from '@api/kaminohikari/rolls'
import type { Handlers, View } from '@main/engine/context'
import { range } from '@rules/arithmetic'
import { handOf, needOf } from '@rules/kaminohikari/attempt'
import { faceAgainst } from '@rules/kaminohikari/elements'
import { chanceOf, spreadOf } from '@rules/kaminohikari/pool'
import { focusOf, sightOf, spendFocus } from '../combat/fighters'
import { personOf, recordOf, requireLiving, subjectPerson } from '../sheet/people'
import { groupOdds, rollForGroup } from './group'
import { skillName } from './routines'
import { secrecyOf } from './secrecy'
import { contenderOf, contestChances, makeContest, makeTrial } from './throwing'

function prepare(view: View, { id, attempt, against, opponent, focused, raises }: PoolRoll) {
  const person = personOf(view, id)
  const hand = handOf(person, attempt, {
    extra: focusOf(person, focused),
    sight: sightOf(view, person, person),
  })
  const mine = { ...hand, face: faceAgainst(attempt, opponent?.attempt.nature ?? against) }
  if (!opponent) return { mine, match: null, secrecy: secrecyOf(view, person) }
  const other = personOf(view, opponent.id)
  const theirs = {
    ...handOf(other, opponent.attempt),
    face: faceAgainst(opponent.attempt, attempt.nature),
  }
  const match = { mine, theirs, other, raises, rerollsTies: opponent.rerollsTies }
  return { mine, match, secrecy: secrecyOf(view, person, other) }
}

export const rollsHandlers: Handlers<typeof rollsApi> = {
  'pool.odds'(view, input) {
    const { mine, match, secrecy } = prepare(view, input)
    if (match)
      return { mine, theirs: match.theirs, need: null, chances: contestChances(match), secrecy }
    const spread = spreadOf(contenderOf(mine))
    const needWith = (more: number) => needOf(input.need, mine, input.raises + more, input.retries)
    const chances = range(RAISES_SHOWN + 1).map((more) => chanceOf(spread, needWith(more).value))
    return { mine, theirs: null, need: needWith(0), chances, secrecy }
  },

  'pool.roll'(context, input) {
    const { attempt, need, raises, retries, stake } = input
    const person = subjectPerson(context, input.id)
    const { mine, match, secrecy } = prepare(context, input)
    for (const each of [person, match?.other ?? person]) requireLiving(each)
    const secret = input.secret || secrecy === 'always' || (secrecy === 'usually' && !input.openly)
    spendFocus(context, person, input.focused)
    const what = {
      who: person.name,
      purpose: 'free',
      basis: attempt.basis,
      label: [skillName(person, attempt), input.label].filter(Boolean).join(', '),
      ...(raises > 0 && stake && { stake }),
    } as const
    if (!match) {
      const thrower = { key: 'roll', subject: person.name }
      const trial = makeTrial(context, mine, needOf(need, mine, raises, retries), thrower)
      recordOf(context, { kind: 'trial', ...what, ...trial }, [person], secret)
      return trial
    }
    const { other } = match
    const contest = makeContest(context, match, 'roll', [person.name, other.name])
    const entry = { kind: 'contest', ...what, ...contest, opponent: other.name } as const
    // The entry is the hero's alone, and the foe's dice are masked as in a fight.
    if (secrecy === 'usually') recordOf(context, { ...entry, foes: [other.name] }, [person], secret)
    else recordOf(context, entry, [person, other], secret)
    return contest
  },

  'pool.groupOdds': groupOdds,
  'pool.group': rollForGroup,
}
