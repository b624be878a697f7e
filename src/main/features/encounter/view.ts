import type { EncounterView } from '@api/encounter'
import type { View } from '../../campaign/context'
import { groups } from '../../store/schema'
import type { Encounter } from './opening'

export function viewEncounter({ rows }: View, encounter: Encounter): EncounterView {
  const { groupId, groupName, open, terms, charged, spentRowIds, ...fields } = encounter
  return { ...fields, group: { id: groupId, name: rows.find(groups, groupId)?.name ?? groupName } }
}
