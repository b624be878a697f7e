import type { Context } from '@main/engine/context'
import { delves, rooms } from '@main/store/schema'

/** A room's fight is behind the party for as long as its encounter stands won. */
export function markFight({ rows }: Context, roomId: string | null, won: boolean): void {
  const room = rows.find(rooms, roomId ?? '')
  if (room) rows.update(rooms, room.id, { won, rewarded: room.rewarded || won })
}

/** A party that moves on the map is in no room. */
export function leaveRooms({ rows }: Context, groupId: string): void {
  if (rows.find(delves, groupId)) rows.remove(delves, groupId)
}
