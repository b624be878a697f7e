import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Site } from '@api/base/fields'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import type { Mark } from '@rules/hex/backdrop'
import type { Hex } from '@rules/hex/grid'

export type PaintTool = 'terrain' | 'zone' | 'fog' | 'road' | 'river'
/** `put` sets a group down in the next hex that is clicked; `fit` takes clicks on the picture. */
export type Tool = 'route' | 'put' | 'inspect' | 'ruler' | 'setup' | 'fit' | PaintTool

const ALL_SHOWN = {
  picture: true,
  terrain: true,
  numbers: true,
  ways: true,
  zones: true,
  places: true,
  fog: true,
  secrets: true,
}

/** What the GM is doing at the map. None of it is part of the campaign. */
export const useMapView = defineStore('map-view', () => {
  const campaign = useCampaign()
  const mapId = useRemembered('map', '')
  const shown = useRemembered('layers', ALL_SHOWN)
  const tool = ref<Tool>('route')
  const inspected = shallowRef<Hex>()
  const marks = shallowRef<Mark[]>([])
  /** A hex that the board is asked to bring into view. */
  const sought = shallowRef<Hex>()

  const map = computed(() => {
    const withId = (wanted: string | null) => campaign.maps.find(({ id }) => id === wanted)
    return withId(mapId.value) ?? withId(campaign.party.mapId) ?? campaign.maps[0]
  })

  /** Changes when the hexes that were picked may no longer be there. */
  const gridKey = computed(() => `${map.value?.id} ${map.value?.cols} ${map.value?.rows}`)
  watch(gridKey, () => ([marks.value, inspected.value] = [[], undefined]), { flush: 'sync' })

  function inspect(site: Site): void {
    mapId.value = site.mapId
    tool.value = 'inspect'
    inspected.value = sought.value = { ...site.hex }
  }

  return { mapId, map, gridKey, shown, tool, inspected, marks, sought, inspect }
})
