import type { Stop } from '@api/play/clock'
import { PARTY_ID } from '@api/play/group'
import type { Prepared } from '@api/play/prepared'
import { siteOf } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { encounters, groups, prepared } from '@main/store/schema'
import { openEncounter } from '../encounter/opening'
import { standsAt, type Group, type PlacedGroup } from '../group/groups'

/** What waits for a party in the hex where it stands. */
export function preparedFor({ rows }: View, { kind, mapId, hex }: PlacedGroup, time: number) {
  if (kind !== 'party') return []
  return rows.list(prepared, { mapId, hex, used: false }).filter(({ at }) => (at ?? 0) <= time)
}

export function trigger(context: Context, each: Prepared, party: Group): Stop {
  const { id: preparedId, name: title, kind, rating, foes } = each
  context.rows.update(prepared, preparedId, { used: true })
  let time = 1
  while (context.rows.find(encounters, `${preparedId}/${time}`)) time++
  const id = `${preparedId}/${time}`
  return openEncounter(context, party, {
    id,
    kind,
    title,
    rating,
    foes,
    preparedId,
    proposed: true,
  })
}

/** One with a hex matters to the clock only at its first minute; after that it waits there. */
export const preparedTimes = (view: View): number[] =>
  view.rows
    .list(prepared, { used: false })
    .flatMap(({ at, hex }) => (at !== null && (!hex || at > nowOf(view)) ? at : []))

export function triggerDue(context: Context): Stop[] {
  const [{ rows }, now] = [context, nowOf(context)]
  return rows.list(prepared, { used: false }).flatMap((each) => {
    const site = siteOf(each)
    if (each.at === null || each.at > now || (site && each.at < now)) return []
    const party = site
      ? rows.list(groups, { kind: 'party' }).find((group) => standsAt(group, site))
      : rows.get(groups, PARTY_ID)
    return party ? trigger(context, each, party) : []
  })
}
