import { computed, type Ref } from 'vue'
import { isFriendly } from '@api/play/group'
import type { Forecast } from '@api/play/travel'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import { INK } from '@renderer/world/map/drawing/ink'
import type { Land } from '@renderer/world/map/drawing/land'
import {
  badgePainter,
  fillPainter,
  linePainter,
  outlinePainter,
  pinPainter,
  together,
} from '@renderer/world/map/drawing/marks'
import { picturePainter } from '@renderer/world/map/drawing/picture'
import { placePainter } from '@renderer/world/map/drawing/places'
import { numberPainter, terrainPainter } from '@renderer/world/map/drawing/terrain'
import { wayPainter } from '@renderer/world/map/drawing/ways'
import { borderPainter, zoneLabelPainter, zoneTintPainter } from '@renderer/world/map/drawing/zones'
import { dangerOf } from '@renderer/world/map/land'
import { useBrush } from '@renderer/world/map/painting/brush'
import { useMapView } from '@renderer/world/map/store'
import { pointAtPixel } from '@rules/hex/backdrop'
import { distance, type Hex } from '@rules/hex/grid'
import { useHoldingPainter } from '../holding/painter'
import { routePainter } from './route'
import { useSelection } from './selection'
import { orderPainter, tokenPainter, type Token } from './tokens'

export interface Scene {
  land: () => Land
  forecast: () => Forecast | undefined
  tokens: Readonly<Ref<Token[]>>
  cursor: Ref<Hex | undefined>
  /** A stroke being drawn, one on its way to the campaign, or the ruler's last. */
  wet: Readonly<Ref<Hex[]>>
}

/** The land is slow to draw, so it has a layer to itself. */
function useGround(whole: () => Land) {
  const [mapView, brush] = [useMapView(), useBrush()]
  const land = computed((): Land => {
    const [{ layers, picture, places }, { shown }] = [whole(), mapView]
    const plain = (code: number) => new Uint16Array(layers.terrain.length).fill(code)
    return {
      ...whole(),
      picture: shown.picture ? picture : undefined,
      places: places.filter(({ renown }) => shown.secrets || renown !== 'hidden'),
      layers: {
        ...layers,
        ...(!shown.terrain && { terrain: plain(0) }),
        ...(!shown.fog && { revealed: plain(1) }),
      },
    }
  })
  const terrain = computed(() => terrainPainter(land.value))
  const borders = computed(() => borderPainter(land.value))

  return computed(() => {
    const { shown, tool } = mapView
    const labels = new Map([...land.value.zones.values()].map((zone) => [zone.id, dangerOf(zone)]))
    if (tool === 'fit') return picturePainter(whole().picture, whole().map.backdrop)
    return together(
      picturePainter(land.value.picture, land.value.map.backdrop),
      terrain.value,
      tool === 'zone' && brush.zone && zoneTintPainter(land.value, brush.zone.code),
      shown.numbers && numberPainter(land.value),
      shown.ways && wayPainter(land.value),
      shown.zones && borders.value,
      shown.places && placePainter(land.value),
      shown.zones && zoneLabelPainter(land.value, ({ id }) => labels.get(id) ?? ''),
    )
  })
}

function useBadges(land: () => Land) {
  const mapView = useMapView()
  const { data: prepared } = useQuery('prepared.list', {})
  const { data: fields } = useQuery('encounter.list', { which: 'salvage' })
  const hexesOf = (things: { mapId: string | null; hex: Hex | null }[] = []) =>
    things.flatMap(({ mapId, hex }) => (hex && mapId === land().map.id ? hex : []))

  return computed(() =>
    together(
      badgePainter(hexesOf(fields.value), 'coins', INK.night, -1),
      mapView.shown.secrets &&
        badgePainter(hexesOf(prepared.value?.filter(({ used }) => !used)), 'skull', INK.danger, 1),
    ),
  )
}

function measure({ map }: Land, from: Hex, to: Hex): string {
  const n = distance(map.layout, from, to)
  const length = map.hexLength && `${translator.number(n * map.hexLength)} ${map.unit}`.trim()
  return [word('hexes', { n }), length].filter(Boolean).join(' · ')
}

export function useMapPainters({ land, forecast, tokens, cursor, wet }: Scene) {
  const [mapView, selection, brush, { dates }] = [
    useMapView(),
    useSelection(),
    useBrush(),
    useCampaign(),
  ]
  const [ground, badges] = [useGround(land), useBadges(land)]
  const flags = useHoldingPainter(land)

  const pieces = computed(() => {
    const [{ group }, { tool, inspected, marks, shown }] = [selection, mapView]
    const [ahead, { map }] = [tool === 'route' ? forecast() : undefined, land()]
    const { backdrop } = map
    if (tool === 'fit' && backdrop) {
      return pinPainter(marks.map(({ pixel }) => pointAtPixel(backdrop, pixel)))
    }
    const [from, to] = [wet.value[0], wet.value.at(-1)]
    const seen = tokens.value.filter((token) => shown.secrets || isFriendly(token.group))
    return together(
      brush.brush && fillPainter(brush.cover(map, wet.value), brush.colour, 0.8),
      brush.brush &&
        cursor.value &&
        fillPainter(brush.cover(map, [cursor.value]), brush.colour, 0.5),
      tool === 'inspect' && inspected && outlinePainter(inspected, INK.accent),
      cursor.value && outlinePainter(cursor.value, INK.white),
      flags.value,
      badges.value,
      orderPainter(seen.filter((token) => !ahead || token.group.id !== group.id)),
      ...selection.stops.slice(0, -1).map((hex) => outlinePainter(hex, INK.accent)),
      ahead?.mapId === map.id &&
        ahead.legs.length > 0 &&
        group.hex &&
        routePainter(group.hex, ahead, dates.moment(ahead.arrives)),
      tokenPainter(seen, group.id),
      !brush.brush && from && to && from !== to && linePainter(from, to, measure(land(), from, to)),
    )
  })
  return computed(() => [ground.value, pieces.value])
}
