import type { sheetApi } from '@api/kaminohikari/sheet'
import { editRow, overwrite } from '@main/base/editing'
import type { Handlers } from '@main/engine/context'
import { routine } from '@rules/kaminohikari/attempt'
import { usePart } from '../art/handlers'
import { routineTrial } from '../rolls/routines'
import { letBleed } from '../time/rounds'
import { changedBuild, createCharacter } from './building'
import { characters } from './characters'
import { layCondition, liftCondition } from './conditions'
import { addPart, editPart, removePart } from './parts'
import { personOf, recordOf, requireLiving, savePerson, subjectPerson, viewPerson } from './people'
import { givePart } from './things'

export const sheetHandlers: Handlers<typeof sheetApi> = {
  'character.list': (view, filter) =>
    view.rows
      .list(characters, filter)
      .filter(({ status }) => status !== 'foe')
      .map((row) => ({ ...row, ...viewPerson(personOf(view, row.id)) })),
  'character.get': (view, { id }) => viewPerson(personOf(view, id)),

  'character.create': createCharacter,

  'character.edit'(context, { id, changes: { name, player, portrait, minutesAwake, ...changes } }) {
    const person = subjectPerson(context, id)
    const profile = Object.entries({ name, player, portrait }).filter(
      ([, value]) => value !== undefined,
    )
    if (profile.length > 0)
      editRow(context, characters, {
        id: person.sheetId ?? id,
        changes: Object.fromEntries(profile),
      })
    const state = overwrite(
      context,
      person.state,
      minutesAwake === undefined ? {} : { awake: minutesAwake },
    )
    savePerson(context, person, { build: changedBuild(context, person.build, changes), state })
  },
  'character.override'(context, { id, stat, value, reason }) {
    const person = subjectPerson(context, id)
    const { [stat]: lifted, ...others } = person.build.overrides
    const overrides = value === null ? others : { ...others, [stat]: { value, reason } }
    savePerson(context, person, { build: { ...person.build, overrides } })
    recordOf(
      context,
      { kind: 'overridden', hero: person.name, target: stat, value, reason },
      [person],
      person.sheetId === null,
    )
  },
  'character.addPart': addPart,
  'character.editPart': editPart,
  'character.givePart': givePart,
  'character.removePart': removePart,
  'character.usePart': usePart,
  'character.letBleed': (context, { id }) => letBleed(context, subjectPerson(context, id)),

  'condition.add': (context, { id, ...condition }) =>
    layCondition(context, subjectPerson(context, id).id, condition),
  'condition.remove': (context, { id, conditionId }) =>
    liftCondition(context, subjectPerson(context, id), conditionId),
  'condition.faceFear'(context, { id, rank }) {
    const person = subjectPerson(context, id)
    requireLiving(person)
    const attempt = routine(person, 'metal', 'recovery')
    const resisted = routineTrial(context, person, {
      key: 'roll',
      attempt,
      need: rank,
      purpose: 'fear',
      ignoring: 'fear',
    })
    if (!resisted) layCondition(context, id, { kind: 'fear', rank })
  },
}
