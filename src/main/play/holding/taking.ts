import type { Entry } from '@api/base/entries'
import type { Stop } from '@api/play/clock'
import { sideOf, type Owner } from '@api/play/holding'
import type { Context } from '@main/engine/context'
import { factions, groups, holdings, places, sieges } from '@main/store/schema'
import { sameHex } from '@rules/hex/grid'
import { HOLDING, type Group } from '../group/groups'
import { driveOut } from '../skirmish/falling-back'
import { getHolding, isKnownHolding, type Holding } from './holdings'
import { announce, knownOf, newsOf, reportOn, tellOf, withdraw } from './news'
import { defendersOf, forceName, type Siege } from './sieges'

interface Holder {
  owner: Owner
  factionId: string | null
}

/** Any siege ends with the change. Besiegers of a third side lay theirs anew. */
function passTo(context: Context, before: Holding, { owner, factionId }: Holder, force?: Group) {
  const { rows } = context
  rows.update(holdings, before.id, { owner, besiegedAt: null, insideIds: [] })
  rows.update(places, before.id, { factionId })
  const holding = getHolding(context, before.id)
  const entry: Entry = {
    kind: 'holdingTaken',
    ...newsOf(holding),
    from: before.owner,
    force: force ? forceName(force) : null,
  }
  return { holding, entry }
}

/** A change of hands with no fight, by the GM's word. */
export function handOver(context: Context, before: Holding, holder: Holder): void {
  const { holding, entry } = passTo(context, before, holder)
  announce(context, holding, entry)
}

/** A faction is on the side of its first force; one that has none is taken for an enemy. */
export function seize(context: Context, placeId: string, factionId: string): void {
  const { rows } = context
  const [force] = rows
    .get(factions, factionId)
    .forceIds.flatMap((id) => rows.find(groups, id) ?? [])
  const owner = force ? sideOf(force) : 'enemy'
  if ((rows.find(holdings, placeId)?.owner ?? owner) === owner)
    rows.update(places, placeId, { factionId })
  else handOver(context, getHolding(context, placeId), { owner, factionId })
}

/** The victor gets the walls and the stores, and what is left of the garrison is driven out. */
export function capture(context: Context, before: Holding, victor: Group): Stop {
  const { rows } = context
  const { owner, factionId, besiegedAt, insideIds } = before
  const survivors = defendersOf(context, before)
  const faction = rows.list(factions).find(({ forceIds }) => forceIds.includes(victor.id))
  const holder = { owner: sideOf(victor), factionId: faction?.id ?? null }
  const { holding, entry } = passTo(context, before, holder, victor)
  rows.update(sieges, victor.id, { taken: { owner, factionId, besiegedAt, insideIds } })
  const isGrave = [owner, holder.owner].includes('ours')
  const stop = reportOn(context, holding, entry, { groupId: victor.id, isGrave })
  for (const group of survivors) driveOut(context, group)
  return { ...stop, displacedIds: survivors.map(({ id }) => id) }
}

/** The GM has overruled the assault that took a place, so the siege goes on as it was. */
export function giveBack(context: Context, { id, holdingId, taken }: Siege): void {
  if (!taken) return
  const { rows } = context
  const { factionId, ...former } = taken
  const { owner: from, mapId, hex } = getHolding(context, holdingId)
  rows.update(holdings, holdingId, former)
  rows.update(places, holdingId, { factionId })
  rows.update(sieges, id, { taken: null })
  for (const groupId of former.insideIds) {
    const group = rows.find(groups, groupId)
    const [next] = group?.mapId === mapId ? group.route : []
    // One that has since been sent elsewhere goes on its way.
    if (next && sameHex(next, hex)) rows.update(groups, groupId, { ...HOLDING, hex })
  }
  const holding = getHolding(context, holdingId)
  withdraw(context, holding, 'holdingTaken')
  announce(context, holding, { kind: 'holdingTaken', ...newsOf(holding), from, force: null })
  // Players who have heard of the fall must hear that it is taken back.
  if (isKnownHolding(context, holding) && knownOf(context, holding)?.owner === from)
    tellOf(context, holding)
}
