import { chunkOf, makeCells, offsetInChunk, parseCells, type Layer } from '@api/world/map-cells'
import type { Reader, Writer } from '@main/store/rows'
import { chunks } from '@main/store/schema'
import { MAX_GRID_SIDE, type Hex } from '@rules/hex/grid'

interface OpenChunk {
  id: string
  x: number
  y: number
  values: Uint16Array
}

const BLANK = parseCells()
const parsed = new WeakMap<object, Uint16Array>()

/** A row never changes, so its cells are parsed once and shared until someone paints them. */
function valuesOf(chunk: { cells: string } | undefined): Uint16Array {
  if (!chunk) return BLANK
  const values = parsed.get(chunk) ?? parseCells(chunk.cells)
  parsed.set(chunk, values)
  return values
}

/** One layer of a map. It loads only the chunks that are asked for. */
export class CellLayer {
  private readonly open = new Map<number, OpenChunk>()
  private readonly changed = new Set<OpenChunk>()

  constructor(
    private readonly rows: Reader,
    private readonly mapId: string,
    private readonly layer: Layer,
  ) {}

  get(hex: Hex): number {
    return this.chunkAt(hex).values[offsetInChunk(hex)] ?? 0
  }

  /** The cells of the chunk that holds a hex, to be read and not changed. */
  valuesAround(hex: Hex): Uint16Array {
    return this.chunkAt(hex).values
  }

  set(hex: Hex, value: number): void {
    if (this.get(hex) === value) return
    const chunk = this.chunkAt(hex)
    if (!this.changed.has(chunk)) chunk.values = chunk.values.slice()
    chunk.values[offsetInChunk(hex)] = value
    this.changed.add(chunk)
  }

  save(rows: Writer): void {
    const { mapId, layer } = this
    for (const { id, x, y, values } of this.changed) {
      const cells = makeCells(values)
      if (rows.find(chunks, id)) rows.update(chunks, id, { cells })
      else rows.insert(chunks, { id, mapId, layer, x, y, cells })
    }
    this.changed.clear()
  }

  private chunkAt(hex: Hex): OpenChunk {
    const { x, y } = chunkOf(hex)
    const slot = y * MAX_GRID_SIDE + x
    let chunk = this.open.get(slot)
    if (!chunk) {
      const id = `${this.mapId}/${this.layer}/${x},${y}`
      chunk = { id, x, y, values: valuesOf(this.rows.find(chunks, id)) }
      this.open.set(slot, chunk)
    }
    return chunk
  }
}

export function fillCells(rows: Writer, mapId: string, layer: Layer, hexes: Hex[], value: number) {
  const cells = new CellLayer(rows, mapId, layer)
  for (const hex of hexes) cells.set(hex, value)
  cells.save(rows)
}

/** Clears a terrain's or a zone's code from every map. */
export function eraseCode(rows: Writer, layer: Layer, code: number): void {
  for (const chunk of rows.list(chunks, { layer })) {
    const cells = makeCells(parseCells(chunk.cells).map((value) => (value === code ? 0 : value)))
    if (cells !== chunk.cells) rows.update(chunks, chunk.id, { cells })
  }
}

/** The lowest code above 0 in a layer; `Infinity` if it is empty. */
export function leastCode(rows: Reader, mapId: string, layer: Layer): number {
  const lowest = rows
    .list(chunks, { mapId, layer })
    .map(({ cells }) => Math.min(...parseCells(cells).filter(Boolean)))
  return Math.min(...lowest)
}
