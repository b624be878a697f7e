import { isGrowing } from '@main/base/chronicle/record'
import { viewOf } from '@main/engine/context'
import type { Store } from '@main/engine/store'
import { inverseOf } from '@main/store/backlog'
import type { CommandRecord, Trace } from '@main/store/history'
import type { Image } from '@main/store/images'
import { entriesIn, formerIds, isNewEntry, type Written } from './entry-identity'
import type { LazyTables } from './lazy-tables'

export interface Played {
  command: CommandRecord
  trace: Trace
  /** The old step that it is, or stands before. */
  step: number
  /** It wrote what the old step did, and ran no rule. */
  isKept: boolean
}

const renamed = (image: Image, id: string): Image =>
  isNewEntry(image) ? { ...image, id, after: { ...image.after, id } } : { ...image, id }

/** The steps of the new line. They join history at the end, once their entries have their ids. */
export class NewLine {
  private readonly slots: Played[][] = []
  /** The entries of the old steps that were not kept as they stood. */
  private readonly unsettled: Written[] = []
  private readonly replayed: Played[] = []
  private formerIds = new Map<string, string>()
  private readonly writers = new Map<string, number>()

  constructor(
    private readonly store: Store,
    private readonly tables: LazyTables,
  ) {}

  get steps(): Played[] {
    return this.slots.flat()
  }

  /** Holds a place in the line for a step that is played later. */
  reserve(): number {
    return this.slots.push([]) - 1
  }

  add(played: Played): void {
    for (const { id } of played.trace.images.filter(isNewEntry))
      this.writers.set(id, this.slots.length)
    this.slots.push([played])
    if (!played.isKept) this.replayed.push(played)
  }

  /** A step about an entry goes in its place, or after the step that now writes the entry. */
  addAt(slot: number, entryId: string, played: Played): void {
    this.slots[Math.max(slot, this.writers.get(entryId) ?? 0)]?.push(played)
  }

  forget(step: number, images: Image[]): void {
    for (const line of entriesIn(images, step)) this.unsettled.push(line)
  }

  /** The id that an entry has now; `undefined` if no step of this line wrote it. */
  idOf(writtenAs: string): string | undefined {
    return this.formerIds.get(writtenAs) ?? (this.writers.has(writtenAs) ? writtenAs : undefined)
  }

  /** Gives each entry that was written anew the id of the old one that was about the same. */
  restoreEntryIds(): void {
    const isAutomatic = ({ id, entry }: Written) => entry.kind !== 'note' && !isGrowing(id)
    const anew = this.replayed.flatMap(({ trace, step }) => entriesIn(trace.images, step))
    this.formerIds = formerIds(
      viewOf(this.store),
      this.unsettled.filter(isAutomatic),
      anew.filter(isAutomatic),
    )
    // A later step may have changed the entry, as one that tells a report does.
    const formerOf = ({ table, id }: Image) => table === 'chronicle' && this.formerIds.get(id)
    const moving = this.replayed.flatMap(({ trace }) => trace.images.filter(formerOf))
    for (const image of moving.toReversed()) this.tables.write(inverseOf(image))
    for (const { trace } of this.replayed) {
      trace.images = trace.images.map((image) => {
        const id = formerOf(image)
        if (!id) return image
        this.tables.write(renamed(image, id))
        this.writers.set(id, this.writers.get(image.id) ?? 0)
        return renamed(image, id)
      })
    }
  }
}
