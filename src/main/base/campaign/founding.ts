import { PARTY_ID } from '@api/play/group'
import { BLANK_GROUP } from '@main/play/group/groups'
import type { Writer } from '@main/store/rows'
import { campaigns, craftParts, groups, terrains } from '@main/store/schema'
import { STOCK } from '@main/world/terrain/stock'
import { GOLARION } from '@rules/calendar/calendar'
import { HOUR } from '@rules/calendar/time'
import { FORMS, MATERIALS, PRECIOUS_MATERIALS } from '@rules/gekokujo/craft-parts'
import { defaultRulesOf, type System } from '@rules/systems'
import { CAMPAIGN_ID } from './current'

const DAWN = 6 * HOUR

/** What a new campaign holds before its first step. */
export function foundCampaign(rows: Writer, fields: { uid: string; name: string; system: System }) {
  const start = {
    now: DAWN,
    sessionId: null,
    calendar: { ...GOLARION, countsDays: fields.system === 'kaminohikari' },
    rules: defaultRulesOf(fields.system),
  }
  rows.insert(campaigns, { id: CAMPAIGN_ID, ...fields, ...start })
  rows.insert(groups, { ...BLANK_GROUP, id: PARTY_ID, kind: 'party', name: null, glyph: 'horse' })

  for (const [index, [id, terrain]] of Object.entries(STOCK).entries()) {
    rows.insert(terrains, { id, code: index + 1, name: null, ...terrain })
  }
  if (fields.system === 'gekokujo') stockWorkshop(rows)
}

function stockWorkshop(rows: Writer): void {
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
