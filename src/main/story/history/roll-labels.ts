import type { LedgerRoll, RollLabel } from '@api/story/history'
import type { View } from '@main/engine/context'
import type { Step } from '@main/store/history'
import { groups, maps } from '@main/store/schema'
import type { Records } from '@main/store/step-records'
import { labelOf } from '@rules/hex/labels'

/** An event's die, or a roll that follows from it: occasion, group, map, hex, visit, and the roll. */
const OF_A_VISIT =
  /^(?:encounter|camp)\/([^/]+)\/([^/]+)\/(-?\d+),(-?\d+)\/\d+(?:\/(rating|table))?/

/** What a die was for. A step of format 1 kept no reasons, and the world's dice need none. */
export function labelOfRoll(
  { rows }: View,
  step: Step & Pick<Records, 'reasons'>,
  { key }: LedgerRoll,
): RollLabel {
  const [, groupId, mapId = '', col, row, purpose = 'event'] = OF_A_VISIT.exec(key) ?? []
  if (!groupId) {
    const reason = step.reasons[key.replace(`${step.origin}/`, '')]
    return {
      purpose: reason?.purpose ?? 'free',
      subject: reason?.subject ?? step.subject,
      group: null,
    }
  }
  const [map, group] = [rows.find(maps, mapId), rows.find(groups, groupId)]
  return {
    purpose: purpose as RollLabel['purpose'],
    subject: map
      ? labelOf(map, { col: Number(col) + map.grown.col, row: Number(row) + map.grown.row })
      : '',
    group: group ? { id: group.id, name: group.name } : null,
  }
}
