import type { Chart } from './chart'
import { holdingsOf } from './holdings'
import { labelsOf } from './labels'
import { linesOf } from './lines'
import { marksOf, shapesOfMark } from './marks'
import type { Lens, Shape } from './shapes'

/** All that lies on the land of the players' map, from the bottom up. */
export function overlayOf(chart: Chart, lens: Lens, { named = true } = {}): Shape[] {
  const marks = marksOf(chart.map, lens)
  const { labels, ties } = named ? labelsOf(chart, lens, marks) : { labels: [], ties: [] }
  const places = marks.filter(({ kind }) => kind === 'place')
  const tokens = marks.filter(({ kind }) => kind !== 'place')
  const drawn = [...places, ...tokens].flatMap(shapesOfMark)
  return [...linesOf(chart, lens), ...ties, ...holdingsOf(chart.map, lens), ...drawn, ...labels]
}
