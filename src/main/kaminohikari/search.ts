import { ownWordsIn, source, type GameSearch } from '@main/store/search-texts'
import { characters } from './sheet/characters'

/** A character is found by the names of their skills, gear and spells too. */
export const search: GameSearch = {
  routineKinds: ['round'],
  sources: [
    source(characters, 'name', ({ name, player, build }) => [
      name,
      player,
      ...ownWordsIn(build.parts),
    ]),
  ],
}
