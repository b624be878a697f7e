import { sum } from '@rules/arithmetic'
import { USUAL_NUMBERING } from '@rules/hex/labels'
import type { Point } from '@rules/hex/plane'
import type { ReadHex, ReadMap, Report } from '../reading'
import { inflate, orDamaged } from '../text/unpack'
import { chainThrough, hexUnder, pathKindOf, type Drawing } from './geometry'
import { requireFitting } from './pack'
import type { TiledLayer, TiledMap, TiledTileset } from './tiled-model'

/** The four highest bits mirror and rotate a tile. */
const TILE_BITS = 0x0fffffff

const baseName = (path: string) => path.replace(/^.*[\\/]/, '')

function gidsOf(
  data: string | unknown[],
  { compression }: TiledLayer,
  count: number,
  report: Report,
): number[] {
  if (typeof data !== 'string') {
    return data.length === count && data.every(Number.isInteger)
      ? (data as number[])
      : report.refuse('damaged')
  }
  const packed = orDamaged(report, () => Uint8Array.fromBase64(data))
  const bytes = compression ? inflate(packed, compression, report) : packed
  if (bytes.length !== count * 4) report.refuse('damaged')
  const view = new DataView(bytes.buffer, bytes.byteOffset)
  return Array.from({ length: count }, (_, index) => view.getUint32(index * 4, true))
}

/** The format has no terrains, so a tile goes by whatever names it, or else by its number. */
function tileNames(
  { tilesets }: TiledMap,
  beside: Map<string, TiledTileset>,
  report: Report,
): Map<number, string> {
  const names = new Map<number, string>()
  for (const own of tilesets) {
    const tileset = own.source ? beside.get(baseName(own.source)) : own
    if (!tileset) report.warn('tilesetMissing', { name: baseName(own.source ?? '') })
    for (const { id, image, properties, ...tile } of tileset?.tiles ?? []) {
      const told = properties.find(({ name }) => /^(terrain|type|name)$/i.test(name))?.value
      const name = [
        typeof told === 'string' ? told : '',
        tile.type,
        tile.class,
        baseName(image).replace(/\.\w+$/, ''),
      ].find(Boolean)
      if (name) names.set(own.firstgid + id, name)
    }
  }
  return names
}

function drawingOf({
  staggeraxis,
  staggerindex,
  tilewidth,
  tileheight,
  hexsidelength,
}: TiledMap): Drawing {
  const isFlat = staggeraxis === 'x'
  return {
    layout: `${staggerindex}-${isFlat ? 'q' : 'r'}`,
    first: { x: tilewidth / 2, y: tileheight / 2 },
    step: isFlat
      ? { x: (tilewidth + hexsidelength) / 2, y: tileheight }
      : { x: tilewidth, y: (tileheight + hexsidelength) / 2 },
  }
}

function* visibleLayers(
  layers: TiledLayer[],
  offset: Point,
  report: Report,
): Generator<[TiledLayer, Point]> {
  for (const layer of layers) {
    const own = { x: offset.x + layer.offsetx, y: offset.y + layer.offsety }
    if (!layer.visible || layer.type === 'imagelayer')
      report.warn('layerLeftOut', { name: layer.name })
    else if (layer.type === 'group') yield* visibleLayers(layer.layers ?? [], own, report)
    else yield [layer, own]
  }
}

function addObjects(
  map: ReadMap,
  { objects }: TiledLayer,
  offset: Point,
  drawing: Drawing,
  report: Report,
): void {
  for (const { properties, polygon, polyline, ...object } of objects) {
    const kind = object.type || object.class
    const name = object.name || (object.text?.text ?? '') || kind
    const under = (x: number, y: number) =>
      hexUnder(drawing, { x: offset.x + object.x + x, y: offset.y + object.y + y })
    const pathKind = polyline && pathKindOf(`${kind} ${name}`)
    if (pathKind) {
      map.paths.push({
        kind: pathKind,
        hexes: chainThrough(
          map.layout,
          polyline.flatMap(({ x, y }) => under(x, y) ?? []),
        ),
      })
      continue
    }
    // A tile hangs from its bottom left corner, and all else from the top left.
    const corners = polygon ??
      polyline ?? [{ x: object.width / 2, y: ((object.gid ? -1 : 1) * object.height) / 2 }]
    const hex = under(
      sum(corners.map(({ x }) => x)) / corners.length,
      sum(corners.map(({ y }) => y)) / corners.length,
    )
    const note = properties
      .map(
        (each) =>
          `${each.name}: ${typeof each.value === 'string' ? each.value : JSON.stringify(each.value)}`,
      )
      .join('\n')
    if (hex)
      map.places.push({
        ...hex,
        name,
        kind,
        ...(note && { note }),
        ...(!object.visible && { renown: 'hidden' }),
      })
    else report.warn('offMap', { name })
  }
}

/** `beside` holds the tilesets that came in the same import, by file name. No other is looked for. */
export function readTiled(
  source: TiledMap,
  beside: Map<string, TiledTileset>,
  report: Report,
): ReadMap {
  const { orientation, width, height, infinite } = source
  if (orientation !== 'hexagonal') report.refuse('notHex', { kind: orientation })
  if (!infinite) requireFitting(width, height, report)
  const [drawing, names] = [drawingOf(source), tileNames(source, beside, report)]
  const map: ReadMap = {
    name: report.stem,
    layout: drawing.layout,
    frame: infinite
      ? []
      : [
          { col: 0, row: 0 },
          { col: width - 1, row: height - 1 },
        ],
    numbering: { ...USUAL_NUMBERING, style: 'dotted', firstCol: 0, firstRow: 0 },
    hexes: [],
    places: [],
    notes: [],
    paths: [],
  }
  const [hexes, covered] = [new Map<string, ReadHex>(), new Set<string>()]

  for (const [layer, offset] of visibleLayers(source.layers, { x: 0, y: 0 }, report)) {
    addObjects(map, layer, offset, drawing, report)
    const whole = layer.data
      ? [
          {
            x: 0,
            y: 0,
            width: layer.width ?? width,
            height: layer.height ?? height,
            data: layer.data,
          },
        ]
      : []
    for (const chunk of layer.chunks ?? whole) {
      requireFitting(chunk.width, chunk.height, report)
      if (![chunk.x, chunk.y].every(Number.isInteger)) report.refuse('damaged')
      for (const [index, raw] of gidsOf(
        chunk.data,
        layer,
        chunk.width * chunk.height,
        report,
      ).entries()) {
        const gid = raw & TILE_BITS
        if (gid === 0) continue
        const [col, row] = [
          chunk.x + (index % chunk.width),
          chunk.y + Math.floor(index / chunk.width),
        ]
        if (hexes.has(`${col},${row}`)) covered.add(`${col},${row}`)
        hexes.set(`${col},${row}`, { col, row, terrain: names.get(gid) ?? String(gid) })
      }
      requireFitting(1, Math.ceil(Math.sqrt(hexes.size)), report)
    }
  }
  if (covered.size > 0) report.warn('covered', { n: covered.size })
  return { ...map, hexes: [...hexes.values()] }
}
