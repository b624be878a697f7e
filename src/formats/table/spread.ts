/** Each merged cell in every place that it covers, as HTML lays them out. */
export function spread<Cell extends { colspan: number; rowspan: number }>(
  rows: Cell[][],
): (Cell | undefined)[][] {
  const grid = rows.map((): (Cell | undefined)[] => [])
  for (const [top, cells] of rows.entries()) {
    let left = 0
    for (const cell of cells) {
      while (grid[top]?.[left]) left++
      for (const row of grid.slice(top, top + cell.rowspan))
        for (let column = left; column < left + cell.colspan; column++) row[column] = cell
      left += cell.colspan
    }
  }
  return grid.map((row) => Array.from(row))
}
