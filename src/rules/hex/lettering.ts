// Finds room for names on a map, in pixels.
import type { Point, Rectangle } from './plane'

export interface Size {
  width: number
  height: number
}

/** A round mark that a name belongs to. */
export interface Anchor extends Point {
  radius: number
}

const GAP = 1
/** How much farther out each try stands, in heights of the label. */
const REACHES = [0, 0.6, 1.4, 2.4]
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const

export const boxAround = ({ x, y }: Point, { width, height }: Size): Rectangle => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
})

export const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

/** Where a name could stand beside its mark, from the best place to the worst. */
export function boxesBeside(anchor: Anchor, size: Size, frame: Size): Rectangle[] {
  return REACHES.flatMap((reach) =>
    SIDES.map(([across, down]) => {
      const away = anchor.radius + GAP + reach * size.height
      const x = anchor.x + across * ((down ? away / 2 : away + GAP) + size.width / 2)
      // Above or below its mark, a name slides along to stay in the frame.
      const held = Math.max(size.width / 2 + GAP, Math.min(frame.width - size.width / 2 - GAP, x))
      return boxAround(
        { x: across ? x : held, y: anchor.y + down * (away + size.height / 2) },
        size,
      )
    }),
  )
}

/** Hands out room within a frame, first come first served. */
export class Room {
  private readonly taken: Rectangle[]

  constructor(
    private readonly frame: Size,
    marks: Anchor[],
  ) {
    this.taken = marks.map((mark) =>
      boxAround(mark, { width: 2 * mark.radius, height: 2 * mark.radius }),
    )
  }

  /** Takes the first box that covers nothing. With none, the name is left off the map. */
  take(boxes: Rectangle[]): Rectangle | undefined {
    const { width, height } = this.frame
    const free = boxes.find(
      (box) =>
        box.left >= 0 &&
        box.top >= 0 &&
        box.right <= width &&
        box.bottom <= height &&
        !this.taken.some((other) => overlap(box, other)),
    )
    if (free) this.taken.push(free)
    return free
  }
}
