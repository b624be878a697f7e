import { z } from 'zod'
import { command, query } from '@api/base/contract'
import {
  changesOf,
  id,
  name,
  optional,
  rating,
  shortText,
  text,
  type Created,
  type Named,
} from '@api/base/fields'
import { foeCounts } from '@api/world/event'
import { DAY } from '@rules/calendar/time'
import type { Advance } from './clock'
import { PARTY_ID } from './group'
import { reward, rewardChanges } from './reward'
import { MAX_IN_CHECK } from './roster'

export const MAX_ROOMS = 100
export const MAX_DIFFICULTY = 999

/** `skill` is in the GM's words; `difficulty` is what the game's check must reach. */
const check = z.strictObject({ skill: shortText, difficulty: z.int().min(1).max(MAX_DIFFICULTY) })
export type Check = z.output<typeof check>

const trap = z.strictObject({ name, check, damage: shortText })
export type Trap = z.output<typeof trap>

const roomFields = z.strictObject({
  name,
  /** What the players are told as they first come in. */
  text,
  secret: text,
  entrance: z.boolean(),
  /** A room holds a fight if it has a rating or foes. */
  rating: rating.nullable(),
  foes: foeCounts,
  trap: trap.nullable(),
  /** What it takes to get in, the first time. */
  minutes: z.int().min(0).max(DAY),
  reward,
  seen: z.boolean(),
  /** Its fight is behind the party. */
  won: z.boolean(),
  /** Its trap has sprung, or was avoided. */
  disarmed: z.boolean(),
  rewarded: z.boolean(),
})
export type RoomFields = z.output<typeof roomFields>

export interface Room extends RoomFields {
  id: string
  placeId: string
}

export interface Way {
  id: string
  fromId: string
  toId: string
  /** Of a hidden way: what finds it. */
  check: Check | null
  found: boolean
}

export interface RoomView extends Room {
  /** Nothing in it bars the way any more. */
  cleared: boolean
  /** An entrance, or next to a cleared room that can itself be reached, by a way that is known. */
  reachable: boolean
  /** Its own, or else that of its foes together. */
  fightRating: number | null
  /** Its fight, while that is open. */
  encounterId: string | null
}

export interface Visitor {
  group: Named
  /** `null` outside. */
  roomId: string | null
  /** Of the way into that room, if the clock stopped on it; `null` once they are in. */
  minutesLeft: number | null
  /** The rating that it can pay with no roll and no hit points; `null` in a game with no such fights. */
  canPay: { total: number; heroes: { name: string; worth: number }[] } | null
}

export interface SiteProgress {
  placeId: string
  rooms: number
  cleared: number
  rating: number
  ratingLeft: number
}

export interface SiteView extends Omit<SiteProgress, 'rooms'> {
  rooms: RoomView[]
  ways: Way[]
  /** The parties in its hex. */
  visitors: Visitor[]
}

const groupId = id.default(PARTY_ID)

export const roomApi = {
  'room.list': query('A place’s rooms, their ways and who is there', {
    placeId: id,
  }).returns<SiteView>(),
  'room.sites': query('How far each place with rooms is cleared', {}).returns<SiteProgress[]>(),
  'room.create': command('Adds a room to a place; the first is its entrance', {
    placeId: id,
    ...optional(roomFields.shape),
    name,
    /** A room to join it to. */
    fromId: id.optional(),
  }).returns<Created>(),
  'room.edit': command('Changes a room', {
    id,
    changes: changesOf({ ...roomFields.shape, reward: rewardChanges }),
  }),
  'room.remove': command('Deletes a room and its ways', { id }),
  'room.join': command('Joins two rooms; a check hides the way', {
    fromId: id,
    toId: id,
    check: check.nullable().default(null),
  }).returns<Created>(),
  'room.editWay': command('Changes a way', {
    id,
    changes: changesOf({ check: check.nullable(), found: z.boolean() }),
  }),
  'room.removeWay': command('Deletes a way', { id }),
  'room.findWay': command('Lets a party find a hidden way', { id, groupId }),
  'room.enter': command('Takes a party into a room: its time passes, and its fight begins', {
    id,
    groupId,
    /** Though no open way leads there, as by a spell or a rope. */
    anyhow: z.boolean().default(false),
  }).returns<Advance>(),
  'room.retreat': command('Takes a party out of a site; a room’s open fight ends in flight', {
    groupId,
  }),
  'room.springTrap': command(
    'Springs a trap on these heroes, or on none; the keys of the dice are `damage/<hero>`',
    { id, groupId, heroIds: z.array(id).max(MAX_IN_CHECK) },
  ),
  'room.takeReward': command('Gives a party the reward of a cleared room', { id, groupId }),
}

export type RoomError =
  | 'room.partyOnly'
  | 'room.notHere'
  | 'room.noWay'
  | 'room.otherPlace'
  | 'room.joined'
  | 'room.notHidden'
  | 'room.notInside'
  | 'room.fightOpen'
  | 'room.noTrap'
  | 'room.notCleared'
  | 'room.noReward'

export interface RoomEntries {
  /** `text` is empty when the party has been there before. */
  roomEntered: { group: Named; place: string; name: string; text: string; again: boolean }
  wayFound: { group: Named; name: string }
  trapMet: { name: string; heroes: string[] }
  siteLeft: { group: Named; place: string; cleared: boolean }
}
