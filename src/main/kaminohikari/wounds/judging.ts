import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { canHold, isCondition, type Consequence } from '@rules/kaminohikari/consequences'
import { subjectAnywhere } from '../combat/fighters'
import { heldWeapons } from '../combat/habits'
import { loosenTies } from '../combat/ties'
import { loseWeapon } from '../combat/weapons'
import { layCondition } from '../sheet/conditions'
import { recordOf, savePerson } from '../sheet/people'

/** Gives a wound its consequence, in place of any that it had. */
export function judgeWound(context: Context, input: ParsedInput<'wound.judge'>): void {
  const [person, { index, consequence }] = [subjectAnywhere(context, input.id), input]
  const { unjudged, impairs: before, ...wound } = person.state.wounds[index] ?? refuse('notFound')
  context.assume('wound', [wound.severity, wound.part])
  const lasts = consequence && consequence !== 'drop' && !isCondition(consequence)
  const wounds = person.state.wounds.with(index, lasts ? { ...wound, impairs: consequence } : wound)
  const state = { ...person.state, wounds }
  savePerson(context, person, { state })

  const tell = (what: Consequence, weapon = '', ended = false) =>
    recordOf(context, { kind: 'impaired', who: person.name, consequence: what, weapon, ended }, [
      person,
    ])
  const drop = (weaponId?: string) => {
    const lost = loseWeapon(context, person.id, weaponId)
    if (lost) tell('drop', lost.name)
  }
  if (before && before !== consequence) tell(before, '', true)
  if (lasts && before !== consequence) tell(consequence)
  if (consequence === 'drop') drop(input.weaponId)
  else if (consequence && isCondition(consequence))
    layCondition(context, person.id, { kind: consequence })
  for (const { id } of heldWeapons(person).filter((each) => !canHold(state, each))) drop(id)
  if (person.token) loosenTies(context, person.token.fightId)
}
