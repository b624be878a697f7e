import TinyQueue from 'tinyqueue'

const SLOTS = 1024
/** Fibonacci hashing, since estimates differ by round numbers. */
const slotOf = (estimate: number) => Math.imul(estimate, 0x9e3779b1) >>> 22

interface Bucket {
  estimate: number
  hexes: number[]
}

/** Hexes by their estimates. A map has few different ones, so the hexes of each lie in one bucket. */
export class RouteQueue {
  private readonly buckets = new TinyQueue<Bucket>([], (a, b) => a.estimate - b.estimate)
  /** Cheaper than a `Map`. An estimate that has lost its slot merely gets a second bucket. */
  private readonly recent = Array<Bucket | null>(SLOTS).fill(null)

  add(estimate: number, hex: number): void {
    const slot = slotOf(estimate)
    const bucket = this.recent[slot]
    if (bucket?.estimate === estimate) bucket.hexes.push(hex)
    else this.buckets.push((this.recent[slot] = { estimate, hexes: [hex] }))
  }

  /** It may grow while it is being worked through. */
  takeLowest(): Bucket | undefined {
    const bucket = this.buckets.pop()
    // Or else its estimate's hexes could go to a twin that is already done with.
    if (bucket) this.recent[slotOf(bucket.estimate)] = bucket
    return bucket
  }
}
