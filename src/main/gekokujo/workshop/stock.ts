import type { Writer } from '@main/store/rows'
import { craftParts } from '@main/store/schema'
import { FORMS, MATERIALS, PRECIOUS_MATERIALS } from '@rules/gekokujo/craft-parts'

/** The materials and forms that a new campaign starts with. */
export function stockWorkshop(rows: Writer): void {
  for (const [kind, costs] of [
    ['material', MATERIALS],
    ['form', FORMS],
  ] as const) {
    for (const [id, cost] of Object.entries(costs)) {
      rows.insert(craftParts, {
        id,
        kind,
        name: null,
        cost,
        precious: PRECIOUS_MATERIALS.includes(id),
      })
    }
  }
}
