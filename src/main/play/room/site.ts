import type { Room, RoomView, SiteProgress, SiteView, Visitor } from '@api/play/room'
import type { View } from '@main/engine/context'
import { delves, encounters, foes, groups, places, rooms, ways } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { named, standsAt, type Group } from '../group/groups'

export const hasFight = (room: Room): boolean =>
  !room.won && (room.rating !== null || room.foes.length > 0)

export const isCleared = (room: Room): boolean =>
  room.seen && !hasFight(room) && (!room.trap || room.disarmed)

export const ratingOf = ({ rows }: View, room: Room): number | null =>
  room.rating ??
  (sum(room.foes.map(({ foeId, count }) => (rows.find(foes, foeId)?.rating ?? 0) * (count ?? 1))) ||
    null)

export const openFightIn = ({ rows }: View, roomId: string): string | null =>
  rows.list(encounters, { roomId, open: true })[0]?.id ?? null

/** The party goes on from an entrance, or from any room that it has cleared, by the known ways. */
export function reachableIn({ rows }: View, placeId: string): Set<string> {
  const all = rows.list(rooms, { placeId })
  const cleared = new Set(all.filter(isCleared).map(({ id }) => id))
  const reached = new Set(all.filter((room) => room.entrance || room.seen).map(({ id }) => id))
  for (const { fromId, toId, hiddenBy, found } of rows.list(ways, { placeId })) {
    if (hiddenBy && !found) continue
    if (cleared.has(fromId)) reached.add(toId)
    if (cleared.has(toId)) reached.add(fromId)
  }
  return reached
}

export function progressOf(view: View, placeId: string, all: Room[]): SiteProgress {
  const ratingIn = (some: Room[]) => sum(some.map((room) => ratingOf(view, room) ?? 0))
  return {
    placeId,
    rooms: all.length,
    cleared: all.filter(isCleared).length,
    rating: ratingIn(all),
    ratingLeft: ratingIn(all.filter(hasFight)),
  }
}

function visitorOf(view: View, party: Group, all: Room[]): Visitor {
  const delve = view.rows.find(delves, party.id)
  const here = all.some(({ id }) => id === delve?.roomId) ? delve : undefined
  const heroes = view.game.autoBattle?.sureMeansOf(view, party.id)
  return {
    group: named(party),
    roomId: here?.roomId ?? null,
    minutesLeft: here?.minutesLeft ?? null,
    canPay: heroes ? { total: Math.floor(sum(heroes.map(({ worth }) => worth))), heroes } : null,
  }
}

export function viewSite(view: View, placeId: string): SiteView {
  const { rows } = view
  const [place, all] = [rows.get(places, placeId), rows.list(rooms, { placeId })]
  const reachable = reachableIn(view, placeId)
  const viewRoom = (room: Room): RoomView => ({
    ...room,
    cleared: isCleared(room),
    reachable: reachable.has(room.id),
    fightRating: ratingOf(view, room),
    encounterId: openFightIn(view, room.id),
  })
  return {
    ...progressOf(view, placeId, all),
    rooms: all.map(viewRoom),
    ways: rows.list(ways, { placeId }).map(({ id, fromId, toId, hiddenBy, found }) => ({
      id,
      fromId,
      toId,
      check: hiddenBy,
      found,
    })),
    visitors: rows
      .list(groups, { kind: 'party' })
      .filter((party) => all.length > 0 && standsAt(party, place))
      .map((party) => visitorOf(view, party, all)),
  }
}
