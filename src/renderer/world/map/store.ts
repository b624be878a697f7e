import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Site } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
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
export const useWarTable = defineStore('war-table', () => {
  const campaign = useCampaign()
  const mapId = useRemembered('map', '')
  const shown = useRemembered('layers', ALL_SHOWN)
  const groupId = ref(PARTY_ID)
  const tool = ref<Tool>('route')
  /** The route being planned: its waypoints, then its goal. */
  const stops = shallowRef<Hex[]>([])
  const inspected = shallowRef<Hex>()
  const marks = shallowRef<Mark[]>([])
  /** A hex that the board is asked to bring into view. */
  const sought = shallowRef<Hex>()

  const group = computed(
    () => campaign.groups.find(({ id }) => id === groupId.value) ?? campaign.party,
  )
  const map = computed(() => {
    const withId = (wanted: string | null) => campaign.maps.find(({ id }) => id === wanted)
    return withId(mapId.value) ?? withId(campaign.party.mapId) ?? campaign.maps[0]
  })

  watch(
    () => `${map.value?.id} ${map.value?.cols} ${map.value?.rows}`,
    () => ([stops.value, marks.value, inspected.value] = [[], [], undefined]),
    { flush: 'sync' },
  )

  function select(id: string): void {
    groupId.value = id
    stops.value = []
    tool.value = 'route'
  }

  /** Selects a group and looks at it, or offers to set it down if it is nowhere. */
  function find(id: string): void {
    select(id)
    const { mapId: where, hex } = group.value
    if (where) mapId.value = where
    if (hex) sought.value = { ...hex }
    else tool.value = 'put'
  }

  function inspect(site: Site): void {
    mapId.value = site.mapId
    tool.value = 'inspect'
    inspected.value = sought.value = { ...site.hex }
  }

  return { mapId, map, shown, group, tool, stops, inspected, marks, sought, select, find, inspect }
})
