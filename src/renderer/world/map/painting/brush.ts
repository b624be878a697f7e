import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import type { Brush, MapView } from '@api/world/map'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { contains, hexesWithin, indexOf, lineBetween, type Grid, type Hex } from '@rules/hex/grid'
import { INK } from '../drawing/ink'
import { useMapView } from '../store'

export const BRUSH_SIZES = [1, 2, 3, 5, 9]
export const SHAPES = ['brush', 'line', 'fill'] as const

/** What a stroke on the map would paint. */
export const useBrush = defineStore('brush', () => {
  const [campaign, mapView] = [useCampaign(), useMapView()]
  const size = ref(1)
  const wantedShape = ref<(typeof SHAPES)[number]>('brush')
  const erases = ref(false)
  const [terrainId, zoneId] = [ref('forest'), ref('')]

  const chosen = <Thing extends { id: string }>(things: Thing[], wanted: string) =>
    things.find(({ id }) => id === wanted) ?? things[0]
  const terrain = computed(() => chosen(campaign.terrains, terrainId.value))
  const zone = computed(() => chosen(campaign.zones, zoneId.value))

  const brush = computed((): Brush | undefined => {
    const layer = mapView.tool
    if (layer === 'fog') return { layer, revealed: !erases.value }
    if (layer === 'road' || layer === 'river') return { layer, erase: erases.value }
    if (layer !== 'terrain' && layer !== 'zone') return undefined
    const paint = layer === 'terrain' ? terrain.value : zone.value
    return paint && { layer, id: erases.value ? null : paint.id }
  })

  const isWay = computed(() => mapView.tool === 'road' || mapView.tool === 'river')
  const shape = computed({
    get: () => (isWay.value && wantedShape.value === 'fill' ? 'brush' : wantedShape.value),
    set: (next) => (wantedShape.value = next),
  })

  const colour = computed(() => {
    if (mapView.tool === 'fog') return erases.value ? INK.fog : INK.white
    if (erases.value) return INK.blank
    if (mapView.tool === 'terrain') return terrain.value?.colour ?? INK.blank
    return mapView.tool === 'zone' ? INK.danger : mapView.tool === 'road' ? INK.road : INK.river
  })

  /** The hexes that the brush covers along a trail. A way follows the trail itself, in order. */
  function cover(grid: Grid, drawn: Hex[]): Hex[] {
    const [from, to] = [drawn[0], drawn.at(-1)]
    if (!from || !to || shape.value === 'fill') return drawn.slice(-1)
    const trail = shape.value === 'line' ? lineBetween(grid.layout, from, to) : drawn
    if (isWay.value) return trail.filter((hex) => contains(grid, hex))
    const hexes = trail.flatMap((hex) => hexesWithin(grid, hex, size.value - 1))
    return [...new Map(hexes.map((hex) => [indexOf(grid, hex), hex])).values()]
  }

  async function paint(map: MapView, drawn: Hex[]): Promise<void> {
    const [used, hex] = [brush.value, drawn.at(-1)]
    if (!used || !hex) return
    if (shape.value === 'fill' && !('erase' in used)) {
      await act('map.fill', { mapId: map.id, brush: used, hex })
    } else await act('map.paint', { mapId: map.id, brush: used, hexes: cover(map, drawn) })
  }

  return {
    size,
    shape,
    erases,
    terrainId,
    zoneId,
    terrain,
    zone,
    brush,
    isWay,
    colour,
    cover,
    paint,
  }
})
