import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import type { MapView } from '@api/world/map'
import { assembleLayers, CODES_PER_HOUR } from '@api/world/map-cells'
import type { Zone } from '@api/world/zone'
import { useCampaign } from '@renderer/base/campaign/store'
import { loadPicture } from '@renderer/base/picture/loading'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import { indexOf, sameHex, type Hex } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import type { Land } from './drawing/land'
import { t } from './texts'

const byCode = <Coded extends { code: number }>(list: Coded[]) =>
  new Map(list.map((each) => [each.code, each]))

/** `undefined` until the map's cells are in. */
export function useLand(map: () => MapView) {
  const campaign = useCampaign()
  const { data: chunks } = useQuery('map.cells', () => ({ id: map().id }))
  const layers = computed(() => chunks.value && assembleLayers(map(), chunks.value))
  const hash = computed(() => map().backdrop?.hash)
  const picture = computedAsync(() => (hash.value ? loadPicture(hash.value) : undefined))

  return computed(
    (): Land | undefined =>
      layers.value && {
        map: map(),
        layers: layers.value,
        picture: picture.value,
        terrains: byCode(campaign.terrains),
        zones: byCode(campaign.zones),
        places: campaign.places.filter(({ mapId }) => mapId === map().id),
      },
  )
}

export function factsOf({ map, layers, terrains, zones, places }: Land, hex: Hex) {
  const index = indexOf(map, hex)
  return {
    label: labelOf(map, hex),
    terrain: terrains.get(layers.terrain[index] ?? 0),
    zone: zones.get(layers.zone[index] ?? 0),
    fogged: !layers.revealed[index],
    hours: (layers.hours[index] ?? 0) / CODES_PER_HOUR || null,
    places: places.filter((place) => sameHex(place.hex, hex)),
  }
}

export const dangerOf = ({ safe, maxRating }: Zone): string =>
  safe ? t('safeLabel') : word('ratingUpTo', { n: maxRating })
