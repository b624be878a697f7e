import type { Backup } from '@api/backup'

const DAY = 86_400_000

/** Of each kind of period, the newest backup of the last so many that have any. */
const GENERATIONS: [kept: number, periodOf: (time: number) => number | string][] = [
  [10, (time) => time],
  [7, (time) => Math.floor(time / DAY)],
  [5, (time) => Math.floor(time / (7 * DAY))],
  [24, (time) => new Date(time).toISOString().slice(0, 7)],
]

/** Takes the newest first. A backup from before an upgrade is kept for good. */
export function outdated(backups: Backup[]): Backup[] {
  const kept = new Set(
    GENERATIONS.flatMap(([count, periodOf]) =>
      [...Map.groupBy(backups, ({ realTime }) => periodOf(realTime)).values()]
        .slice(0, count)
        .map(([newest]) => newest),
    ),
  )
  return backups.filter((backup) => !kept.has(backup) && backup.reason !== 'upgrade')
}
