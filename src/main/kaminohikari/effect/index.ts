import type { Game } from '@main/engine/context'
import type { PartKind } from '@rules/kaminohikari/character'
import { TARGETS } from '@rules/kaminohikari/stats'
import { characters } from '../sheet/characters'

const THINGS: PartKind[] = ['weapon', 'armour', 'artifact']

export const effects: Game['effects'] = {
  targets: TARGETS,
  findItem: ({ rows }, id) =>
    rows.list(characters).flatMap(({ id: heroId, build }) => {
      const thing = build.parts.find((part) => part.id === id && THINGS.includes(part.kind))
      return thing ? { name: thing.name, heroId } : []
    })[0],
  listOwn: () => [],
}
