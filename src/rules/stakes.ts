/** All that an encounter can take from one hero or thing, each under a key of the game's choosing. */
export interface Stakes {
  /** How much is lost: damage, casts used. What has been made good since is owed no longer. */
  losses: Record<string, number>
  /** How many there are: potions, soldiers. */
  stocks: Record<string, number>
  /** Anything else, as JSON: a condition, a death. It is given back unless it has changed since. */
  marks: Record<string, unknown>
}

/** What one encounter has done to some stakes. */
export interface Taken {
  losses: Record<string, number>
  stocks: Record<string, number>
  marks: Record<string, { before?: unknown; after?: unknown }>
}

export const NO_STAKES: Stakes = { losses: {}, stocks: {}, marks: {} }
export const NOTHING_TAKEN: Taken = { losses: {}, stocks: {}, marks: {} }

export const isNothing = ({ losses, stocks, marks }: Taken): boolean =>
  keysOf(losses, stocks, marks).length === 0

const keysOf = (...records: object[]) => [...new Set(records.flatMap((each) => Object.keys(each)))]
const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)

/** A record of those keys that have a value. */
function recordOf<Value>(keys: string[], valueOf: (key: string) => Value | undefined) {
  const entries = keys.map((key) => [key, valueOf(key)] as const)
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Record<
    string,
    Value
  >
}

/** With one more change of the encounter's own. */
export function afterTaking(taken: Taken, before: Stakes, after: Stakes): Taken {
  const summed = (kind: 'losses' | 'stocks') =>
    recordOf(keysOf(taken[kind], before[kind], after[kind]), (key) => {
      const total = (taken[kind][key] ?? 0) + (after[kind][key] ?? 0) - (before[kind][key] ?? 0)
      return total === 0 ? undefined : total
    })
  const marks = recordOf(keysOf(taken.marks, before.marks, after.marks), (key) => {
    if (isSame(before.marks[key], after.marks[key])) return taken.marks[key]
    const first = key in taken.marks ? taken.marks[key]?.before : before.marks[key]
    return isSame(first, after.marks[key]) ? undefined : { before: first, after: after.marks[key] }
  })
  return { losses: summed('losses'), stocks: summed('stocks'), marks }
}

/** What is still owed, now that something else has changed the stakes. */
export function stillOwed(taken: Taken, now: Stakes): Taken {
  const losses = recordOf(keysOf(taken.losses), (key) => {
    const owed = Math.min(taken.losses[key] ?? 0, now.losses[key] ?? 0)
    return owed === 0 ? undefined : owed
  })
  const marks = recordOf(keysOf(taken.marks), (key) => {
    const [mark, value] = [taken.marks[key], now.marks[key]]
    if (isSame(mark?.after, value)) return mark
    // What the encounter brought is still its doing, however it has changed.
    return mark?.before === undefined && value !== undefined ? { after: value } : undefined
  })
  return { losses, stocks: taken.stocks, marks }
}

/** A rest would have made good whatever the encounter did, so that is not taken away again. */
export const withoutGains = (taken: Taken): Taken => ({
  ...taken,
  losses: Object.fromEntries(Object.entries(taken.losses).filter(([, lost]) => lost > 0)),
})

/** The stakes as they would be, had it not been taken. */
export function givenBack(now: Stakes, taken: Taken): Stakes {
  const less = (kind: 'losses' | 'stocks') =>
    recordOf(keysOf(now[kind], taken[kind]), (key) =>
      Math.max(0, (now[kind][key] ?? 0) - (taken[kind][key] ?? 0)),
    )
  const marks = recordOf(keysOf(now.marks, taken.marks), (key) =>
    key in taken.marks ? taken.marks[key]?.before : now.marks[key],
  )
  return { losses: less('losses'), stocks: less('stocks'), marks }
}

/** Those of a record's keys that start with `kind/`, without it. */
export const under = <Value>(kind: string, record: Record<string, Value>): [string, Value][] =>
  Object.entries(record)
    .filter(([key]) => key.startsWith(`${kind}/`))
    .map(([key, value]) => [key.slice(kind.length + 1), value])
