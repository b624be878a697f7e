import { isFriendly } from '@api/play/group'
import type { Formatters } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import {
  areas,
  combatants,
  deadlines,
  encounters,
  factions,
  groups,
  knownZones,
  occasions,
  people,
  places,
  quests,
  rumours,
  sightings,
  zones,
} from '@main/store/schema'
import { isKnownPlace } from '@main/world/map/survey'
import { groupName } from '@wording/base/names'
import { encounterName } from '@wording/world/event'

function thingsIn({ rows }: Store, { translator }: Formatters) {
  return [
    ...rows.list(places).map((place) => ({ ...place, secret: !isKnownPlace(rows, place) })),
    ...rows.list(zones).map((zone) => ({ ...zone, secret: !rows.find(knownZones, zone.id) })),
    ...[...rows.list(people), ...rows.list(factions), ...rows.list(quests)].map((record) => ({
      ...record,
      secret: !record.known,
    })),
    ...rows.list(rumours).map((rumour) => ({ ...rumour, secret: rumour.heardAt === null })),
    ...rows.list(areas),
    ...rows.list(deadlines),
    ...rows.list(occasions).flatMap(({ id, name, secret }) => (name ? { id, name, secret } : [])),
    ...rows.list(combatants).map((token) => ({ ...token, secret: token.hidden })),
    ...rows.list(groups).map((group) => ({
      id: group.id,
      name: groupName(translator, group),
      secret: !isFriendly(group) && !rows.find(sightings, group.id),
    })),
    ...rows.list(encounters).map(({ id, title, kind, proposed }) => ({
      id,
      name: encounterName(translator, title, kind),
      secret: proposed,
    })),
  ]
}

/** Notes what the players do not know of, and returns what names those things once they would. */
export function watchSecrets(store: Store, formatters: Formatters): () => string[] {
  const hidden = new Set(
    thingsIn(store, formatters).flatMap(({ id, secret }) => (secret ? id : [])),
  )
  return () =>
    thingsIn(store, formatters).flatMap(({ id, name, secret }) =>
      !secret && hidden.has(id) ? name : [],
    )
}
