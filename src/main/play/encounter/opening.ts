import type { Entry } from '@api/base/entries'
import type { Stop } from '@api/play/clock'
import { record, siteKey, siteOf, type Tags } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { encounters, groups } from '@main/store/schema'
import { spotOf, Survey } from '@main/world/map/survey'
import { sum } from '@rules/arithmetic'
import { isPlaced, named, type Group } from '../group/groups'

export type Encounter = Row<typeof encounters>

/** The dice that brought an event, and the further columns of its row. */
export type EventDice = Pick<Entry<'proposed'>, 'rolls' | 'ratingRoll' | 'cells'>

export type Opening = Pick<Encounter, 'id' | 'kind' | 'title' | 'rating'> &
  Partial<
    Pick<
      Encounter,
      | 'proposed'
      | 'tableId'
      | 'spentRowIds'
      | 'preparedId'
      | 'forceId'
      | 'foes'
      | 'roomId'
      | 'prize'
    >
  >

const BY_HAND = {
  proposed: false,
  tableId: null,
  spentRowIds: [],
  preparedId: null,
  roomId: null,
  prize: null,
  forceId: null,
  aid: null,
  skirmish: null,
  foes: [],
}
const NO_DICE: EventDice = { rolls: [], ratingRoll: null }

/** The encounter holds its group. The party then waits for the GM's word; a squad rides on. */
export function openEncounter(
  context: Context,
  group: Group,
  fields: Opening,
  dice = NO_DICE,
): Stop {
  const { rows } = context
  const isParty = group.kind === 'party'
  const here = isPlaced(group) ? group : undefined
  const encounter: Encounter = {
    ...BY_HAND,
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
    terms: context.game.autoBattle?.termsFor(context, group.id) ?? null,
    charged: {},
  }
  rows.insert(encounters, encounter)
  if (isParty) rows.update(groups, group.id, { halted: true })
  announce(context, encounter, dice)
  return { reason: 'encounter', groupId: group.id, encounterId: encounter.id }
}

export function announce(context: Context, encounter: Encounter, dice = NO_DICE): void {
  const { groupId: id, groupName: name, title, kind: encounterKind, rating, at } = encounter
  const happening = { group: { id, name }, title, encounterKind, rating }
  const entry: Entry = encounter.proposed
    ? { kind: 'proposed', ...happening, ...dice }
    : { kind: 'encounter', ...happening }
  recordIn(context, encounter, entry, { at })
  if (!encounter.proposed) recordAid(context, encounter)
}

export function recordAid(context: Context, encounter: Encounter): void {
  if (!encounter.aid) return
  const { squads, walls } = encounter.aid
  const strength = sum(squads.map((squad) => squad.strength))
  recordIn(context, encounter, { kind: 'aided', squads: squads.map(named), strength, walls })
}

/** Makes a proposed event a part of the story. Playing it says as much as accepting it. */
export function accept(context: Context, id: string): void {
  const encounter = context.rows.get(encounters, id)
  if (!encounter.proposed) return
  context.rows.update(encounters, id, { proposed: false })
  announce(context, { ...encounter, proposed: false })
}

export function recordIn(context: Context, encounter: Encounter, entry: Entry, tags: Tags = {}) {
  const [{ groupId, isParty, proposed }, site] = [encounter, siteOf(encounter)]
  const secret = !isParty || proposed
  record(context, entry, {
    groupId,
    encounterId: encounter.id,
    site: site && siteKey(context, site),
    secret,
    ...tags,
  })
}
