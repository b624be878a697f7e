import type { EventRoll } from '@api/chronicle-entries'
import type { Stop } from '@api/clock'
import type { RollPurpose } from '@api/dice'
import { die } from '@rules/dice/expression'
import { labelOf } from '@rules/hex/grid'
import { EVENT_DIE, rowAt, totalWeight } from '@rules/travel/events'
import type { Context } from '../../campaign/context'
import { eventRows, visits } from '../../store/schema'
import { siteOf } from '../chronicle/record'
import type { PlacedGroup } from '../group/groups'
import type { Survey } from '../map/survey'
import { openEncounter } from './opening'

function rollerFor({ dice }: Context, survey: Survey, { name, hex }: PlacedGroup) {
  const subject = [name, labelOf(survey.map, hex)].filter(Boolean).join(', ')
  return (key: string, sides: number, purpose: RollPurpose) =>
    dice.world(key, die(sides), { purpose, subject }).total
}

type Occasion = 'encounter' | 'camp'
type Visitor = Pick<PlacedGroup, 'id' | 'mapId' | 'hex'>

const visitsId = (occasion: Occasion, group: Visitor) =>
  `${occasion}/${group.id}/${siteOf(group) ?? ''}`

/** The key of the event die that a group rolls on its nth time in a hex. */
export const eventKey = (occasion: Occasion, group: Visitor, visit: number): string =>
  `${visitsId(occasion, group)}/${visit}`

/** Rolls the event die where a group stands, unless the zone is safe or the group is excused. */
export function rollForEvent(
  context: Context,
  survey: Survey,
  group: PlacedGroup,
  occasion: Occasion,
): { key: string; roll: EventRoll; happens: boolean } | undefined {
  const eventFrom = group.rollsEvents ? survey.eventFromAt(group.hex) : null
  if (eventFrom === null) return undefined

  const id = visitsId(occasion, group)
  const count = (context.rows.find(visits, id)?.count ?? 0) + 1
  if (count === 1) context.rows.insert(visits, { id, groupId: group.id, count })
  else context.rows.update(visits, id, { count })

  const key = eventKey(occasion, group, count)
  const face = rollerFor(context, survey, group)(key, EVENT_DIE, 'event')
  return { key, roll: { face, eventFrom }, happens: face >= eventFrom }
}

/** The encounter takes the event die's key as its id, so a replay finds the same one here. */
export function startRolledEncounter(
  context: Context,
  survey: Survey,
  group: PlacedGroup,
  key: string,
): Stop {
  const roll = rollerFor(context, survey, group)
  const zone = survey.zoneAt(group.hex)
  const table = zone?.tableId ? context.rows.list(eventRows, { tableId: zone.tableId }) : []
  const sides = totalWeight(table)
  const tableRoll = sides > 0 ? { sides, face: roll(`${key}/table`, sides, 'table') } : null
  const { kind = 'fight', text: title = '' } = (tableRoll && rowAt(table, tableRoll.face)) ?? {}
  const ratingDie = kind === 'fight' && zone ? zone.maxRating : null
  const rating = ratingDie && roll(`${key}/rating`, ratingDie, 'rating')

  openEncounter(context, group, { id: key, kind, title, rating }, { ratingDie, tableRoll })
  return { reason: 'encounter', groupId: group.id, encounterId: key }
}
