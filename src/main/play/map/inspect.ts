import type { Site } from '@api/base/fields'
import type { HexReport } from '@api/play/hex'
import { lineOf, siteKey } from '@main/base/chronicle/record'
import type { View } from '@main/engine/context'
import { chronicle, encounters } from '@main/store/schema'
import { requireOnMap, Survey } from '@main/world/map/survey'
import { eventChance } from '@rules/travel/events'
import { viewEncounter } from '../encounter/view'

const RECENT = { newestFirst: true, limit: 200 }

export function inspect(view: View, site: Site): HexReport {
  const survey = new Survey(view, site.mapId)
  requireOnMap(survey.map, [site.hex])
  const id = siteKey(view, site)
  const minutes = survey.minutesInto(site.hex, false, 1)
  return {
    id,
    minutes: minutes === Infinity || survey.map.manual ? null : minutes,
    eventChance: eventChance(survey.eventFromAt(site.hex)),
    encounters: view.rows.list(encounters, site, RECENT).map((each) => viewEncounter(view, each)),
    history: view.rows.list(chronicle, { site: id }, RECENT).map(lineOf),
  }
}
