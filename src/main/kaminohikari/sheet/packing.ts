import { refuse } from '@api/base/errors'
import type { CharacterSheet } from '@api/kaminohikari/packed-sheet'
import { MAX_PARTS } from '@api/kaminohikari/sheet'
import type { Context, View } from '@main/engine/context'
import { alignByName } from '@main/story/transfer/aligning'
import type { Part } from '@rules/kaminohikari/character'
import { changedBuild, createCharacter } from './building'
import { personOf, savePerson } from './people'

export function packCharacter(view: View, id: string): CharacterSheet {
  const { name, build } = personOf(view, id)
  const { overrides, parts, ...figures } = build
  const nameOf = (skillId: string | null) => parts.find((part) => part.id === skillId)?.name ?? null
  const packed = parts.map(({ id: own, ...part }) => {
    if (part.kind === 'weapon') return { ...part, skillId: nameOf(part.skillId) }
    return part.kind === 'ritual'
      ? { kind: part.kind, name: part.name, description: part.description, minutes: part.minutes }
      : part
  })
  return { game: 'kaminohikari', name, note: '', ...figures, parts: packed }
}

/** Parts are matched by kind and name, and keep their ids. */
export function unpackCharacter(
  context: Context,
  sheet: CharacterSheet,
  over: string | null,
  prunes: boolean,
): string {
  const { game, name, note, parts: listed, ...figures } = sheet
  const person = personOf(context, over ?? createCharacter(context, { name }).id)
  const { pairs, unlisted } = alignByName(person.build.parts, listed, ({ kind }) => kind)
  const laid = pairs.map(([old, part]) => {
    const fresh = {
      id: old?.id ?? context.newId('part'),
      ...(part.kind === 'ritual' && { endsAt: null }),
    }
    return {
      ...fresh,
      ...old,
      ...part,
      description: part.description || (old?.description ?? ''),
    } as Part
  })
  const all = [...laid, ...(prunes ? [] : unlisted)]
  if (all.length > MAX_PARTS) refuse('limitReached', { limit: MAX_PARTS })

  const skillCalled = (called: string | null) =>
    all.find((each) => 'level' in each && (each.name === called || each.id === called))?.id ?? null
  const parts = all.map((part) =>
    part.kind === 'weapon' ? { ...part, skillId: skillCalled(part.skillId) } : part,
  )
  savePerson(context, person, { build: { ...changedBuild(context, person.build, figures), parts } })
  return person.id
}
