import type { Stop } from '@api/play/clock'
import { isFriendly } from '@api/play/group'
import type { Context } from '@main/engine/context'
import { groups } from '@main/store/schema'
import { spotOf } from '@main/world/map/survey'
import { sameHex } from '@rules/hex/grid'
import { openEncounter } from '../encounter/opening'
import { holderOf, isPlaced, named, standsAt, type Group, type PlacedGroup } from '../group/groups'
import { nextVisit } from '../group/visits'
import { report } from '../report/filing'
import type { Activity } from './activity'

interface Move {
  group: Group
  activity: Activity
}

const makesFor = ({ group, activity: { towards } }: Move, other: Group) =>
  Boolean(towards && other.hex && group.mapId === other.mapId && sameHex(towards, other.hex))

/** An enemy that would trade hexes with a friend in the same minute stays, and is met. */
export const isMetHeadOn = (move: Move, all: Move[]): boolean =>
  move.group.kind === 'enemy' &&
  all.some(
    (other) =>
      isFriendly(other.group) && makesFor(move, other.group) && makesFor(other, move.group),
  )

/** Brings together friends and strangers who now share a hex that one of them has just entered. */
export function meet(context: Context, movedIds: Set<string | undefined>): Stop[] {
  const all = movedIds.size > 0 ? context.rows.list(groups).filter(isPlaced) : []
  const friends = all.filter(isFriendly)
  return all
    .filter((group) => !isFriendly(group))
    .flatMap((stranger) => {
      const here = friends.filter(
        (friend) =>
          standsAt(friend, stranger) && (movedIds.has(friend.id) || movedIds.has(stranger.id)),
      )
      const friend = here.find(({ kind }) => kind === 'party') ?? here[0]
      return friend ? [confront(context, friend, stranger)] : []
    })
}

function confront(context: Context, friend: PlacedGroup, stranger: PlacedGroup): Stop {
  if (stranger.kind !== 'enemy' || holderOf(context, stranger.id)) {
    const at = spotOf(context.rows, friend.mapId, friend.hex)
    const entry = { group: named(friend), other: named(stranger), at }
    return report(context, friend, { kind: 'met', ...entry }, 'secret')
  }
  return openEncounter(context, friend, {
    id: nextVisit(context, 'meeting', friend),
    kind: 'fight',
    title: stranger.name ?? '',
    rating: stranger.strength || null,
    forceId: stranger.id,
    proposed: true,
  })
}
