import type { System } from '@api/campaign'
import { PARTY_ID } from '@api/group'
import { GOLARION } from '@rules/calendar/calendar'
import { HOUR } from '@rules/calendar/time'
import { FORMS, MATERIALS, PRECIOUS_MATERIALS } from '@rules/gekokujo/craft-parts'
import { DEFAULT_RULES } from '@rules/gekokujo/house-rules'
import type { Writer } from '../../store/rows'
import { campaigns, craftParts, groups, terrains } from '../../store/schema'
import { BLANK_GROUP } from '../group/groups'
import { STOCK } from '../terrain/stock'
import { CAMPAIGN_ID } from './current'

const DAWN = 6 * HOUR

/** What a new campaign holds before its first step. */
export function foundCampaign(rows: Writer, fields: { uid: string; name: string; system: System }) {
  const start = { now: DAWN, calendar: GOLARION, rules: DEFAULT_RULES }
  rows.insert(campaigns, { id: CAMPAIGN_ID, ...fields, ...start })
  rows.insert(groups, { ...BLANK_GROUP, id: PARTY_ID, kind: 'party', name: null, glyph: 'horse' })

  for (const [index, [id, terrain]] of Object.entries(STOCK).entries()) {
    rows.insert(terrains, { id, code: index + 1, name: null, ...terrain })
  }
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
