import type { MapView, Zone } from '@api/map'
import { assembleLayers } from '@api/map-cells'
import { indexOf, labelOf, sameHex, type Hex } from '@rules/hex/grid'
import { computed } from 'vue'
import { useQuery } from '../../calls/queries'
import { useCampaign } from '../campaign/store'
import type { Land } from './drawing/land'
import { t } from './texts'

const byCode = <Coded extends { code: number }>(list: Coded[]) =>
  new Map(list.map((each) => [each.code, each]))

/** `undefined` until the map's cells are in. */
export function useLand(map: () => MapView) {
  const campaign = useCampaign()
  const { data: chunks } = useQuery('map.cells', () => ({ id: map().id }))
  const { data: places } = useQuery('place.list', () => ({ mapId: map().id }))
  const layers = computed(() => chunks.value && assembleLayers(map(), chunks.value))

  return computed(
    (): Land | undefined =>
      layers.value && {
        map: map(),
        layers: layers.value,
        terrains: byCode(campaign.terrains),
        zones: byCode(campaign.zones),
        places: places.value ?? [],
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
    places: places.filter((place) => sameHex(place.hex, hex)),
  }
}

export const dangerOf = ({ safe, maxRating }: Zone): string =>
  safe ? t('safeLabel') : t('upTo', { n: maxRating })
