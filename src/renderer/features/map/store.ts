import { PARTY_ID } from '@api/group'
import type { Hex } from '@rules/hex/grid'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useRemembered } from '../campaign/remembered'
import { useCampaign } from '../campaign/store'

export const PAINT_TOOLS = ['terrain', 'zone', 'fog', 'road', 'river'] as const
export type PaintTool = (typeof PAINT_TOOLS)[number]
/** `put` sets a group down in the next hex that is clicked. */
export type Tool = 'route' | 'put' | 'inspect' | PaintTool

/** What the GM is doing at the map. None of it is part of the campaign. */
export const useWarTable = defineStore('war-table', () => {
  const campaign = useCampaign()
  const mapId = useRemembered('map', '')
  const groupId = ref(PARTY_ID)
  const tool = ref<Tool>('route')
  const destination = shallowRef<Hex>()
  const inspected = shallowRef<Hex>()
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
    () => map.value?.id,
    () => (destination.value = inspected.value = undefined),
    { flush: 'sync' },
  )

  function select(id: string): void {
    groupId.value = id
    destination.value = undefined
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

  return { mapId, map, group, tool, destination, inspected, sought, select, find }
})
