import { LIMITS } from '@api/base/fields'
import type { Thing } from '@api/play/made'
import type { Context } from '@main/engine/context'
import { draw } from '@main/world/table/draw'
import { isEmptyTable, markRows, tablesFor } from '@main/world/table/shelf'
import { parseDice } from '@rules/dice/parse'
import { cellFor } from '@rules/tables/draw'
import { capitalised } from '@rules/tables/grammar'
import { addRoom, addWay } from '../room/building'
import { cut, ratingOf, shortName, textsOf } from './fitting'

const ROOM_COUNT = parseDice('1d3+1')

/** A site is a line of rooms off the GM's tables of rooms. The last holds the site's own fight. */
export function furnish(context: Context, placeId: string, site: Thing): void {
  const tables = tablesFor(context, 'rooms').filter(({ id }) => !isEmptyTable(context, id))
  const name = shortName(site)
  const reason = { purpose: 'rowDice', subject: name } as const
  const count = tables.length > 0 ? context.dice.own('rooms', ROOM_COUNT, reason).total : 0
  const [usedRowIds, roomIds]: [Set<string>, string[]] = [new Set(), []]

  for (let n = 0; n < count; n++) {
    const drawn = draw(context, tables[n % tables.length]?.id ?? '', {
      throwDice: (key, ...roll) => context.dice.own(`room${n + 1}/${key}`, ...roll),
      avoids: ({ id }) => usedRowIds.has(id),
    })
    if (!drawn?.text) continue
    for (const id of drawn.rowIds) usedRowIds.add(id)
    markRows(context, drawn.onceRowIds, true)
    const room = { ...drawn, name: capitalised(cellFor(drawn.cells, 'name') ?? drawn.text) }
    const texts = textsOf(room)
    const fields = {
      name: shortName(room),
      text: cut(texts.public, LIMITS.line),
      secret: cut(texts.secret, LIMITS.line),
      rating: ratingOf(room),
      foes: room.foes,
    }
    roomIds.push(addRoom(context, placeId, fields, `room${n + 1}`))
  }
  roomIds.push(addRoom(context, placeId, { name, rating: ratingOf(site), foes: site.foes }, 'last'))
  for (const [index, toId] of roomIds.slice(1).entries()) {
    addWay(context, roomIds[index] ?? '', toId, null)
  }
}
