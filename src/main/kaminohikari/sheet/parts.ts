import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import { validate } from '@api/base/validate'
import { MAX_PARTS, part as partSchema } from '@api/kaminohikari/sheet'
import { overwrite } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Part } from '@rules/kaminohikari/character'
import { recordOf, savePerson, subjectPerson, type Person } from './people'

const partIn = ({ build }: Person, id: string): Part =>
  build.parts.find((part) => part.id === id) ?? refuse('notFound', { id })

export function savePart(context: Context, person: Person, part: Part): void {
  const parts = person.build.parts.map((each) => (each.id === part.id ? part : each))
  savePerson(context, person, { build: { ...person.build, parts } })
}

export function addPart(context: Context, input: ParsedInput<'character.addPart'>): Created {
  const [person, id] = [subjectPerson(context, input.id), context.newId('part')]
  const { build } = person
  if (build.parts.length >= MAX_PARTS) refuse('limitReached', { limit: MAX_PARTS })
  const part =
    input.part.kind === 'ritual' ? { ...input.part, id, endsAt: null } : { ...input.part, id }
  savePerson(context, person, { build: { ...build, parts: [...build.parts, part] } })
  return { id }
}

export function editPart(
  context: Context,
  { id, partId, changes }: ParsedInput<'character.editPart'>,
): void {
  const person = subjectPerson(context, id)
  const before = partIn(person, partId)
  const { id: own, endsAt, ...typed } = { endsAt: null, ...before }
  const checked = validate(partSchema, {
    ...overwrite<object>(context, typed, changes),
    kind: before.kind,
  })
  savePart(context, person, { ...before, ...checked } as Part)
}

export function removePart(
  context: Context,
  { id, partId }: ParsedInput<'character.removePart'>,
): void {
  const person = subjectPerson(context, id)
  const removed = partIn(person, partId)
  const parts = person.build.parts
    .filter((part) => part !== removed)
    .map((part) =>
      part.kind === 'weapon' && part.skillId === partId ? { ...part, skillId: null } : part,
    )
  savePerson(context, person, { build: { ...person.build, parts } })
}

export function usePart(context: Context, { id, partId }: ParsedInput<'character.usePart'>): void {
  const person = subjectPerson(context, id)
  const part = partIn(person, partId)
  const named = { who: person.name, name: part.name }
  if (part.kind === 'ofuda') {
    if (part.count === 0) refuse('noneLeft')
    savePart(context, person, { ...part, count: part.count - 1 })
    recordOf(context, { kind: 'ofuda', ...named, left: part.count - 1 }, [person])
  } else if (part.kind === 'ritual' && person.sheetId) {
    const { minutes, endsAt } = part
    savePart(context, person, {
      ...part,
      endsAt: endsAt === null ? nowOf(context) + minutes : null,
    })
    recordOf(
      context,
      { kind: 'ritual', ...named, minutes, stage: endsAt === null ? 'begun' : 'abandoned' },
      [person],
    )
  } else refuse('notUsable', { name: part.name })
}
