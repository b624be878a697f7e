import type { LegendItem, PlayerFight, PlayerMap } from '@api/story/player'
import { chartOf, type Chart } from '@formats/handbook/map/chart'
import { overlayOf } from '@formats/handbook/map/overlay'
import { loadPicture } from '@renderer/base/picture/loading'
import type { Painter } from '@renderer/board/viewport'
import {
  areaPainter,
  castPainter,
  gridPainter,
  groundPainter,
  tokensOf,
} from '@renderer/play/fight/drawing'
import { INK } from '@renderer/world/map/drawing/ink'
import { together } from '@renderer/world/map/drawing/marks'
import { picturePainter } from '@renderer/world/map/drawing/picture'
import { numberPainter, terrainPainter } from '@renderer/world/map/drawing/terrain'
import { wayPainter } from '@renderer/world/map/drawing/ways'
import { allHexes, type Grid, type Hex } from '@rules/hex/grid'
import { drawShapes, widthOf } from '@renderer/world/map/drawing/shapes'

/** A board that is drawn from the player projection alone. */
export interface Scene {
  grid: Grid
  painter: Painter
  /** What a picture of it must show. */
  hexes: Hex[]
  legend: LegendItem[]
}

const night: Painter = ({ pen, size }) =>
  Object.assign(pen, { fillStyle: INK.fog }).fillRect(0, 0, size.width, size.height)

/** The picture is drawn inside the revealed hexes and nowhere else, so no fog has to hide it. */
const within =
  (revealed: Uint16Array, painter: Painter): Painter =>
  (view) => {
    view.pen.save()
    view.pen.beginPath()
    view.eachHex((hex, index) => revealed[index] && view.trace(hex))
    view.pen.clip()
    painter(view)
    view.pen.restore()
  }

/** Names are set for the whole frame, so a strip that has scrolled into view waits for them. */
const overlayPainter =
  (chart: Chart): Painter =>
  ({ pen, camera, size, strip }) => {
    const lens = { ...camera, ...size, widthOf: widthOf.bind(null, pen) }
    drawShapes(pen, overlayOf(chart, lens, { named: !strip }))
  }

export async function mapScene(map: PlayerMap): Promise<Scene> {
  const chart = chartOf(map)
  const picture = map.backdrop ? await loadPicture(map.backdrop.hash) : undefined
  const land = {
    map,
    layers: chart.layers,
    picture,
    places: map.places,
    terrains: new Map(map.terrains.map((each) => [each.code, each])),
  }
  return {
    grid: map,
    hexes: chart.hexes,
    legend: map.legend,
    painter: together(
      night,
      picture && within(chart.layers.revealed, picturePainter(picture, map.backdrop)),
      terrainPainter(land),
      numberPainter(land),
      wayPainter(land),
      overlayPainter(chart),
    ),
  }
}

export async function fightScene(fight: PlayerFight): Promise<Scene> {
  const pictures = new Map<string, ImageBitmap>()
  for (const hash of [fight.backdrop?.hash, ...fight.combatants.map(({ portrait }) => portrait)]) {
    const picture = hash && (await loadPicture(hash))
    if (picture) pictures.set(hash, picture)
  }
  const cast = castPainter({
    tokens: tokensOf(fight.layout, fight.combatants),
    standings: {},
    portraits: pictures,
  })
  const picture = picturePainter(pictures.get(fight.backdrop?.hash ?? ''), fight.backdrop)
  return {
    grid: fight,
    hexes: allHexes(fight),
    legend: [],
    painter: together(night, groundPainter, picture, areaPainter(fight.areas), gridPainter, cast),
  }
}
