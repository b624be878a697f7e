import { DAY } from '../calendar/time'
import { partsOf, type Character, type Part } from './character'
import { isSameArt, type ArtRef, type Undertaking } from './working'

export const attuningTime = ({ minutes = DAY }: Part<'artifact'>): number => minutes

/** A ritual that release 1 began has only its own `endsAt`, which is still kept up for scripts. */
export function undertakingsOf({ build, state }: Character): Undertaking[] {
  const listed = state.undertakings ?? []
  const older = partsOf(build, 'ritual').flatMap(({ id: partId, minutes, endsAt }) =>
    endsAt === null || listed.some((each) => each.partId === partId)
      ? []
      : { partId, began: endsAt - minutes, endsAt, ready: false },
  )
  return [...listed, ...older]
}

export const undertakingOf = (character: Character, art: ArtRef): Undertaking | undefined =>
  undertakingsOf(character).find((each) => isSameArt(each, art))

/** The sheet with this undertaking of an art, or with none. */
export function withUndertaking(
  { build, state }: Character,
  art: ArtRef,
  undertaking: Undertaking | null,
): Pick<Character, 'build' | 'state'> {
  const others = (state.undertakings ?? []).filter((each) => !isSameArt(each, art))
  const endsAt = undertaking && !undertaking.ready ? undertaking.endsAt : null
  const parts = build.parts.map((part) =>
    part.id === art.partId && part.kind === 'ritual' ? { ...part, endsAt } : part,
  )
  return {
    build: { ...build, parts },
    state: { ...state, undertakings: undertaking ? [...others, undertaking] : others },
  }
}
