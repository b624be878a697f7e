import type { Line } from './lines'
import { withPlainLabel } from './respelling/labels'
import { scoresAt } from './scores'

/** Where a line gives one of the scores that mark a game's sheet. */
export interface Marker {
  index: number
  key: string
}

/** Every score in the lines. A numbered list of their names, as in a random table, gives none. */
export function markersIn(given: Line[], keyOf: (label: string) => string | undefined): Marker[] {
  const lines = given.map((line) => ({ ...line, text: withPlainLabel(line.text) }))
  const found = lines.flatMap((line, index) => {
    const scores = scoresAt(lines, index, keyOf)?.found.scores ?? []
    const isListed = scores.length === 1 && /^\d/.test(line.text)
    return scores.map(({ key, values: [value = 0] }) => ({ index, key, value, isListed }))
  })
  const listed = found.filter(({ isListed }) => isListed)
  const isTable = listed.every(({ value }, at) => value > (listed[at - 1]?.value ?? 0))
  return isTable ? found.filter(({ isListed }) => !isListed) : found
}
