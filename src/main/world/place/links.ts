import type { Writer } from '@main/store/rows'
import { places } from '@main/store/schema'

export function unlink(rows: Writer, id: string): void {
  const { linkId } = rows.get(places, id)
  for (const end of linkId ? [id, linkId] : []) rows.update(places, end, { linkId: null })
}

export function link(rows: Writer, id: string, otherId: string): void {
  for (const end of [id, otherId]) unlink(rows, end)
  rows.update(places, id, { linkId: otherId })
  rows.update(places, otherId, { linkId: id })
}
