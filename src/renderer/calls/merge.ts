export type Fields = Record<string, unknown>

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The share of their parts in which two values agree: 1 only if they are equal. */
export function likeness(one: unknown, other: unknown): number {
  if (one === other) return 1
  const areAlike = Array.isArray(one) ? Array.isArray(other) : isFields(one) && isFields(other)
  if (!areAlike) return 0
  const [a, b] = [one as Fields, other as Fields]
  const keys = Object.keys({ ...a, ...b })
  if (keys.length === 0) return 1
  return keys.reduce((sum, key) => sum + likeness(a[key], b[key]), 0) / keys.length
}

export const isEqual = (one: unknown, other: unknown): boolean => likeness(one, other) === 1

/**
 * Does to `now` what turned `base` into `mine`. Where both have changed the same part, mine holds.
 * A field that `mine` leaves out stays out, whether that removes it or leaves it alone.
 */
export function merge(base: unknown, mine: unknown, now: unknown): unknown {
  if (isEqual(base, now)) return mine
  if (isEqual(base, mine)) return now
  if (base === undefined || base === null) return mergeNew(mine, now)
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(now))
    return mergeLists(base, mine, now)
  if (!isFields(base) || !isFields(mine) || !isFields(now)) return mine

  const lost = Object.keys(base).filter((key) => !(key in now))
  // It has become a thing of another kind, in which my change has no place.
  if (lost.some((key) => key in mine && !isEqual(base[key], mine[key]))) return mine
  const gained = Object.entries(now).filter(([key]) => !(key in base))
  const kept = Object.keys(mine).filter((key) => !lost.includes(key))
  return Object.fromEntries([
    ...gained,
    ...kept.map((key) => [key, merge(base[key], mine[key], now[key])] as const),
  ])
}

/** Whether both have changed the same part, each in its own way. */
export function clashes(base: unknown, mine: unknown, now: unknown): boolean {
  if (isEqual(base, now) || isEqual(base, mine)) return false
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(now)) {
    const [ours, theirs] = [editsOf(base, mine), editsOf(base, now)]
    return base.some((item, index) => clashes(item, ours[index]?.became, theirs[index]?.became))
  }
  if (!isFields(base) || !isFields(mine) || !isFields(now)) return !isEqual(mine, now)
  return Object.keys(mine).some((key) => clashes(base[key], mine[key], now[key]))
}

const STANDS_IN = Symbol('stands in')

/** What a form shows in place of a missing object. Its copies remember what they were made from. */
export const standIn = <Usual extends object>(usual: Usual): Usual => ({
  ...usual,
  [STANDS_IN]: usual,
})

/** Both have filled in what was missing, and a form sends blanks for what the GM did not touch. */
function mergeNew(mine: unknown, now: unknown): unknown {
  if (Array.isArray(mine) && Array.isArray(now)) return mergeLists([], mine, now)
  if (!isFields(mine) || !isFields(now)) return mine === '' ? (now ?? mine) : mine
  if (STANDS_IN in mine) return merge(mine[STANDS_IN], mine, now)
  return Object.fromEntries(Object.keys(mine).map((key) => [key, mergeNew(mine[key], now[key])]))
}

function mergeLists(base: unknown[], mine: unknown[], now: unknown[]): unknown[] {
  const [ours, theirs] = [editsOf(base, mine), editsOf(base, now)]
  return ours.flatMap(({ added, became }, index) => {
    const other = theirs[index] as Slot
    // A list of names or ids is a set, while two blank rows are two rows.
    const fresh = added.filter((each) => typeof each !== 'string' || !other.added.includes(each))
    const isKept = became !== undefined && other.became !== undefined
    return [...other.added, ...fresh, ...(isKept ? [merge(base[index], became, other.became)] : [])]
  })
}

/** What was put before an item of a list, and what became of the item unless it was removed. */
interface Slot {
  added: unknown[]
  became?: unknown
}

/** What each row has, weighed by its rarity: a name tells rows apart, and a usual value does not. */
function traitsOf(rows: unknown[]): Map<string, number>[] {
  const traits = rows.map((row) =>
    (isFields(row) ? Object.entries(row) : [row]).map((trait) => JSON.stringify(trait)),
  )
  const holders = Map.groupBy(traits.flat(), (trait) => trait)
  return traits.map(
    (all) => new Map(all.map((each) => [each, 1 / (holders.get(each)?.length ?? 1)])),
  )
}

/** A slot for each item, and one for the end. Rows have no ids, so they pair off by their traits. */
function editsOf(base: unknown[], edited: unknown[]): Slot[] {
  const [before, after] = [traitsOf(base), traitsOf(edited)]
  // Any pair is better than none, or a row that was wholly rewritten would count as a new one.
  const worth = (i: number, j: number) =>
    [...(before[i] ?? [])].reduce(
      (sum, [trait, weight]) => sum + weight * (after[j]?.get(trait) ?? 0),
      1e-6,
    )
  const width = edited.length + 1
  const totals = new Float64Array((base.length + 1) * width)
  const best = (i: number, j: number) => totals[i * width + j] ?? 0
  const paired = (i: number, j: number) => worth(i, j) + best(i + 1, j + 1)
  for (let i = base.length - 1; i >= 0; i--)
    for (let j = edited.length - 1; j >= 0; j--)
      totals[i * width + j] = Math.max(paired(i, j), best(i + 1, j), best(i, j + 1))

  let j = 0
  const slots = base.map((_, i): Slot => {
    const added = []
    for (; j < edited.length; added.push(edited[j++])) {
      if (best(i, j) === paired(i, j)) return { added, became: edited[j++] }
      if (best(i, j) === best(i + 1, j)) break
    }
    return { added }
  })
  return [...slots, { added: edited.slice(j) }]
}
