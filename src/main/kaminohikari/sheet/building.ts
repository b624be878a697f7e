import type { Changes, ParsedInput } from '@api/base/endpoints'
import type { Created } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import { record } from '@main/base/chronicle/record'
import { createRow, overwrite } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import { BLANK_BUILD, UNHURT, type Build } from '@rules/kaminohikari/character'
import { ELEMENTS, PAIRS, type Element } from '@rules/kaminohikari/elements'
import { characters } from './characters'

type BuildChanges = Omit<Changes<'character.edit'>, 'name' | 'player' | 'portrait' | 'minutesAwake'>

const lowerOf = (scores: Build['characteristics'], element: Element): number =>
  Math.min(...PAIRS[element].map((each) => scores[each]))

/** A pair is as it was before the sheet turned short, unless its element was changed meanwhile. */
function restored({ characteristics, elements }: Build): Build['characteristics'] {
  const scores = { ...characteristics }
  for (const element of ELEMENTS) {
    if (!elements || elements[element] === lowerOf(characteristics, element)) continue
    for (const each of PAIRS[element]) scores[each] = elements[element]
  }
  return scores
}

/** A sheet that turns short takes the lower of each pair. */
export function changedBuild(
  context: Context,
  build: Build,
  { characteristics = {}, elements, ...others }: BuildChanges,
): Build {
  const scores = elements === null ? restored(build) : build.characteristics
  const next = {
    ...overwrite(context, build, others),
    characteristics: overwrite(context, scores, characteristics),
  }
  if (elements === undefined) return next
  if (elements === null) return { ...next, elements }
  const lower = ELEMENTS.map((element) => [element, lowerOf(next.characteristics, element)])
  const was = build.elements ?? (Object.fromEntries(lower) as Record<Element, number>)
  return { ...next, elements: overwrite(context, was, elements) }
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
