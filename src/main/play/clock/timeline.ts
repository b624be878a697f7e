import type { Lane, Stretch } from '@api/play/clock'
import { rehearsal, type QueryContext, type View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { chronicle, encounters, groups } from '@main/store/schema'
import { DAY } from '@rules/calendar/time'
import { REST_MINUTES } from '@rules/travel/rest'
import { advanceClock } from './advance'

type Line = Row<typeof chronicle>

function stretchOf({ at: ends, entry }: Line): Stretch[] {
  const lasting = (kind: Stretch['kind'], minutes: number) => [
    { kind, begins: ends - minutes, ends, entry },
  ]
  if (entry.kind === 'entered') return lasting('march', entry.minutes)
  if (entry.kind === 'salvaged') return lasting('work', entry.minutes)
  const isRest = entry.kind === 'rested' || entry.kind === 'squadRested'
  return isRest ? lasting('camp', REST_MINUTES[entry.rest]) : []
}

/** The chronicle of the days ahead, if every group went on now and nothing happened. */
function foresee(view: View, until: number): Line[] {
  const context = rehearsal(view)
  const { rows } = context
  for (const { id } of rows.list(encounters, { open: true })) rows.remove(encounters, id)
  for (const { id } of rows.list(groups)) rows.update(groups, id, { halted: false })
  for (let now = nowOf(view); now < until;) {
    now = advanceClock(context, { minutes: until - now, mode: 'forecast' }).reached
  }
  return rows.writtenTo(chronicle)
}

export function timeline(view: QueryContext, days: number): Lane[] {
  const now = nowOf(view)
  const ahead = Map.groupBy(foresee(view, now + days * DAY), ({ groupId }) => groupId)
  const lines = view.finder.between(now - days * DAY, now).map((id) => view.rows.get(chronicle, id))
  const behind = Map.groupBy(lines, ({ groupId }) => groupId)
  return view.rows.list(groups).map(({ id: groupId }) => {
    const past = behind.get(groupId) ?? []
    return {
      groupId,
      stretches: [...past, ...(ahead.get(groupId) ?? [])].flatMap(stretchOf),
      encounters: past.flatMap(({ at, entry }) =>
        entry.kind === 'encounter' ? { at, entry } : [],
      ),
    }
  })
}
