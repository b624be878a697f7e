import TinyQueue from 'tinyqueue'

/** Hexes by their estimates. A map has few different ones, so the hexes of each lie in one bucket. */
export class RouteQueue {
  private readonly buckets = new Map<number, number[]>()
  private readonly estimates = new TinyQueue<number>()

  bucketOf(estimate: number): number[] {
    let bucket = this.buckets.get(estimate)
    if (!bucket) {
      this.buckets.set(estimate, (bucket = []))
      this.estimates.push(estimate)
    }
    return bucket
  }

  /** From the lowest estimate up. A bucket may grow while it is being worked through. */
  *[Symbol.iterator](): Generator<number[]> {
    for (let next = this.estimates.pop(); next !== undefined; next = this.estimates.pop()) {
      yield this.bucketOf(next)
      this.buckets.delete(next)
    }
  }
}
