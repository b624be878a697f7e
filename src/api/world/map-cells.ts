import type { Hex } from '@rules/hex/grid'

/**
 * Each layer holds a number per hex, 0 by default: a terrain's or a zone's code, 1 for a hex
 * cleared of fog, the quarters of an hour that the GM gave a hex, or for roads and rivers a bit
 * per direction in which one leaves the hex.
 */
export const LAYERS = ['terrain', 'zone', 'revealed', 'hours', 'road', 'river'] as const
export type Layer = (typeof LAYERS)[number]

export const MAX_CODE = 999
export const CODES_PER_HOUR = 4

/** A square of cells as text, a character each, so that filling a large map is a small step. */
export interface Chunk {
  layer: Layer
  x: number
  y: number
  cells: string
}

export const CHUNK_SIDE = 16
const ZERO_CODE = '0'.charCodeAt(0)

export const chunkOf = ({ col, row }: Hex) => ({
  x: Math.floor(col / CHUNK_SIDE),
  y: Math.floor(row / CHUNK_SIDE),
})

export const offsetInChunk = ({ col, row }: Hex): number =>
  (row % CHUNK_SIDE) * CHUNK_SIDE + (col % CHUNK_SIDE)

export function parseLayer(cells: string, length: number): Uint16Array {
  const values = new Uint16Array(length)
  for (let i = 0; i < cells.length; i++) values[i] = cells.charCodeAt(i) - ZERO_CODE
  return values
}

export const parseCells = (cells = ''): Uint16Array => parseLayer(cells, CHUNK_SIDE * CHUNK_SIDE)

export const makeCells = (values: Uint16Array): string =>
  String.fromCharCode(...values.map((value) => value + ZERO_CODE))

/** A whole layer is too long to be one call's arguments. */
export const makeLayer = (values: Uint16Array): string =>
  Array.from(values, (value) => String.fromCharCode(value + ZERO_CODE)).join('')

/** Whole layers, row by row. */
export function assembleLayers(
  { cols, rows }: { cols: number; rows: number },
  chunks: Chunk[],
): Record<Layer, Uint16Array> {
  const entries = LAYERS.map((layer) => [layer, new Uint16Array(cols * rows)])
  const layers = Object.fromEntries(entries) as Record<Layer, Uint16Array>
  for (const { layer, x, y, cells } of chunks) {
    const values = parseCells(cells)
    const [left, top] = [x * CHUNK_SIDE, y * CHUNK_SIDE]
    const width = Math.min(CHUNK_SIDE, cols - left)
    for (let line = 0; line < Math.min(CHUNK_SIDE, rows - top) && width > 0; line++) {
      const start = line * CHUNK_SIDE
      layers[layer].set(values.subarray(start, start + width), (top + line) * cols + left)
    }
  }
  return layers
}
