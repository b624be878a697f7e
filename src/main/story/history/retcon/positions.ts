import type { Backlog } from '@main/store/backlog'
import { atPosition } from '@main/store/borrowing'
import type { Image, Images } from '@main/store/images'
import { inOrderOfPosition } from './divergence'

const isPlacing = ({ after }: Image) => after !== null && 'position' in after

/** Puts the new line's rows in order, while the tables lag behind and cannot say what is last. */
export class Positions {
  /** By table and id, the position of each row that has been given one. */
  private readonly given = new Map<string, Map<string, number>>()
  private readonly last = new Map<string, number>()

  constructor(
    private readonly images: Images,
    private readonly backlog: Backlog,
  ) {}

  note(image: Image): void {
    if (!isPlacing(image)) return
    const rows = this.given.get(image.table) ?? new Map<string, number>()
    this.given.set(image.table, rows.set(image.id, Number(image.after?.position)))
  }

  forgetLast(): void {
    this.last.clear()
  }

  /** A position after all others: the wanted one, if it is. */
  next(table: string, wanted = 0): number {
    const position = Math.max(wanted, (this.last.get(table) ?? this.lastIn(table)) + 1)
    this.last.set(table, position)
    return position
  }

  /** A kept step's images. Rows move only in a table where the lines have come apart. */
  onNewLine(images: Image[], isDisturbed: (table: string) => boolean): Image[] {
    const moved = new Map<Image, number>()
    for (const image of inOrderOfPosition(images.filter(isPlacing))) {
      const { table, after } = image
      if (isDisturbed(table)) moved.set(image, this.next(table, Number(after?.position)))
      else this.last.delete(table)
    }
    return images.map((image) => {
      const { table, id, before, after } = image
      const was = before && 'position' in before ? this.given.get(table)?.get(id) : null
      const from = atPosition(before, was ?? null)
      const to = atPosition(after, moved.get(image) ?? null)
      return from === before && to === after ? image : { table, id, before: from, after: to }
    })
  }

  private lastIn(table: string): number {
    const moving = this.backlog.waitingIn(table).filter((each) => !each.after || isPlacing(each))
    const ids = moving.map(({ id }) => id)
    return moving.reduce(
      (last, { after }) => Math.max(last, Number(after?.position ?? 0)),
      this.images.lastPosition(table, ids),
    )
  }
}
