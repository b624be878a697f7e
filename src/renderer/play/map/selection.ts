import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { PARTY_ID } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { useMapView } from '@renderer/world/map/store'
import type { Hex } from '@rules/hex/grid'

/** The group that the GM has picked on the map, and the route being planned for it. */
export const useSelection = defineStore('selection', () => {
  const [campaign, mapView] = [useCampaign(), useMapView()]
  const groupId = ref(PARTY_ID)
  const group = computed(
    () => campaign.groups.find(({ id }) => id === groupId.value) ?? campaign.party,
  )
  /** The route's waypoints, then its goal. */
  const stops = shallowRef<Hex[]>([])
  watch(
    () => mapView.gridKey,
    () => (stops.value = []),
    { flush: 'sync' },
  )

  // A crossing may end at any turn of the clock, or be undone.
  watch(
    () => ({ ...group.value }),
    ({ id, mapId, hex }, before) => {
      if (id !== before.id || mapId === before.mapId || !mapId || !hex) return
      // A view that the GM never chose has moved with the party already.
      const hasCrossed = before.order?.task.kind === 'passage' && mapView.map?.id === mapId
      if (mapView.map?.id !== before.mapId && !hasCrossed) return
      mapView.mapId = mapId
      mapView.sought = { ...hex }
    },
  )

  function select(id: string): void {
    groupId.value = id
    stops.value = []
    mapView.tool = 'route'
  }

  /** Selects a group and looks at it, or offers to set it down if it is nowhere. */
  function find(id: string): void {
    select(id)
    const { mapId, hex } = group.value
    if (mapId) mapView.mapId = mapId
    if (hex) mapView.sought = { ...hex }
    else mapView.tool = 'put'
  }

  return { group, stops, select, find }
})
