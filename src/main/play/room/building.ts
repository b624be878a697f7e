import { readDice } from '@api/base/dice'
import { refuse } from '@api/base/errors'
import { NO_REWARD } from '@api/play/reward'
import { MAX_ROOMS, type Check, type RoomFields } from '@api/play/room'
import { createRow } from '@main/base/editing'
import type { Context, View } from '@main/engine/context'
import { places, rooms, ways } from '@main/store/schema'
import { requireFoes } from '@main/world/table/listed-foes'
import { requireReward } from '../reward/paying'

const BARE_ROOM: Omit<RoomFields, 'name' | 'entrance'> = {
  text: '',
  secret: '',
  rating: null,
  foes: [],
  trap: null,
  minutes: 10,
  reward: NO_REWARD,
  seen: false,
  won: false,
  disarmed: false,
  rewarded: false,
}

export function requireRoomFields(view: View, { foes, reward, trap }: Partial<RoomFields>): void {
  requireFoes(view, foes)
  requireReward(view, reward)
  if (trap?.damage) readDice(trap.damage)
}

export function addRoom(
  context: Context,
  placeId: string,
  fields: Partial<RoomFields> & { name: string },
  subject?: string,
): string {
  context.rows.get(places, placeId)
  requireRoomFields(context, fields)
  const others = context.rows.count(rooms, { placeId })
  if (others >= MAX_ROOMS) refuse('limitReached', { limit: MAX_ROOMS })
  const room = { ...BARE_ROOM, entrance: others === 0, ...fields, placeId }
  return createRow(context, rooms, 'room', room, subject).id
}

export function addWay(context: Context, fromId: string, toId: string, check: Check | null) {
  const { rows } = context
  const [{ placeId }, to] = [rows.get(rooms, fromId), rows.get(rooms, toId)]
  if (to.placeId !== placeId || fromId === toId) refuse('room.otherPlace')
  if (rows.count(ways, { fromId, toId }) + rows.count(ways, { fromId: toId, toId: fromId }) > 0)
    refuse('room.joined')
  const id = context.newId('way')
  rows.insert(ways, { id, placeId, fromId, toId, hiddenBy: check, found: false })
  return id
}
