import { readDice } from '@api/base/dice'
import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import { validate } from '@api/base/validate'
import { MAX_PARTS, part as partSchema } from '@api/kaminohikari/sheet'
import { overwrite } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import { checkEffect, dropEffects } from '@main/play/effect/laying'
import { NO_FIGURES } from '@rules/effect'
import { artIn, workingsIn } from '@rules/kaminohikari/arts'
import { partsOf, type Part } from '@rules/kaminohikari/character'
import type { Working } from '@rules/kaminohikari/working'
import { personOf, savePerson, subjectPerson, type Person } from './people'
import { followRenaming } from './renaming'

export const partIn = ({ build }: Person, id: string): Part =>
  build.parts.find((part) => part.id === id) ?? refuse('notFound', { id })

export function saveParts(context: Context, person: Person, parts: Part[]): void {
  const { build, state } = person
  const changed = { ...person, build: { ...build, parts } }
  // Work on what the sheet no longer has is gone with it.
  const undertakings = state.undertakings?.filter(
    (each) =>
      artIn(changed, each) ??
      partsOf(changed.build, 'artifact').some(({ id, attuned }) => id === each.partId && !attuned),
  )
  savePerson(context, person, {
    build: changed.build,
    ...(undertakings && { state: { ...state, undertakings } }),
  })
}

const attunedTo = (parts: Part[], id: string | null): Part[] =>
  parts.map((part) => (part.kind === 'artifact' ? { ...part, attuned: part.id === id } : part))

export const attuneTo = (context: Context, person: Person, id: string | null): void =>
  saveParts(context, person, attunedTo(person.build.parts, id))

export function savePart(context: Context, person: Person, part: Part): void {
  const parts = person.build.parts.map((each) => (each.id === part.id ? part : each))
  saveParts(context, person, parts)
}

export function checkWorking(context: Context, name: string, works: Working): void {
  checkEffect(context, { ...works, name })
  if (works.backlash) readDice(works.backlash)
}

/** Refuses dice that could not be rolled. */
export function checkPart(context: Context, part: Part): void {
  if ('modifiers' in part) checkEffect(context, { ...NO_FIGURES, ...part })
  for (const works of workingsIn(part)) checkWorking(context, part.name, works)
}

export function addPart(context: Context, input: ParsedInput<'character.addPart'>): Created {
  const [person, id] = [subjectPerson(context, input.id), context.newId('part')]
  const { build } = person
  if (build.parts.length >= MAX_PARTS) refuse('limitReached', { limit: MAX_PARTS })
  const part =
    input.part.kind === 'ritual' ? { ...input.part, id, endsAt: null } : { ...input.part, id }
  checkPart(context, part)
  saveParts(context, person, [...build.parts, part])
  return { id }
}

export function editPart(
  context: Context,
  { id, partId, changes }: ParsedInput<'character.editPart'>,
): void {
  const person = subjectPerson(context, id)
  const before = partIn(person, partId)
  const { id: own, endsAt, drained, ...typed } = { endsAt: null, drained: 0, ...before }
  const checked = validate(partSchema, {
    ...overwrite<object>(context, typed, changes),
    kind: before.kind,
  })
  const part = { ...before, ...checked } as Part
  checkPart(context, part)
  savePart(context, followRenaming(context, person, before, part), part)
  if (changes.attuned === true) attuneTo(context, personOf(context, id), partId)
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
  saveParts(context, person, parts)
  if (person.sheetId) dropEffects(context, partId)
}
