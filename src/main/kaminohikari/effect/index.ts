import type { LaidEffect } from '@api/play/effect'
import type { Game, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { lapseOf, NO_FIGURES, type Effect, type End } from '@rules/effect'
import { isThing, partsOf } from '@rules/kaminohikari/character'
import { untilDrained } from '@rules/kaminohikari/ofuda'
import { TARGETS } from '@rules/kaminohikari/stats'
import { undertakingsOf } from '@rules/kaminohikari/undertaking'
import { characters } from '../sheet/characters'

type Passing = Pick<Effect, 'name'> &
  Partial<Effect> & { id: string; began?: number; ends: End; nameKey?: string }

/** Conditions with an end, ofuda that run down, and long work. */
function listOwn(view: View): LaidEffect[] {
  const now = nowOf(view)
  return view.rows.list(characters, { status: 'active' }).flatMap((hero) => {
    const { build, state } = hero
    const passing: Passing[] = [
      ...state.conditions.flatMap(({ id, kind, name, modifiers, began, ends }) =>
        ends ? { id, name, nameKey: `state.${kind}`, modifiers, began, ends } : [],
      ),
      ...partsOf(build, 'ofuda').flatMap((ofuda): Passing[] => {
        const { id, name, modifiers } = ofuda
        const at = now + untilDrained(ofuda)
        return at === Infinity ? [] : [{ id, name, modifiers, ends: { kind: 'time', at } }]
      }),
      ...undertakingsOf(hero).flatMap(
        ({ partId: id, technique, began, endsAt: at, ready }): Passing[] => {
          const name = technique ?? build.parts.find((part) => part.id === id)?.name ?? ''
          return ready ? [] : [{ id, name, began, ends: { kind: 'time', at } }]
        },
      ),
    ]
    return passing.map((each) => ({
      ...NO_FIGURES,
      ...each,
      source: '',
      bearer: { kind: 'hero' as const, id: hero.id, name: hero.name },
      began: each.began ?? null,
      lapses: lapseOf(each.ends, now),
    }))
  })
}

export const effects: Game['effects'] = {
  targets: TARGETS,
  findItem: ({ rows }, id) =>
    rows.list(characters).flatMap(({ id: heroId, build }) => {
      const thing = build.parts.find((part) => part.id === id && isThing(part))
      return thing ? { name: thing.name, heroId } : []
    })[0],
  listOwn,
}
