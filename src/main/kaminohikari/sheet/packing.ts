import { refuse } from '@api/base/errors'
import type { CharacterSheet } from '@api/kaminohikari/packed-sheet'
import { MAX_PARTS } from '@api/kaminohikari/sheet'
import type { Context, View } from '@main/engine/context'
import { packPurse } from '@main/play/money/coins'
import { alignByName } from '@main/story/transfer/aligning'
import { mapWorkings } from '@rules/kaminohikari/arts'
import type { Part, Technique } from '@rules/kaminohikari/character'
import { changedBuild, createCharacter } from './building'
import { checkPart, saveParts } from './parts'
import { personOf } from './people'

export function packCharacter(view: View, id: string): CharacterSheet {
  const { name, build } = personOf(view, id)
  const { overrides, parts, ...figures } = build
  const nameOf = (partId: string | null) => parts.find((part) => part.id === partId)?.name ?? null
  const packed = parts.map(({ id: own, ...part }) => {
    if (part.kind === 'weapon') return { ...part, skillId: nameOf(part.skillId) }
    // What the clock keeps on a part belongs to this campaign.
    const { endsAt, drained, ...lasting } = { endsAt: null, drained: 0, ...part }
    return mapWorkings(lasting, (works) => ({
      ...works,
      skillId: nameOf(works.skillId),
      counterId: nameOf(works.counterId),
    }))
  })
  return { game: 'kaminohikari', name, note: '', ...packPurse(view, id), ...figures, parts: packed }
}

/** A sheet that only names a technique does not make the GM say again how it works. */
const keepingWorks = (listed: Technique[], held: Technique[]): Technique[] =>
  alignByName(held, listed).pairs.map(([old, technique]) => ({
    ...(old?.works && { works: old.works }),
    ...technique,
  }))

/** Parts are matched by kind and name, and keep their ids. */
export function unpackCharacter(
  context: Context,
  sheet: CharacterSheet,
  over: string | null,
  prunes: boolean,
): string {
  const { game, name, note, purse, parts: listed, ...figures } = sheet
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
      ...(part.kind === 'style' &&
        old?.kind === 'style' && { techniques: keepingWorks(part.techniques, old.techniques) }),
      description: part.description || (old?.description ?? ''),
    } as Part
  })
  const all = [...laid, ...(prunes ? [] : unlisted)]
  if (all.length > MAX_PARTS) refuse('limitReached', { limit: MAX_PARTS })

  const idOf = (called: string | null, ...kinds: Part['kind'][]) =>
    all.find(({ kind, name, id }) => kinds.includes(kind) && (name === called || id === called))
      ?.id ?? null
  const skillCalled = (called: string | null) => idOf(called, 'skill', 'style')
  const parts = all.map((part) =>
    part.kind === 'weapon'
      ? { ...part, skillId: skillCalled(part.skillId) }
      : mapWorkings(part, (works) => ({
          ...works,
          skillId: skillCalled(works.skillId),
          counterId: idOf(works.counterId, 'counter'),
        })),
  )
  for (const part of parts) checkPart(context, part)
  saveParts(context, { ...person, build: changedBuild(context, person.build, figures) }, parts)
  return person.id
}
