import { clamp, sum } from '@rules/arithmetic'
import { contains, indexOf } from '@rules/hex/grid'
import { boxAround, boxesBeside, Room, type Size } from '@rules/hex/lettering'
import { centreOf, hexAtPoint, hexesCovering, type Point, type Rectangle } from '@rules/hex/plane'
import { INK } from '../../map/ink'
import type { Chart } from './chart'
import { TOKEN_INKS, type Mark } from './marks'
import { isWithin, lineThrough, through, type Label, type Lens, type Shape } from './shapes'

const LONGEST_NAME = 40
/** No frame has room for more, and each try costs time. */
const MOST_NAMES = 300
/** In pixels: the step between the places tried for a zone's name, and the gap that needs a line. */
const [ZONE_STEP, FAR] = [14, 7]
const PADDING = { halo: { width: 4, height: 2 }, pill: { width: 12, height: 6 } }
const URGENCY: Mark['kind'][] = ['party', 'place', 'enemy', 'squad', 'neutral']

type Look = Pick<Label, 'face' | 'colour' | 'backing'>

function shortened(name: string): string {
  const letters = Array.from(name)
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name
}

const pill = ({ k }: Lens, colour: string, fill: string): Look => ({
  face: { family: 'sans', size: Math.round(clamp(k * 0.45, 10, 15)) },
  colour,
  backing: { kind: 'pill', colour: fill },
})

function lookOf(lens: Lens, { kind }: Mark): Look {
  if (kind !== 'place') return pill(lens, TOKEN_INKS[kind].colour, TOKEN_INKS[kind].fill)
  return {
    face: { family: 'serif', size: Math.round(clamp(lens.k * 0.62, 12, 22)) },
    colour: INK.dark,
    backing: { kind: 'halo', colour: INK.paper },
  }
}

/** A name that had to stand off is tied to its mark. */
function tieOf(mark: Mark, { left, top, right, bottom }: Rectangle): Shape[] {
  const end = { x: clamp(mark.x, left + 4, right - 4), y: clamp(mark.y, top + 2, bottom - 2) }
  if (Math.hypot(end.x - mark.x, end.y - mark.y) < mark.radius + FAR) return []
  const outline = lineThrough([mark, end])
  return [
    { kind: 'path', outline, stroke: { colour: INK.paper, width: 3 } },
    { kind: 'path', outline, stroke: { colour: INK.dark, width: 1 } },
  ]
}

/** By a zone's code, points of it that are in the frame, from its middle outwards. */
function zoneSpots({ map, layers }: Chart, lens: Lens): Map<number, Point[]> {
  const { x, y, k, width, height } = lens
  const area = { left: -x / k, top: -y / k, right: (width - x) / k, bottom: (height - y) / k }
  const [{ first, last }, step] = [hexesCovering(map, area), Math.ceil(ZONE_STEP / k / 1.5)]
  const spots = new Map(map.zones.map(({ code }) => [code, [] as Point[]]))
  for (let row = first.row; row <= last.row && spots.size > 0; row += step) {
    for (let col = first.col; col <= last.col; col += step) {
      const point = through(lens, centreOf(map.layout, { col, row }))
      const code = layers.zone[indexOf(map, { col, row })] ?? 0
      if (isWithin(lens, point)) spots.get(code)?.push(point)
    }
  }
  for (const points of spots.values()) {
    const mean = (axis: keyof Point) => sum(points.map((point) => point[axis])) / points.length
    const middle = { x: mean('x'), y: mean('y') }
    const offOf = (point: Point) => Math.hypot(point.x - middle.x, point.y - middle.y)
    points.sort((a, b) => offOf(a) - offOf(b))
  }
  return spots
}

/** Those that lie wholly in the zone come first, since a name across a border could be either's. */
function boxesInZone({ map, layers }: Chart, { x, y, k }: Lens, code: number, boxes: Rectangle[]) {
  function isInZone(across: number, down: number): boolean {
    const hex = hexAtPoint(map.layout, { x: (across - x) / k, y: (down - y) / k })
    return contains(map, hex) && layers.zone[indexOf(map, hex)] === code
  }
  const inside = boxes.filter(({ left, top, right, bottom }) =>
    [left, right].every((across) => isInZone(across, top) && isInZone(across, bottom)),
  )
  return [...inside, ...boxes]
}

/** Names that cover neither each other nor any mark, and the ties that go under the marks. */
export function labelsOf(chart: Chart, lens: Lens, marks: Mark[]) {
  const room = new Room(lens, marks)
  const [labels, ties] = [[] as Label[], [] as Shape[]]
  function write(text: string, look: Look, boxesFor: (size: Size) => Rectangle[]) {
    const [textWidth, padding] = [lens.widthOf(text, look.face), PADDING[look.backing.kind]]
    const size = { width: textWidth + padding.width, height: look.face.size + padding.height }
    const box = room.take(boxesFor(size))
    if (box) labels.push({ kind: 'label', text, box, textWidth, ...look })
    return box
  }

  const named = URGENCY.flatMap((kind) => marks.filter((mark) => mark.kind === kind))
  for (const mark of named.slice(0, MOST_NAMES)) {
    const box = write(shortened(mark.name), lookOf(lens, mark), (size) =>
      boxesBeside(mark, size, lens),
    )
    if (box) ties.push(...tieOf(mark, box))
  }
  const spots = zoneSpots(chart, lens)
  for (const { code, danger, colour } of chart.map.zones) {
    write(danger, pill(lens, INK.white, colour), (size) =>
      boxesInZone(
        chart,
        lens,
        code,
        (spots.get(code) ?? []).slice(0, MOST_NAMES).map((spot) => boxAround(spot, size)),
      ),
    )
  }
  return { labels, ties }
}
