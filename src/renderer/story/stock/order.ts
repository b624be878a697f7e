import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { USUAL_DANGER, type Region } from '@api/story/stock'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { useMapView } from '@renderer/world/map/store'
import { contains, type Hex } from '@rules/hex/grid'
import { placesFor, type Density } from '@rules/stocking/ground'
import { PURPOSE_OF } from '@rules/stocking/places'
import { t } from './texts'

const USUAL_DENSITY = 'usual' as Density

export const [WHOLE_MAP, PICKED] = ['whole', 'picked']

export const newSeed = (): string => String(Math.floor(Math.random() * 900_000) + 100_000)

/** What the GM is asking to have stocked. */
export const useOrder = defineStore('stock-order', () => {
  const [campaign, mapView] = [useCampaign(), useMapView()]
  const form = useRemembered('stockOrder', {
    /** A zone's id, or one of the two other choices. */
    area: WHOLE_MAP,
    hexes: [] as Hex[],
    density: USUAL_DENSITY,
    danger: USUAL_DANGER,
    /** Empty until the first draft. */
    seed: '',
    mayRepeat: false,
  })
  watch(
    () => mapView.gridKey,
    () => (form.value.hexes = []),
  )

  const zone = computed(() => campaign.zones.find(({ id }) => id === form.value.area))
  const isPicking = computed(() => form.value.area === PICKED)
  const region = computed((): Region | undefined => {
    const [{ map }, { hexes, danger }] = [mapView, form.value]
    if (!map) return undefined
    const picked = isPicking.value && { hexes: hexes.filter((hex) => contains(map, hex)) }
    return { mapId: map.id, danger, ...picked, ...(zone.value && { zoneId: zone.value.id }) }
  })
  const { data: summary, error } = useQuery(
    'stock.summary',
    () => region.value && { region: region.value },
  )

  const estimate = computed(() => {
    const name = isPicking.value ? t('picked') : (zone.value ?? mapView.map)?.name
    const hexes = summary.value?.emptyHexes
    if (name === undefined || hexes === undefined) return ''
    return t('estimate', { name, hexes, places: placesFor(hexes, form.value.density) })
  })
  const lacksTables = computed(
    () =>
      summary.value?.purposes.every((each) => !Object.values(PURPOSE_OF).includes(each)) ?? false,
  )
  const canDraw = computed(() => Boolean(summary.value?.emptyHexes) && !lacksTables.value)

  /** The order as it stands, or with another seed. */
  function place(seed = form.value.seed.trim()) {
    form.value.seed = seed || newSeed()
    return form.value
  }

  return { place, form, zone, isPicking, region, summary, error, estimate, lacksTables, canDraw }
})
