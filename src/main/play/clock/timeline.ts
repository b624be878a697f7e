import type { Lane, Stretch } from '@api/play/clock'
import type { QueryContext } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { chronicle, groups } from '@main/store/schema'
import { range } from '@rules/arithmetic'
import { DAY } from '@rules/calendar/time'
import { REST_MINUTES } from '@rules/travel/rest'
import { NIGHT } from '../camp/routine'
import { foresee } from './foreseeing'

type Line = Row<typeof chronicle>

function stretchOf({ at: ends, entry }: Line): Stretch[] {
  const lasting = (kind: Stretch['kind'], minutes: number) => [
    { kind, begins: ends - minutes, ends, entry },
  ]
  if (entry.kind === 'entered') return lasting('march', entry.minutes)
  if (entry.kind === 'salvaged') return lasting('work', entry.minutes)
  if (entry.kind === 'quietDays') {
    const mornings = range(entry.days).map((ago) => ends - ago * DAY)
    return mornings.map((at) => ({ kind: 'camp', begins: at - NIGHT, ends: at, entry }))
  }
  const isRest = entry.kind === 'rested' || entry.kind === 'squadRested'
  return isRest ? lasting('camp', REST_MINUTES[entry.rest]) : []
}

/** A hex or a work that a rest broke into lies on both sides of that rest. */
function aroundCamps(stretches: Stretch[]): Stretch[] {
  const camps = stretches.filter(({ kind }) => kind === 'camp').sort((a, b) => b.ends - a.ends)
  return stretches.flatMap((stretch) => {
    if (stretch.kind === 'camp') return stretch
    const parts: Stretch[] = []
    let { begins, ends } = stretch
    for (const camp of camps) {
      if (camp.ends > ends || camp.ends <= begins) continue
      if (camp.ends < ends) parts.unshift({ ...stretch, begins: camp.ends, ends })
      begins -= camp.ends - camp.begins
      ends = camp.begins
    }
    return [{ ...stretch, begins, ends }, ...parts]
  })
}

export function timeline(view: QueryContext, days: number): Lane[] {
  const now = nowOf(view)
  const ahead = Map.groupBy(foresee(view, now + days * DAY), ({ groupId }) => groupId)
  const lines = view.finder.between(now - days * DAY, now).map((id) => view.rows.get(chronicle, id))
  const behind = Map.groupBy(lines, ({ groupId }) => groupId)
  return view.rows.list(groups).map(({ id: groupId }) => {
    const past = behind.get(groupId) ?? []
    // Quiet days that go on stand among both, and the longer is kept.
    const all = new Map([...past, ...(ahead.get(groupId) ?? [])].map((line) => [line.id, line]))
    const stretches = [...all.values()].flatMap(stretchOf)
    return {
      groupId,
      stretches: aroundCamps(stretches.filter(({ ends }) => ends >= now - days * DAY)),
      encounters: past.flatMap(({ at, entry }) =>
        entry.kind === 'encounter' ? { at, entry } : [],
      ),
    }
  })
}
