import type { SiteView } from '@api/play/room'

/** The ways of one room, each with the room at its other end. */
export const waysFrom = ({ rooms, ways }: SiteView, roomId: string) =>
  ways.flatMap((way) => {
    const otherId = way.fromId === roomId ? way.toId : way.toId === roomId ? way.fromId : null
    const other = rooms.find(({ id }) => id === otherId)
    return other ? { ...way, other } : []
  })
