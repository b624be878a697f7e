import type { PlayerFight, PlayerMap } from '@api/story/player'
import { assembleLayers } from '@api/world/map-cells'
import { loadPicture } from '@renderer/base/picture/loading'
import type { Painter } from '@renderer/board/viewport'
import {
  areaPainter,
  castPainter,
  gridPainter,
  groundPainter,
  tokensOf,
} from '@renderer/play/fight/drawing'
import { drawDisc, drawGlyph, INK } from '@renderer/world/map/drawing/ink'
import { together } from '@renderer/world/map/drawing/marks'
import { picturePainter } from '@renderer/world/map/drawing/picture'
import { placePainter } from '@renderer/world/map/drawing/places'
import { numberPainter, terrainPainter } from '@renderer/world/map/drawing/terrain'
import { wayPainter } from '@renderer/world/map/drawing/ways'
import { clamp } from '@rules/arithmetic'
import { allHexes, hexAt, type Grid, type Hex } from '@rules/hex/grid'

/** A board that is drawn from the player projection alone. */
export interface Scene {
  grid: Grid
  painter: Painter
  /** What a picture of it must show. */
  hexes: Hex[]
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

const groupPainter =
  ({ groups }: PlayerMap): Painter =>
  (view) => {
    for (const sharing of Map.groupBy(groups, ({ hex }) => `${hex.col} ${hex.row}`).values()) {
      const radius = clamp(view.radius * (sharing.length > 1 ? 0.44 : 0.6), 7, 34)
      for (const [index, { hex, glyph, isParty }] of [...sharing.entries()].reverse()) {
        const { x, y } = view.centreOf(hex)
        const at = { x: x + (index - (sharing.length - 1) / 2) * radius * 1.4, y }
        drawDisc(view.pen, at, radius, isParty ? INK.accent : INK.ally)
        drawGlyph(view.pen, glyph, at, {
          size: radius * 1.3,
          colour: isParty ? INK.night : INK.white,
        })
      }
    }
  }

export async function mapScene(map: PlayerMap): Promise<Scene> {
  const [layers, picture] = [
    assembleLayers(map, map.chunks),
    map.backdrop ? await loadPicture(map.backdrop.hash) : undefined,
  ]
  const land = {
    map,
    layers,
    picture,
    places: map.places,
    terrains: new Map(map.terrains.map((each) => [each.code, each])),
  }
  const seen = [...layers.revealed.keys()]
    .filter((index) => layers.revealed[index])
    .map((index) => hexAt(map, index))
  return {
    grid: map,
    hexes: [...seen, ...[...map.places, ...map.groups].map(({ hex }) => hex)],
    painter: together(
      night,
      picture && within(layers.revealed, picturePainter(picture, map.backdrop)),
      terrainPainter(land),
      numberPainter(land),
      wayPainter(land),
      placePainter(land),
      groupPainter(map),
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
    painter: together(night, groundPainter, picture, areaPainter(fight.areas), gridPainter, cast),
  }
}
