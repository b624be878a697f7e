import type { placeApi, PlaceError } from '@api/world/place'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const placeSteps: Steps<typeof placeApi> = {
  'place.create': ['New place', 'Новое место'],
  'place.edit': ['Place change', 'Правка места'],
  'place.link': ['Link between maps', 'Связь между картами'],
  'place.remove': ['Place deletion', 'Удаление места'],
}

export const placeErrors: Phrasebook<PlaceError> = {
  sameMap: ['A place can lead only to another map.', 'Место может вести только на другую карту.'],
}
