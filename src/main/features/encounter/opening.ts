import type { Entry } from '@api/chronicle-entries'
import type { Context } from '../../campaign/context'
import type { Row } from '../../store/rows'
import { encounters, groups } from '../../store/schema'
import { termsFor } from '../auto-battle/terms'
import { nowOf } from '../campaign/current'
import { record, siteOf } from '../chronicle/record'
import { isPlaced, named, recordFor, type Group } from '../group/groups'
import { spotOf, Survey } from '../map/survey'

export type Encounter = Row<typeof encounters>

type Dice = Pick<Entry<'encounter'>, 'ratingDie' | 'tableRoll'>

/** The encounter holds its group. The party then waits for the GM's word; a squad rides on. */
export function openEncounter(
  context: Context,
  group: Group,
  fields: Pick<Encounter, 'id' | 'kind' | 'title' | 'rating'>,
  dice: Dice = { ratingDie: null, tableRoll: null },
): void {
  const { rows } = context
  const isParty = group.kind === 'party'
  const here = isPlaced(group) ? group : undefined
  rows.insert(encounters, {
    ...fields,
    groupId: group.id,
    groupName: group.name,
    isParty,
    at: nowOf(context),
    mapId: group.mapId,
    hex: group.hex,
    spot: here ? spotOf(rows, here.mapId, here.hex) : null,
    zone: (here && new Survey(context, here.mapId).zoneAt(here.hex)?.name) ?? null,
    open: true,
    outcome: null,
    xp: null,
    salvage: 'none',
    terms: termsFor(context, group.id),
    charged: {},
  })
  if (isParty) rows.update(groups, group.id, { halted: true })
  const { kind: encounterKind, title, rating } = fields
  const entry = { group: named(group), title, encounterKind, rating, ...dice }
  recordFor(context, group, { kind: 'encounter', ...entry })
}

export function recordIn(context: Context, encounter: Encounter, entry: Entry, heroId?: string) {
  const { groupId, isParty } = encounter
  record(context, entry, {
    groupId,
    heroId: heroId ?? null,
    site: siteOf(encounter),
    secret: !isParty,
  })
}
