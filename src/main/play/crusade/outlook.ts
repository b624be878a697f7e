import { LONGEST_WAIT_DAYS } from '@api/play/clock'
import type { Outlook, Trouble } from '@api/play/crusade'
import { isFriendly } from '@api/play/group'
import type { View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { groups, sieges, type chronicle } from '@main/store/schema'
import { clamp } from '@rules/arithmetic'
import { DAY } from '@rules/calendar/time'
import { foresee } from '../clock/foreseeing'
import { getHolding, nameOf } from '../holding/holdings'

/** The days of marching, over all groups, that one look ahead may rehearse. */
const GROUP_DAYS = 330

function troubleOf({ at, entry }: Row<typeof chronicle>): Trouble | undefined {
  if (entry.kind === 'siegeLaid') return { at, kind: 'besieged', subject: entry.holding }
  if (entry.kind === 'unpaid') return { at, kind: 'unpaid', subject: entry.group }
  if (entry.kind === 'lost' && entry.ofHunger) return { at, kind: 'dying', subject: entry.group }
  if (entry.kind === 'blocked' || entry.kind === 'lostTrail')
    return { at, kind: 'blocked', subject: entry.group }
  if (entry.kind === 'starving' || (entry.kind === 'squadRested' && !entry.fed))
    return { at, kind: 'unfed', subject: entry.group }
  if (entry.kind === 'quietDays' && !entry.fed) {
    const firstNight = at - (entry.days - 1) * DAY
    return { at: firstNight, kind: 'unfed', subject: entry.group }
  }
  return undefined
}

/** An assault rolls dice, so the rehearsal leaves it out. */
const assaults = (view: View): Trouble[] =>
  view.rows.list(sieges).flatMap(({ holdingId, assaultAt: at }) => {
    const subject = nameOf(getHolding(view, holdingId))
    return at === null ? [] : { at, kind: 'assaulted', subject }
  })

function isOurs(view: View, { kind, subject: { id } }: Trouble): boolean {
  if (kind === 'besieged' || kind === 'assaulted') return getHolding(view, id).owner === 'ours'
  return isFriendly(view.rows.get(groups, id))
}

export function outlookOf(view: View): Outlook {
  const underOrders = view.rows.list(groups).filter(({ standingOrder }) => standingOrder).length
  const days = clamp(Math.floor(GROUP_DAYS / underOrders), 1, LONGEST_WAIT_DAYS)
  const now = nowOf(view)
  const foreseen = foresee(view, now + days * DAY).flatMap((line) => troubleOf(line) ?? [])
  const all = [...foreseen, ...assaults(view)]
    .filter((trouble) => isOurs(view, trouble))
    .map((trouble) => ({ ...trouble, at: Math.max(now, trouble.at) }))
    .sort((a, b) => a.at - b.at)
  const alike = Map.groupBy(all, ({ kind, subject }) => `${kind} ${subject.id}`)
  return { days, troubles: [...alike.values()].flatMap((same) => same.slice(0, 1)) }
}
