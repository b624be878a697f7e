import type { Backup } from '@api/story/backup'

const DAY = 86_400_000

/** Of each kind of period, the newest backup of the last so many that have any. */
const GENERATIONS: [kept: number, periodOf: (time: number) => number | string][] = [
  [10, (time) => time],
  [7, (time) => Math.floor(time / DAY)],
  [5, (time) => Math.floor(time / (7 * DAY))],
  [24, (time) => new Date(time).toISOString().slice(0, 7)],
]

const BETWEEN_MILLISECONDS = 15 * 60_000

/** Takes the newest first. One dated in the future tells nothing: the clock has been set back. */
export function isBackupDue(
  backups: Backup[],
  changed: number,
  tried: number,
  now: number,
): boolean {
  const last = backups.find(({ realTime }) => realTime <= now)?.realTime ?? 0
  return changed >= last && now - Math.max(last, tried <= now ? tried : 0) >= BETWEEN_MILLISECONDS
}

/** Takes the newest first. Those dated in the future are thinned apart, and crowd out no other. */
export const outdated = (backups: Backup[], now = Date.now()): Backup[] =>
  [...Map.groupBy(backups, ({ realTime }) => realTime > now).values()].flatMap(surplusOf)

/** A backup from before an upgrade is kept for good. */
function surplusOf(backups: Backup[]): Backup[] {
  const kept = new Set(
    GENERATIONS.flatMap(([count, periodOf]) =>
      [...Map.groupBy(backups, ({ realTime }) => periodOf(realTime)).values()]
        .slice(0, count)
        .map(([newest]) => newest),
    ),
  )
  return backups.filter((backup) => !kept.has(backup) && backup.reason !== 'upgrade')
}
