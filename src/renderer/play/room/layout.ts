import type { Way } from '@api/play/room'

export interface Cell {
  column: number
  row: number
}

/**
 * Lays rooms out from left to right by their distance from an entrance. A room keeps to the row of
 * the one that it lies beyond where it can, so that a corridor reads as a line.
 */
export function layOut(rooms: { id: string; entrance: boolean }[], ways: Way[]): Map<string, Cell> {
  const cells = new Map<string, Cell>()
  const freeRows: number[] = []
  function put(id: string, column: number, wanted: number): void {
    const row = Math.max(wanted, freeRows[column] ?? 0)
    freeRows[column] = row + 1
    cells.set(id, { column, row })
  }

  const beyond = (id: string) =>
    ways.flatMap(({ fromId, toId }) => (fromId === id ? toId : toId === id ? fromId : []))
  for (const { id: start } of rooms.toSorted((a, b) => Number(b.entrance) - Number(a.entrance))) {
    if (cells.has(start)) continue
    put(start, 0, Math.max(0, ...freeRows))
    // A map's iterator also visits what is added on the way.
    for (const [id, { column, row }] of cells) {
      for (const next of beyond(id)) if (!cells.has(next)) put(next, column + 1, row)
    }
  }
  return cells
}
