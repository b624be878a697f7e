import { z } from 'zod'
import { childOf, childrenOf, ownTextOf, type Tag } from '../text/markup'

const number = z.coerce.number()
const flag = z.union([z.boolean(), z.coerce.number().transform(Boolean)])
const words = z.string().default('')

/** A list since Tiled 1.2, and a plain object before. */
const properties = z
  .union([
    z.array(z.object({ name: z.string(), value: z.unknown() })),
    z
      .record(z.string(), z.unknown())
      .transform((all) => Object.entries(all).map(([name, value]) => ({ name, value }))),
  ])
  .catch([])

const described = { type: words, class: words, properties }
const points = z.array(z.object({ x: number, y: number })).optional()
const cells = z.union([z.string(), z.custom<unknown[]>(Array.isArray)])

export const tiledTileset = z.object({
  name: words,
  firstgid: number.default(1),
  source: z.string().optional(),
  objectalignment: words,
  tiles: z.array(z.object({ id: number, image: words, ...described })).catch([]),
  /** A tile's `wangid` has the colour of each edge and corner, from 1. */
  wangsets: z
    .array(
      z.object({
        colors: z.array(z.object({ name: words })).default([]),
        wangtiles: z.array(z.object({ tileid: number, wangid: z.array(number) })).default([]),
      }),
    )
    .catch([]),
})
export type TiledTileset = z.output<typeof tiledTileset>

/** An object gives only what it does not take from its template. */
const object = z.object({
  name: words,
  ...described,
  template: words,
  x: number.default(0),
  y: number.default(0),
  width: number.optional(),
  height: number.optional(),
  gid: number.optional(),
  visible: flag.optional(),
  text: z.object({ text: words }).optional(),
  polygon: points,
  polyline: points,
})
export type TiledObject = z.output<typeof object>

export const tiledTemplate = z.object({ tileset: tiledTileset.optional(), object })
export type TiledTemplate = z.output<typeof tiledTemplate>

const layer = z.object({
  type: z.string(),
  name: words,
  visible: flag.default(true),
  offsetx: number.default(0),
  offsety: number.default(0),
  width: number.optional(),
  height: number.optional(),
  encoding: words,
  compression: words,
  data: cells.optional(),
  chunks: z
    .array(z.object({ x: number, y: number, width: number, height: number, data: cells }))
    .optional(),
  objects: z.array(object).default([]),
  get layers() {
    return z.array(layer).optional()
  },
})
export type TiledLayer = z.output<typeof layer>

/** A Tiled map as its JSON has it. */
export const tiledMap = z.object({
  orientation: z.string(),
  width: number,
  height: number,
  tilewidth: number.positive(),
  tileheight: number.positive(),
  hexsidelength: number.default(0),
  staggeraxis: z.enum(['x', 'y']).default('y'),
  staggerindex: z.enum(['odd', 'even']).default('odd'),
  infinite: flag.default(false),
  tilesets: z.array(tiledTileset).default([]),
  layers: z.array(layer),
})
export type TiledMap = z.output<typeof tiledMap>

const withProperties = (tag: Tag) => ({
  ...tag.attrs,
  properties: childrenOf(childOf(tag, 'properties')).map((each) => ({
    name: each.attrs.name ?? '',
    value: each.attrs.value ?? ownTextOf(each),
  })),
})

const pointsOf = (tag: Tag | undefined) =>
  tag?.attrs.points
    ?.trim()
    .split(/\s+/)
    .map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] }))

function cellsOf(tag: Tag, encoding: string | undefined) {
  if (encoding === 'base64') return ownTextOf(tag)
  const gids =
    encoding === 'csv'
      ? ownTextOf(tag).split(',')
      : childrenOf(tag, 'tile').map(({ attrs }) => attrs.gid ?? 0)
  return gids.map(Number)
}

const objectOf = (tag: Tag): object => ({
  ...withProperties(tag),
  text: { text: ownTextOf(childOf(tag, 'text')) },
  polygon: pointsOf(childOf(tag, 'polygon')),
  polyline: pointsOf(childOf(tag, 'polyline')),
})

function layersOf(parent: Tag): object[] {
  const tags = childrenOf(parent).filter(({ name }) =>
    /^(layer|objectgroup|imagelayer|group)$/.test(name),
  )
  return tags.map((tag) => {
    const data = childOf(tag, 'data')
    const chunks = childrenOf(data, 'chunk').map((chunk) => ({
      ...chunk.attrs,
      data: cellsOf(chunk, data?.attrs.encoding),
    }))
    const isEmpty = !data || (childrenOf(data).length === 0 && !ownTextOf(data).trim())
    return {
      ...tag.attrs,
      ...data?.attrs,
      type: tag.name === 'layer' ? 'tilelayer' : tag.name,
      ...(chunks.length > 0 || isEmpty ? { chunks } : { data: cellsOf(data, data.attrs.encoding) }),
      layers: layersOf(tag),
      objects: childrenOf(tag, 'object').map(objectOf),
    }
  })
}

export const tilesetFromXml = (tag: Tag): object => ({
  ...tag.attrs,
  tiles: childrenOf(tag, 'tile').map((tile) => ({
    ...withProperties(tile),
    image: childOf(tile, 'image')?.attrs.source,
  })),
  wangsets: childrenOf(childOf(tag, 'wangsets')).map((set) => ({
    colors: childrenOf(set, 'wangcolor').map(({ attrs }) => attrs),
    wangtiles: childrenOf(set, 'wangtile').map(({ attrs }) => ({
      ...attrs,
      wangid: attrs.wangid?.split(','),
    })),
  })),
})

export const templateFromXml = (tag: Tag): object => ({
  tileset: childrenOf(tag, 'tileset').map(tilesetFromXml)[0],
  object: childrenOf(tag, 'object').map(objectOf)[0],
})

/** The XML in the shape of the JSON. */
export const mapFromXml = (tag: Tag): object => ({
  ...tag.attrs,
  tilesets: childrenOf(tag, 'tileset').map(tilesetFromXml),
  layers: layersOf(tag),
})
