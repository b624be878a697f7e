import type { View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { chronicle, published, withheld } from '@main/store/schema'

/** The encounters of which the GM has withheld something, and no post has told anything. */
export function withheldEncounters({ rows }: View): Set<string> {
  const touched = rows
    .list(withheld)
    .flatMap(({ id }) => rows.find(chronicle, id)?.encounterId ?? [])
  const isTold = (encounterId: string) =>
    rows.list(chronicle, { encounterId }).some(({ id }) => rows.find(published, id)?.postId)
  return new Set([...new Set(touched)].filter((id) => !isTold(id)))
}

/** A block leaves out an encounter's setting up, whose entries name it all the same. */
export function withheldIn(view: View): (line: Row<typeof chronicle>) => boolean {
  const encounterIds = withheldEncounters(view)
  return ({ id, encounterId }) =>
    view.rows.find(withheld, id) !== undefined || encounterIds.has(encounterId ?? '')
}
