import { PARTY_ID } from '@api/play/group'
import { abilities, items, skills } from '@main/store/schema'
import { source, type GameSearch } from '@main/store/search-texts'

/** The parts of a sheet are found on their hero's page, and the party's things on its own. */
export const search: GameSearch = {
  routineKinds: ['phase'],
  sources: [
    source(
      skills,
      'body',
      ({ name, description }) => [name, description],
      ({ heroId }) => heroId,
    ),
    source(
      items,
      'body',
      ({ details }) => [details.name, details.description],
      ({ heroId }) => heroId ?? PARTY_ID,
    ),
    source(
      abilities,
      'body',
      ({ name, description }) => [name, description],
      ({ skillId, itemId }, rows) =>
        skillId
          ? rows.get(skills, skillId).heroId
          : (rows.get(items, itemId ?? '').heroId ?? PARTY_ID),
    ),
  ],
}
