import type { Forecast } from '@api/travel'
import type { Hex } from '@rules/hex/grid'
import { computed, type Ref } from 'vue'
import { useCampaign } from '../campaign/store'
import { useBrush } from './brush'
import { INK } from './drawing/ink'
import type { Land } from './drawing/land'
import { fillPainter, outlinePainter, together } from './drawing/marks'
import { placePainter } from './drawing/places'
import { routePainter } from './drawing/route'
import { numberPainter, terrainPainter } from './drawing/terrain'
import { orderPainter, tokenPainter, type Token } from './drawing/tokens'
import { wayPainter } from './drawing/ways'
import { borderPainter, zoneLabelPainter, zoneTintPainter } from './drawing/zones'
import { dangerOf } from './land'
import { useWarTable } from './store'

export interface Scene {
  land: () => Land
  forecast: () => Forecast | undefined
  tokens: Readonly<Ref<Token[]>>
  cursor: Ref<Hex | undefined>
  /** A stroke being drawn, or one on its way to the campaign. */
  wet: Readonly<Ref<Hex[]>>
}

/** Two layers: the land, which is slow to draw, and all that follows the pointer. */
export function useMapPainters({ land, forecast, tokens, cursor, wet }: Scene) {
  const [table, brush, { dates }] = [useWarTable(), useBrush(), useCampaign()]
  const terrain = computed(() => terrainPainter(land()))
  const borders = computed(() => borderPainter(land()))

  const ground = computed(() => {
    const labels = new Map([...land().zones.values()].map((zone) => [zone.id, dangerOf(zone)]))
    return together(
      terrain.value,
      table.tool === 'zone' && brush.zone && zoneTintPainter(land(), brush.zone.code),
      numberPainter(land()),
      wayPainter(land()),
      borders.value,
      placePainter(land()),
      zoneLabelPainter(land(), ({ id }) => labels.get(id) ?? ''),
    )
  })

  const pieces = computed(() => {
    const { group, tool, inspected } = table
    const [ahead, { map }] = [tool === 'route' ? forecast() : undefined, land()]
    const underBrush = brush.brush && cursor.value && brush.cover(map, [cursor.value])
    return together(
      fillPainter(brush.cover(map, wet.value), brush.colour, 0.8),
      underBrush && fillPainter(underBrush, brush.colour, 0.5),
      tool === 'inspect' && inspected && outlinePainter(inspected, INK.accent),
      cursor.value && outlinePainter(cursor.value, INK.white),
      orderPainter(tokens.value.filter((token) => !ahead || token.group.id !== group.id)),
      ahead && group.hex && routePainter(group.hex, ahead, dates.moment(ahead.arrives)),
      tokenPainter(tokens.value, group.id),
    )
  })
  return computed(() => [ground.value, pieces.value])
}
