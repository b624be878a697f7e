import { sum } from '@rules/arithmetic'
import { USUAL_NUMBERING } from '@rules/hex/labels'
import type { Point } from '@rules/hex/plane'
import type { ReadHex, ReadMap, Report } from '../reading'
import { inflate, orDamaged } from '../text/unpack'
import { chainThrough, hexUnder, pathKindOf, type Drawing } from './geometry'
import { requireFitting } from './pack'
import type { TiledLayer, TiledMap, TiledObject, TiledTemplate, TiledTileset } from './tiled-model'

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

/** The files that came in the same import, by their names. No other is looked for. */
export interface Beside {
  tilesets: Map<string, TiledTileset>
  templates: Map<string, TiledTemplate>
}

const whole = (own: TiledTileset, { tilesets }: Beside) =>
  own.source ? tilesets.get(baseName(own.source)) : own

/** A tile of a terrain set goes by the colour that most of its edges and corners have. */
const paintedTiles = ({ wangsets }: TiledTileset): [id: number, name: string][] =>
  wangsets.flatMap(({ colors, wangtiles }) =>
    wangtiles.map(({ tileid, wangid }): [number, string] => {
      const [most] = [...Map.groupBy(wangid.filter(Boolean), (colour) => colour).values()].sort(
        (a, b) => b.length - a.length,
      )
      return [tileid, colors[(most?.[0] ?? 0) - 1]?.name ?? '']
    }),
  )

/** The format has no terrains, so a tile goes by whatever names it, or else by its number. */
function tileNames({ tilesets }: TiledMap, beside: Beside, report: Report): Map<number, string> {
  const names = new Map<number, string>()
  for (const own of tilesets) {
    const tileset = whole(own, beside)
    if (!tileset) report.warn('tilesetMissing', { name: baseName(own.source ?? '') })
    for (const [id, name] of tileset ? paintedTiles(tileset) : [])
      if (name) names.set(own.firstgid + id, name)
    for (const { id, image, properties, ...tile } of tileset?.tiles ?? []) {
      const told = properties.find(({ name }) => /^(terrain|type|name)$/i.test(name))?.value
      const name = [
        typeof told === 'string' ? told : '',
        tile.type,
        tile.class,
        names.get(own.firstgid + id),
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

/** An object with all that its template gives, and the tileset of its tile, if it is one. */
function completed(own: TiledObject, { tilesets }: TiledMap, beside: Beside, report: Report) {
  const template = beside.templates.get(baseName(own.template))
  if (own.template && !template) report.warn('templateMissing', { name: baseName(own.template) })
  const base = template?.object
  const gid = (own.gid ?? base?.gid ?? 0) & TILE_BITS
  const source = own.gid ? tilesets.findLast(({ firstgid }) => firstgid <= gid) : template?.tileset
  const tileset = source && whole(source, beside)
  const tile = tileset?.tiles.find(({ id }) => id === gid - (source?.firstgid ?? 1))
  const kind = [own, base, tile].flatMap((each) => [each?.type, each?.class]).find(Boolean) ?? ''
  const names = [own.name, own.text?.text, base?.name, base?.text?.text, kind]
  return {
    kind,
    name: names.find(Boolean) ?? baseName(own.template).replace(/\.\w+$/, ''),
    x: own.x,
    y: own.y,
    visible: own.visible ?? base?.visible ?? true,
    polygon: own.polygon ?? base?.polygon,
    polyline: own.polyline ?? base?.polyline,
    properties: [
      ...new Map(
        [...(base?.properties ?? []), ...own.properties].map((each) => [each.name, each]),
      ).values(),
    ],
    middle: middleOf(
      own.width ?? base?.width ?? 0,
      own.height ?? base?.height ?? 0,
      gid ? (tileset?.objectalignment ?? '') : 'topleft',
    ),
  }
}

/** From the point that an object hangs by. For a tile that is its bottom left, unless its tileset says otherwise. */
function middleOf(width: number, height: number, alignment: string): Point {
  const anchor = /^(unspecified)?$/.test(alignment) ? 'bottomleft' : alignment
  const side = (near: string, far: string) =>
    Number(anchor.includes(near)) - Number(anchor.includes(far))
  return { x: (side('left', 'right') * width) / 2, y: (side('top', 'bottom') * height) / 2 }
}

function addObjects(
  map: ReadMap,
  objects: ReturnType<typeof completed>[],
  offset: Point,
  drawing: Drawing,
  report: Report,
): void {
  for (const { properties, polygon, polyline, kind, name, ...object } of objects) {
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
    const corners = polygon ?? polyline ?? [object.middle]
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

export function readTiled(source: TiledMap, beside: Beside, report: Report): ReadMap {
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
    const objects = layer.objects.map((object) => completed(object, source, beside, report))
    addObjects(map, objects, offset, drawing, report)
    const single = layer.data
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
    for (const chunk of layer.chunks ?? single) {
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
