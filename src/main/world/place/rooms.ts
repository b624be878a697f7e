import { removeWhere, type Writer } from '@main/store/rows'
import { delves, rooms, ways } from '@main/store/schema'

/** A place's rooms go with it. */
export function removeRooms(rows: Writer, placeId: string): void {
  for (const { id } of rows.list(rooms, { placeId })) removeWhere(rows, delves, { roomId: id })
  for (const table of [ways, rooms]) removeWhere(rows, table, { placeId })
}
