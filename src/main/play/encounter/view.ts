import type { EncounterView } from '@api/play/encounter'
import type { View } from '@main/engine/context'
import { fights, groups } from '@main/store/schema'
import type { Encounter } from './opening'

export function viewEncounter({ rows }: View, encounter: Encounter): EncounterView {
  const { groupId, groupName, open, terms, charged, spentRowIds, ...fields } = encounter
  return {
    ...fields,
    tactical: rows.count(fights, { id: encounter.id }) > 0,
    group: { id: groupId, name: rows.find(groups, groupId)?.name ?? groupName },
  }
}
