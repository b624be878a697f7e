import type { Stop } from '@api/play/clock'
import { isFriendly } from '@api/play/group'
import type { Context, View } from '@main/engine/context'
import { groups } from '@main/store/schema'
import { spotOf } from '@main/world/map/survey'
import { sameHex } from '@rules/hex/grid'
import { holderOf, isPlaced, named, standsAt, type Group, type PlacedGroup } from '../group/groups'
import { isInPlay } from '../group/heads'
import { isKeptApart } from '../holding/holdings'
import { openSiegeFights } from '../holding/undecided'
import { report } from '../report/filing'
import { meetForce } from '../skirmish/engaging'
import { slipsAway } from '../skirmish/sides'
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

/** The party speaks for all in a hex, and else a squad that will stand and fight. */
const foremostOf = (view: View, friends: PlacedGroup[]) =>
  friends.find(({ kind }) => kind === 'party') ??
  friends.find((squad) => !slipsAway(view, squad)) ??
  friends[0]

/** Brings together friends and strangers who now share a hex that one of them has just entered. */
export function meet(context: Context, movedIds: Set<string | undefined>): Stop[] {
  const present = () => context.rows.list(groups).filter(isPlaced).filter(isInPlay)
  let all = movedIds.size > 0 ? present() : []
  return all
    .filter((group) => !isFriendly(group))
    .flatMap((stranger) => {
      const here = all.filter(
        (friend) =>
          isFriendly(friend) &&
          standsAt(friend, stranger) &&
          (movedIds.has(friend.id) || movedIds.has(stranger.id)) &&
          !isKeptApart(context, friend, stranger),
      )
      const friend = foremostOf(context, here)
      if (!friend) return []
      // A relief force cannot fight until the fight that holds the besieger is decided.
      const undecided = openSiegeFights(context, stranger.id)
      const stop = confront(context, friend, stranger)
      // That fight may have thrown some of them out of the hex.
      all = present()
      return [stop, ...undecided]
    })
}

function confront(context: Context, friend: PlacedGroup, stranger: PlacedGroup): Stop {
  if (stranger.kind === 'enemy' && !holderOf(context, stranger.id))
    return meetForce(context, friend, stranger)
  const at = spotOf(context.rows, friend.mapId, friend.hex)
  const entry = { group: named(friend), other: named(stranger), at }
  return report(context, friend, { kind: 'met', ...entry }, 'secret')
}
