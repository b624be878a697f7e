import { stock } from '@rules/stocking/stocker'

/** The random GM's moves that bring in the starter library, and stock a few hexes. */
export function stockMoves({ maps }, { die, pick, name }, ask) {
  return {
    'library.add': () => ({ language: pick(['en', 'ru']) }),
    'stock.accept'() {
      const { id: mapId, cols, rows } = pick(maps)
      const hexes = Array.from({ length: 14 }, () => ({ col: die(cols) - 1, row: die(rows) - 1 }))
      const region = { mapId, hexes }
      const ground = ask('stock.ground', { region })
      const tableId = ground.tables.find(({ purpose }) => purpose === 'encounters')?.id
      return {
        region,
        entries: stock(ground, { seed: name(), density: 'dense', mayRepeat: true }),
        ...pick([{}, tableId && { encounters: { tableId, zoneName: name() } }]),
      }
    },
  }
}
