import type { Changes, ParsedInput } from '@api/base/endpoints'
import type { Created } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import { record } from '@main/base/chronicle/record'
import { createRow, overwrite } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import { BLANK_BUILD, UNHURT, type Build } from '@rules/kaminohikari/character'
import { ELEMENTS, PAIRS } from '@rules/kaminohikari/elements'
import { characters } from './characters'

type BuildChanges = Omit<Changes<'character.edit'>, 'name' | 'player' | 'portrait' | 'minutesAwake'>

/** A sheet that turns short takes the lower of each pair, and one that turns full takes it twice. */
export function changedBuild(
  context: Context,
  build: Build,
  { characteristics = {}, elements, ...others }: BuildChanges,
): Build {
  const next = {
    ...overwrite(context, build, others),
    characteristics: overwrite(context, build.characteristics, characteristics),
  }
  const was = build.elements
  if (elements === undefined) return next
  if (elements === null) {
    for (const element of ELEMENTS)
      for (const each of PAIRS[element])
        next.characteristics[each] = was?.[element] ?? next.characteristics[each]
    return { ...next, elements }
  }
  const lower = ELEMENTS.map((element) => [
    element,
    Math.min(...PAIRS[element].map((each) => next.characteristics[each])),
  ])
  return {
    ...next,
    elements: overwrite(
      context,
      was ?? (Object.fromEntries(lower) as NonNullable<typeof was>),
      elements,
    ),
  }
}

export function createFoeSheet(context: Context, name: string): string {
  const profile = { groupId: PARTY_ID, name, player: '', portrait: null, status: 'foe' } as const
  const build = changedBuild(context, BLANK_BUILD, { elements: {} })
  return createRow(context, characters, 'sheet', { ...profile, build, state: UNHURT }).id
}

export function createCharacter(
  context: Context,
  { name, player = '', portrait = null, ...typed }: ParsedInput<'character.create'>,
): Created {
  const profile = { groupId: PARTY_ID, name, player, portrait, status: 'active' } as const
  const { id } = createRow(context, characters, 'hero', {
    ...profile,
    build: changedBuild(context, BLANK_BUILD, typed),
    state: UNHURT,
  })
  record(context, { kind: 'heroStatus', hero: name, status: 'active' }, { heroId: id })
  return { id }
}
