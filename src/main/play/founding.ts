import { PARTY_ID } from '@api/play/group'
import type { Game } from '@main/engine/context'
import { CAMPAIGN_ID } from '@main/engine/current-campaign'
import type { Writer } from '@main/store/rows'
import { campaigns, groups, terrains } from '@main/store/schema'
import { STOCK } from '@main/world/terrain/stock'
import { GOLARION } from '@rules/calendar/calendar'
import { HOUR } from '@rules/calendar/time'
import { defaultRulesOf, type System } from '@rules/systems'
import { BLANK_GROUP } from './group/groups'

const DAWN = 6 * HOUR

/** What a new campaign holds before its first step. */
export function foundCampaign(
  rows: Writer,
  game: Game,
  fields: { uid: string; name: string; system: System },
  rules = defaultRulesOf(fields.system),
) {
  const start = {
    now: DAWN,
    sessionId: null,
    calendar: { ...GOLARION, countsDays: game.founding.countsDays },
    rules,
  }
  rows.insert(campaigns, { id: CAMPAIGN_ID, ...fields, ...start })
  rows.insert(groups, { ...BLANK_GROUP, id: PARTY_ID, kind: 'party', name: null, glyph: 'horse' })

  for (const [index, [id, terrain]] of Object.entries(STOCK).entries()) {
    rows.insert(terrains, { id, code: index + 1, name: null, ...terrain })
  }
  game.founding.stock(rows)
}
