import type { Stop } from '@api/play/clock'
import { PARTY_ID } from '@api/play/group'
import type { Prepared } from '@api/play/prepared'
import { siteOf } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { encounters, groups, prepared } from '@main/store/schema'
import { openEncounter } from '../encounter/opening'
import { standsAt, type Group, type PlacedGroup } from '../group/groups'
import { prizeFor } from '../reward/prize'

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
    prize: prizeFor(context, id, each),
    proposed: true,
  })
}

/** The party that a timed encounter would meet: the main one, or whichever stands in its hex. */
function quarryOf({ rows }: View, each: Prepared): Group | undefined {
  const site = siteOf(each)
  return site
    ? rows.list(groups, { kind: 'party' }).find((group) => standsAt(group, site))
    : rows.get(groups, PARTY_ID)
}

/** One whose time has passed, with nobody in its hex, is no matter for the clock: it waits there. */
export const preparedTimes = (view: View): number[] =>
  view.rows.list(prepared, { used: false }).flatMap((each) => {
    const { at } = each
    return at !== null && (at > nowOf(view) || quarryOf(view, each)) ? at : []
  })

export function triggerDue(context: Context): Stop[] {
  return context.rows.list(prepared, { used: false }).flatMap((each) => {
    const party = each.at !== null && each.at <= nowOf(context) && quarryOf(context, each)
    return party ? trigger(context, each, party) : []
  })
}
