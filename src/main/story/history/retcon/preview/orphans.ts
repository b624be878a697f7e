import type { Orphan } from '@api/story/history'
import type { Store } from '@main/engine/store'
import { encounters } from '@main/store/schema'
import type { Rebased } from '../rebase'

/** Notes the old line's encounters, and returns what finds those that a new route has left behind. */
export function watchFights({ rows }: Store) {
  const present = new Map(rows.list(encounters).map((fight) => [fight.id, fight]))

  return ({ old, conflicts }: Rebased): Orphan[] => {
    const oldFights = old
      .flatMap(({ trace }) =>
        trace.images.filter(({ table, before }) => table === 'encounters' && !before),
      )
      .flatMap(({ id }) => present.get(id) ?? [])
    const refusals = conflicts.filter((each) => each.kind === 'refused')
    const refused = old.filter(({ step }) => refusals.some((each) => each.step === step.id))
    return oldFights.flatMap((fight) => {
      const { id, groupId, title, kind, rating, foes, mapId, hex, spot, outcome } = fight
      const first = refused.find(({ step }) =>
        JSON.stringify(step.input).includes(JSON.stringify(id)),
      )
      // A later ride through its hex may bring it back, too late for the steps that played it.
      const wasMissed = refusals.some(({ error }) => error.params.id === id)
      if (!first || outcome === 'cancelled' || (rows.find(encounters, id) && !wasMissed)) return []
      const site = mapId && hex ? { mapId, hex } : null
      return {
        step: first.step.id,
        spot,
        encounter: { id, groupId, title, kind, rating, foes, site },
      }
    })
  }
}
