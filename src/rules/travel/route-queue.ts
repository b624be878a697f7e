/** Four numbers make an entry: its estimate, how far it strays, its cost and its hex. */
const WIDTH = 4

/** A binary heap in one typed array, since a long route queues a few hundred thousand hexes. */
export class RouteQueue {
  size = 0
  /** Of the entry that was taken last. */
  cost = 0
  private entries = new Float64Array(256 * WIDTH)

  push(estimate: number, stray: number, cost: number, index: number): void {
    if ((this.size + 1) * WIDTH > this.entries.length) {
      const grown = new Float64Array(this.entries.length * 2)
      grown.set(this.entries)
      this.entries = grown
    }
    let slot = this.size++
    for (
      let parent = (slot - 1) >> 1;
      slot > 0 && !this.precedes(parent, estimate, stray);
      parent = (slot - 1) >> 1
    ) {
      this.move(parent, slot)
      slot = parent
    }
    const { entries } = this
    const at = slot * WIDTH
    entries[at] = estimate
    entries[at + 1] = stray
    entries[at + 2] = cost
    entries[at + 3] = index
  }

  /** Takes the entry with the lowest estimate, and returns its hex. */
  pop(): number {
    const { entries } = this
    const last = --this.size
    const index = entries[3] ?? 0
    const estimate = entries[last * WIDTH] ?? 0
    const stray = entries[last * WIDTH + 1] ?? 0
    this.cost = entries[2] ?? 0
    let slot = 0
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (
        child + 1 < last &&
        this.precedes(child + 1, entries[child * WIDTH] ?? 0, entries[child * WIDTH + 1] ?? 0)
      )
        child++
      if (!this.precedes(child, estimate, stray)) break
      this.move(child, slot)
      slot = child
    }
    this.move(last, slot)
    return index
  }

  private precedes(slot: number, estimate: number, stray: number): boolean {
    const own = this.entries[slot * WIDTH] ?? 0
    return own < estimate || (own === estimate && (this.entries[slot * WIDTH + 1] ?? 0) < stray)
  }

  private move(from: number, to: number): void {
    const { entries } = this
    for (let field = 0; field < WIDTH; field++)
      entries[to * WIDTH + field] = entries[from * WIDTH + field] ?? 0
  }
}
