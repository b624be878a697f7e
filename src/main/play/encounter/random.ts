import type { EventRoll } from '@api/base/entries'
import type { Site } from '@api/base/fields'
import type { Stop } from '@api/play/clock'
import type { Context } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { encounters, maps } from '@main/store/schema'
import { Survey } from '@main/world/map/survey'
import { draw, type Reason, type Thrower } from '@main/world/table/draw'
import { markRows, type EventRow } from '@main/world/table/shelf'
import { timeOfDay } from '@rules/calendar/time'
import { die } from '@rules/dice/expression'
import type { Roll } from '@rules/dice/roll'
import { labelOf } from '@rules/hex/labels'
import { cellFor, type Drawn } from '@rules/tables/draw'
import { EVENT_DIE } from '@rules/travel/events'
import type { PlacedGroup } from '../group/groups'
import { nextVisit } from '../group/visits'
import { isHavenFor } from '../holding/holdings'
import { engage } from '../skirmish/engaging'
import { eventFromIn } from '../weather/sky'

const EVENT: Reason = { purpose: 'event', subject: '' }
const RATING: Reason = { purpose: 'rating', subject: '' }

export const rolledAt = (where: string, { purpose, subject }: Reason): Reason => ({
  purpose,
  subject: [where, subject].filter(Boolean).join(': '),
})

function worldDice({ dice, rows }: Context, { name, mapId, hex }: PlacedGroup): Thrower {
  const where = [name, labelOf(rows.get(maps, mapId), hex)].filter(Boolean).join(', ')
  return (key, expression, reason) => dice.world(key, expression, rolledAt(where, reason))
}

/** Rolls the event die where a group stands, unless the zone is safe or the group is excused. */
export function rollForEvent(
  context: Context,
  survey: Survey,
  group: PlacedGroup,
  occasion: 'encounter' | 'camp',
): { key: string; roll: EventRoll; happens: boolean } | undefined {
  const eventFrom = group.rollsEvents
    ? eventFromIn(context, survey, group.hex, nowOf(context))
    : null
  if (eventFrom === null || isHavenFor(context, group, group)) return undefined
  let key = nextVisit(context, occasion, group)
  // A retcon may have kept this visit's fight, on a route that no longer came here.
  while (context.rows.find(encounters, key)) key = nextVisit(context, occasion, group)
  const face = worldDice(context, group)(key, die(EVENT_DIE), EVENT).total
  return { key, roll: { face, eventFrom }, happens: face >= eventFrom }
}

/** Of a row's cells only the number is shown, since the others may be the GM's own notes. */
function titleOf({ text, cells }: Drawn): string {
  const count = cellFor(cells, 'count')
  return count && !text.includes(count) ? `${text} × ${count}` : text
}

/** Says what an event in a hex is: a roll on the zone's table, or else the row that is chosen. */
export function rollEvent(
  context: Context,
  { site, time, throwDice }: { site: Site | null; time: number; throwDice: Thrower },
  chosen?: EventRow,
) {
  const survey = site && new Survey(context, site.mapId)
  const zone = site && survey?.zoneAt(site.hex)
  const made: { ratingRoll: Roll | null } = { ratingRoll: null }
  const rating = () =>
    zone ? (made.ratingRoll ??= throwDice('rating', die(zone.maxRating), RATING)).total : null

  const terrainId = site ? survey?.terrainAt(site.hex)?.id : undefined
  const circumstances = { terrainId, hour: timeOfDay(time).hour, rating }
  const tableId = zone?.tableId ?? null
  const from = chosen?.tableId ?? tableId
  const drawn = from ? draw(context, from, { throwDice, circumstances }, chosen) : undefined
  const { kind = 'fight', rolls = [], onceRowIds = [], foes = [], cells = [] } = drawn ?? {}
  markRows(context, onceRowIds, true)
  const fields = {
    kind,
    title: drawn ? titleOf(drawn) : '',
    rating: kind === 'fight' ? (drawn?.rating ?? rating()) : null,
    tableId,
    spentRowIds: onceRowIds,
    foes,
  }
  // A die that was thrown for a row's conditions does not explain the row's own rating.
  const ratingRoll = drawn?.rating ? null : made.ratingRoll
  return { fields, dice: { rolls, ratingRoll, ...(cells.length > 0 && { cells }) } }
}

/** The encounter takes the event die's key as its id, so a replay finds the same one here. */
export function startRolledEncounter(context: Context, group: PlacedGroup, key: string): Stop {
  const throwWorld = worldDice(context, group)
  const throwDice: Thrower = (name, ...rest) => throwWorld(`${key}/${name}`, ...rest)
  const { fields, dice } = rollEvent(context, { site: group, time: nowOf(context), throwDice })
  return engage(context, group, { ...fields, id: key, proposed: true }, dice)
}
