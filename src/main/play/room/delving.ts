import { readDice } from '@api/base/dice'
import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Advance, Stop } from '@api/play/clock'
import { promisesAny } from '@api/play/reward'
import type { Room } from '@api/play/room'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { delves, encounters, foes, groups, heroes, places, rooms, ways } from '@main/store/schema'
import { advanceClock } from '../clock/advance'
import { closeEncounter } from '../encounter/closing'
import { openEncounter } from '../encounter/opening'
import { holderOf, named, recordFor, requireFree, standsAt, type Group } from '../group/groups'
import { payReward } from '../reward/paying'
import { dropPrizes, prizeFor } from '../reward/prize'
import { leaveRooms } from './aftermath'
import { hasFight, isCleared, openFightIn, ratingOf, reachableIn } from './site'

const FLIGHT = {
  outcome: 'fled',
  xp: 0,
  treasure: 0,
  salvage: false,
  losses: 0,
  forceLosses: 0,
  routed: false,
} as const

function partyAt({ rows }: View, groupId: string, placeId: string): Group {
  const [party, place] = [rows.get(groups, groupId), rows.get(places, placeId)]
  if (party.kind !== 'party') refuse('room.partyOnly')
  return standsAt(party, place) ? party : refuse('room.notHere', { name: place.name })
}

function subjectRoom(context: Context, { id, groupId }: { id: string; groupId: string }) {
  const room = context.rows.get(rooms, id)
  context.about(room.name)
  return { room, party: partyAt(context, groupId, room.placeId) }
}

/** The room's own name has just been told, so its fight goes by its foes. */
const titleOf = ({ rows }: View, room: Room): string =>
  room.foes
    .map(({ foeId, count }) => rows.get(foes, foeId).name + ((count ?? 1) > 1 ? ` ×${count}` : ''))
    .join(', ') || room.name

function openFight(context: Context, party: Group, room: Room): Stop {
  let time = 1
  while (context.rows.find(encounters, `${room.id}/${time}`)) time++
  const id = `${room.id}/${time}`
  return openEncounter(context, party, {
    id,
    kind: 'fight',
    title: titleOf(context, room),
    rating: ratingOf(context, room),
    foes: room.foes,
    roomId: room.id,
    prize: room.rewarded ? null : prizeFor(context, id, room),
  })
}

function comeIn(context: Context, party: Group, room: Room): Stop[] {
  const { rows } = context
  const { name, seen } = room
  rows.update(rooms, room.id, { seen: true })
  // To walk back through a cleared room is no news.
  if (!isCleared(room)) {
    const [place, text] = [rows.get(places, room.placeId).name, seen ? '' : room.text]
    const told = { group: named(party), place, name, text, again: seen }
    recordFor(context, party, { kind: 'roomEntered', ...told })
  }
  return hasFight(room) ? [openFight(context, party, room)] : []
}

function stand(context: Context, party: Group, room: Room, minutesLeft: number | null): void {
  leaveRooms(context, party.id)
  context.rows.insert(delves, { id: party.id, roomId: room.id, minutesLeft })
}

/** If the clock stops on the way in, the same command takes the party the rest of it. */
export function enterRoom(context: Context, input: ParsedInput<'room.enter'>): Advance {
  const { rows } = context
  const { room, party } = subjectRoom(context, input)
  requireFree(context, party)
  if (openFightIn(context, room.id)) refuse('room.fightOpen')
  const delve = rows.find(delves, party.id)
  const begun = delve?.roomId === room.id ? delve.minutesLeft : null
  if (!input.anyhow && begun === null && !reachableIn(context, room.placeId).has(room.id))
    refuse('room.noWay', { name: room.name })
  if (party.standingOrder) rows.update(groups, party.id, { halted: true })

  const [began, minutes] = [nowOf(context), begun ?? (room.seen ? 0 : room.minutes)]
  // While it is on its way in, the party does not turn in for the night.
  stand(context, party, room, minutes)
  const { reached, stops } = advanceClock(context, { minutes })
  const left = minutes - (reached - began)
  const isIn = left === 0 && !holderOf(context, party.id)
  stand(context, party, room, isIn ? null : left)
  const met = isIn ? comeIn(context, rows.get(groups, party.id), room) : []
  return { reached, stops: [...met, ...stops] }
}

export function retreat(context: Context, { groupId }: ParsedInput<'room.retreat'>): void {
  const { rows } = context
  const room = rows.find(rooms, rows.find(delves, groupId)?.roomId ?? '')
  if (!room) refuse('room.notInside')
  const fightId = openFightIn(context, room.id)
  if (fightId) closeEncounter(context, { ...FLIGHT, id: fightId, loot: [], sparedItemIds: [] })
  const [party, { id: placeId, name }] = [rows.get(groups, groupId), rows.get(places, room.placeId)]
  requireFree(context, party)
  context.about(name)
  leaveRooms(context, groupId)
  // What lies behind a way that nobody has found is no part of what the players think is left.
  const known = reachableIn(context, placeId)
  const cleared = rows.list(rooms, { placeId }).every((r) => isCleared(r) || !known.has(r.id))
  recordFor(context, party, { kind: 'siteLeft', group: named(party), place: name, cleared })
}

export function findWay(context: Context, { id, groupId }: ParsedInput<'room.findWay'>): void {
  const { rows } = context
  const way = rows.get(ways, id)
  const party = partyAt(context, groupId, way.placeId)
  if (!way.hiddenBy || way.found) refuse('room.notHidden')
  const ends = [rows.get(rooms, way.fromId), rows.get(rooms, way.toId)]
  // It is told by the room that they search, since they have not seen the other.
  const inside = rows.find(delves, groupId)?.roomId
  const seen = ends.filter((room) => room.seen)
  const near = seen.find((room) => room.id === inside) ?? seen[0]
  const name = near?.name ?? rows.get(places, way.placeId).name
  context.about(name)
  rows.update(ways, id, { found: true })
  recordFor(context, party, { kind: 'wayFound', group: named(party), name })
}

export function springTrap(context: Context, input: ParsedInput<'room.springTrap'>): void {
  const { rows, dice, game } = context
  const { room, party } = subjectRoom(context, input)
  const { trap } = room
  if (!trap || room.disarmed) refuse('room.noTrap')
  const heroIds = [...new Set(input.heroIds)]
  const victims = heroIds.map((id) => rows.get(heroes, id))
  if (victims.some(({ groupId, status }) => groupId !== party.id || status !== 'active'))
    refuse('room.notHere', { name: room.name })
  rows.update(rooms, room.id, { disarmed: true })
  const told = { name: trap.name, heroes: victims.map(({ name }) => name) }
  recordFor(context, party, { kind: 'trapMet', ...told }, heroIds)
  for (const { id, name } of trap.damage ? victims : []) {
    const why = { purpose: 'damage', subject: `${trap.name}: ${name}` } as const
    const { total } = dice.own(`damage/${id}`, readDice(trap.damage), why)
    if (total > 0) game.sheets.harm(context, id, total)
  }
}

export function takeReward(context: Context, input: ParsedInput<'room.takeReward'>): void {
  const { room, party } = subjectRoom(context, input)
  if (room.rewarded || !promisesAny(room.reward)) refuse('room.noReward')
  if (!isCleared(room)) refuse('room.notCleared')
  context.rows.update(rooms, room.id, { rewarded: true })
  dropPrizes(context, { roomId: room.id })
  payReward(context, room.reward, { groupId: party.id, reason: room.name })
}
