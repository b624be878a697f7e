import { refuse } from '@api/base/errors'
import type { GroupRoll, GroupRollOdds, RollEntries } from '@api/kaminohikari/rolls'
import type { Context, View } from '@main/engine/context'
import { handOf, needOf } from '@rules/kaminohikari/attempt'
import { faceAgainst } from '@rules/kaminohikari/elements'
import { chanceOf, spreadOf } from '@rules/kaminohikari/pool'
import { sightOf } from '../combat/fighters'
import { personOf, recordOf, requireLiving } from '../sheet/people'
import { skillName } from './routines'
import { contenderOf, makeTrial } from './throwing'

function partiesTo(view: View, { heroes, need }: GroupRoll) {
  const sheetIds = new Set<string>()
  return heroes.map(({ id, attempt }) => {
    const person = personOf(view, id)
    if (sheetIds.has(person.sheetId ?? id)) refuse('namedTwice', { name: person.name })
    sheetIds.add(person.sheetId ?? id)
    const sight = sightOf(view, person, person)
    const hand = { ...handOf(person, attempt, { sight }), face: faceAgainst(attempt, 'none') }
    return { person, attempt, hand, need: needOf(need, hand) }
  })
}

export const groupOdds = (view: View, roll: GroupRoll): GroupRollOdds[] =>
  partiesTo(view, roll).map(({ person, hand, need }) => {
    return { id: person.id, hand, need, chance: chanceOf(spreadOf(contenderOf(hand)), need.value) }
  })

export function rollForGroup(
  context: Context,
  { label, secret, ...roll }: GroupRoll & { label: string; secret: boolean },
): RollEntries['groupTrial']['results'] {
  const parties = partiesTo(context, roll)
  for (const { person } of parties) requireLiving(person)
  context.about(label || null)
  const results = parties.map(({ person, attempt, hand, need }) => ({
    who: person.name,
    basis: attempt.basis,
    label: skillName(person, attempt),
    ...makeTrial(context, hand, need, { key: `roll/${person.id}`, subject: person.name }),
  }))
  const people = parties.map(({ person }) => person)
  recordOf(context, { kind: 'groupTrial', label, results }, people, secret)
  return results
}
