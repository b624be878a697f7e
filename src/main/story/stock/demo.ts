import type { Stage } from '@main/engine/demo'
import { hexesWithin, type Grid, type Hex } from '@rules/hex/grid'

/** Gives a demo the starter library, and stocks the land around a hex from it. */
export function stockAround(
  { run, language }: Stage,
  map: Grid & { id: string },
  { centre, radius }: { centre: Hex; radius: number },
): void {
  run('library.add', { language })
  const region = { mapId: map.id, hexes: hexesWithin(map, centre, radius) }
  run('stock.accept', { region, entries: run('stock.draft', { region, seed: 'demo' }) })
}
