import type { Entry } from '@api/base/entries'
import { recordGrowing } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { campaignOf } from '@main/engine/current-campaign'
import type { Camp } from '@main/store/documents'
import type { Row } from '@main/store/rows'
import { chronicle, published } from '@main/store/schema'
import { DAY } from '@rules/calendar/time'
import { named, recordFor, tagsFor, type Group } from '../group/groups'
import { changeRoutine, NIGHT } from './routine'

type Quiet = Entry<'quietDays'>
type Rest = Entry<'rested' | 'squadRested'>

const isUneventful = (entry: Rest): boolean =>
  entry.kind === 'squadRested' ||
  entry.heroes.every(
    ({ hp, fatigue, corrupted }) =>
      hp.before === hp.after && fatigue.before === fatigue.after && !corrupted,
  )

/** Whether today is one more such day. What the players have been told of grows no further. */
function goesOn(view: View, group: Group, line: Row<typeof chronicle>, today: Quiet): boolean {
  const [{ now, sessionId }, { site, secret }] = [campaignOf(view), tagsFor(view, group)]
  const { entry } = line
  return (
    entry.kind === 'quietDays' &&
    line.groupId === group.id &&
    line.at + DAY === now &&
    line.site === site &&
    line.secret === secret &&
    line.sessionId === sessionId &&
    entry.fed === today.fed &&
    entry.drawn?.holding.id === today.drawn?.holding.id &&
    view.rows.find(published, line.id)?.at !== line.at
  )
}

function addQuietDay(context: Context, group: Group, today: Quiet): void {
  const line = context.rows.find(chronicle, group.routine?.quietId ?? '')
  if (line?.entry.kind !== 'quietDays' || !goesOn(context, group, line, today)) {
    const { id } = recordGrowing(context, group.id, today, tagsFor(context, group))
    return changeRoutine(context, group.id, { quietId: id })
  }
  const { days, rations, drawn } = line.entry
  const entry: Quiet = {
    ...line.entry,
    days: days + 1,
    rations: rations + today.rations,
    ...(drawn && { drawn: { ...drawn, rations: drawn.rations + (today.drawn?.rations ?? 0) } }),
  }
  context.rows.update(chronicle, line.id, { at: line.at + DAY, entry })
}

/** Writes how a rest went. An idle group's nights on which nothing changed make one entry. */
export function recordRest(
  context: Context,
  group: Group,
  { idle, drawn, fed = true }: Camp,
  entry: Rest,
  heroIds?: string[],
): void {
  const fromStores = drawn && { drawn }
  if (!idle || !isUneventful(entry))
    return recordFor(context, group, { ...entry, ...fromStores }, heroIds)
  const rations = entry.kind === 'rested' ? entry.eaten.rations : entry.rations
  // The sleep of a squad that needs no food is nothing to tell.
  if (entry.kind === 'squadRested' && fed && rations === 0) return
  // The quiet of a day with a march in it comes after that march.
  const since = campaignOf(context).now - (group.marched > 0 ? NIGHT : DAY)
  const day = { group: named(group), since, days: 1, fed, rations, ...fromStores }
  addQuietDay(context, group, { kind: 'quietDays', ...day })
}
