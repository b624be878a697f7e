import { isFriendly } from '@api/group'
import { encounterName, groupName } from '@wording/names'
import type { Teller } from '../../features/campaign/current'
import { isKnownPlace } from '../../features/map/survey'
import { areas, combatants, deadlines, encounters, groups, places } from '../../store/schema'
import type { Store } from '../store'

function thingsIn({ rows }: Store, { voice }: Teller) {
  return [
    ...rows.list(places).map((place) => ({ ...place, secret: !isKnownPlace(rows, place) })),
    ...rows.list(areas),
    ...rows.list(deadlines),
    ...rows.list(combatants).map((token) => ({ ...token, secret: token.hidden })),
    ...rows.list(groups).map((group) => ({
      id: group.id,
      name: groupName(voice, group),
      secret: !isFriendly(group),
    })),
    ...rows.list(encounters).map(({ id, title, kind, proposed }) => ({
      id,
      name: encounterName(voice, title, kind),
      secret: proposed,
    })),
  ]
}

/** Notes what the players do not know of, and returns what names those things once they would. */
export function watchSecrets(store: Store, teller: Teller): () => string[] {
  const hidden = new Set(thingsIn(store, teller).flatMap(({ id, secret }) => (secret ? id : [])))
  return () =>
    thingsIn(store, teller).flatMap(({ id, name, secret }) =>
      !secret && hidden.has(id) ? name : [],
    )
}
