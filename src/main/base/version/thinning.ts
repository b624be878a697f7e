const HOUR = 3_600_000
const DAY = 24 * HOUR

/** So many of the newest are always kept. */
const LATEST = 20
/** Up to each age, one version is kept for each period. */
const PERIODS = [
  { age: DAY, period: HOUR },
  { age: 30 * DAY, period: DAY },
  { age: Infinity, period: 30 * DAY },
]

/** The versions to let go, of those given newest first. The earliest of each period stays. */
export function thinnedOut<Kept extends { realTime: number }>(versions: Kept[], now: number) {
  const byPeriod = Map.groupBy(versions.slice(LATEST), ({ realTime }) => {
    const { period = DAY } = PERIODS.find(({ age }) => now - realTime < age) ?? {}
    return `${period}/${Math.floor(realTime / period)}`
  })
  return [...byPeriod.values()].flatMap((some) => some.slice(0, -1))
}
