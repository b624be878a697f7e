import { computed } from 'vue'
import { holdingsOf } from '@formats/handbook/map/holdings'
import type { Painter } from '@renderer/board/viewport'
import type { Land } from '@renderer/world/map/drawing/land'
import { drawShapes } from '@renderer/world/map/drawing/shapes'
import { useMapView } from '@renderer/world/map/store'
import { useHoldings } from './holdings'

/** With the secrets layer off, holdings are shown as the players know them. */
export function useHoldingPainter(land: () => Land) {
  const [mapView, holdings] = [useMapView(), useHoldings()]
  return computed((): Painter => {
    const [{ map, places: all }, { shown }] = [land(), mapView]
    const places = (shown.places ? all : []).flatMap(({ id, hex, renown }) => {
      const holding = holdings.value.find((each) => each.id === id)
      if (!holding) return []
      if (shown.secrets) return { hex, held: { owner: holding.owner, besieged: !!holding.siege } }
      return holding.known && renown !== 'hidden' ? { hex, held: holding.known } : []
    })
    return ({ pen, camera, size }) =>
      drawShapes(pen, holdingsOf({ layout: map.layout, places }, { ...camera, ...size }))
  })
}
