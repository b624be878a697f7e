import type { Named } from '@api/base/fields'
import type { BearerKind } from '@api/play/effect'
import type { Outcome } from '@api/play/encounter'
import type { Difference } from '@api/story/history'
import type { Formatters } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { rowOf } from '@main/store/columns-to-row'
import { notes } from '@main/store/schema'
import type { Hex } from '@rules/hex/grid'
import { labelOf, type NumberedGrid } from '@rules/hex/labels'
import { groupName, partName, terrainName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import { FIELD_NAMES, RETCON_PHRASES, VALUE_NAMES } from '@wording/story/retcon'
import { encounterName } from '@wording/world/event'
import type { Divergence } from '../divergence'
import type * as atlas from '@main/store/schema/atlas'
import type * as chronicle from '@main/store/schema/chronicle'
import type * as days from '@main/store/schema/days'
import type * as disclosures from '@main/store/schema/disclosures'
import type * as effects from '@main/store/schema/effects'
import type * as fights from '@main/store/schema/fights'
import type * as heroes from '@main/store/schema/heroes'
import type * as holdings from '@main/store/schema/holdings'
import type * as library from '@main/store/schema/library'
import type * as money from '@main/store/schema/money'
import type * as rooms from '@main/store/schema/rooms'
import type * as world from '@main/store/schema/world'

type Tables = typeof world &
  typeof atlas &
  typeof holdings &
  typeof heroes &
  typeof fights &
  typeof effects &
  typeof days &
  typeof rooms &
  typeof library &
  typeof money &
  typeof disclosures &
  typeof chronicle
export type TableName = Tables[keyof Tables]['_']['name']
export type AnyRow = Record<string, unknown> & { id: string }

/** The table in which a field's id is found. */
const REFERS_TO: Record<string, TableName | undefined> = {
  heroId: 'heroes',
  groupId: 'groups',
  skillId: 'skills',
  itemId: 'items',
  tableId: 'event_tables',
  encounterId: 'encounters',
  fightId: 'encounters',
  mapId: 'maps',
  linkId: 'places',
  roomId: 'rooms',
  placeId: 'places',
  holdingId: 'places',
  heardInId: 'places',
  factionId: 'factions',
  sessionId: 'sessions',
}
const BEARERS: Record<BearerKind, TableName> = {
  hero: 'heroes',
  token: 'combatants',
  item: 'items',
  group: 'groups',
}
const OWNERS = ['heroId', 'skillId', 'itemId', 'fightId', 'groupId', 'tableId']
const MOMENTS = [
  'at',
  'now',
  'endsAt',
  'dueAt',
  'heardAt',
  'besiegedAt',
  'assaultAt',
  'lastRestBegan',
]
const DURATIONS = ['progress', 'marched', 'every', 'term']
const BOOKKEEPING =
  /^(groups\.(progress|marched|lastRestBegan)|(xp_entries|reports|encounters)\.at)$/

/** Says in the GM's words what a row is, on either line of a rebase. */
export class RowWords {
  private readonly say

  constructor(
    private readonly store: Store,
    private readonly formatters: Formatters,
    private readonly divergence: Divergence,
  ) {
    this.say = formatters.translator.using(RETCON_PHRASES)
  }

  nameOf(table: TableName, row: AnyRow): string {
    const { translator } = this.formatters
    const named = row as AnyRow & Named
    if (table === 'groups') return groupName(translator, named)
    if (table === 'terrains') return terrainName(translator, named)
    if (table === 'craft_parts') return partName(translator, named)
    if (row.inNote) return this.store.rows.find(notes, row.id)?.title ?? ''
    if (table === 'fights') return this.nameById('encounters', row.id)
    if (table === 'known_zones') return this.nameById('zones', row.id)
    if (table === 'sightings') return this.nameById('groups', row.id)
    if (table === 'holdings') return this.nameById('places', row.id)
    if (table === 'sieges') return this.nameById('groups', row.id)
    if (table === 'delves') return this.nameById('groups', row.id)
    if (table === 'weather_days') return this.formatters.dates.day(Number(row.at))
    if (table === 'tool_places') return this.nameById('places', row.id)
    if (table === 'shop_offers') return this.nameById('wares', String(row.wareId))
    if (table === 'ways')
      return [row.fromId, row.toId].map((id) => this.nameById('rooms', String(id))).join(' — ')
    if (table === 'encounters')
      return encounterName(translator, String(row.title), row.kind as 'fight')
    const { details, work } = row as { details?: Named; work?: { subject: string } }
    const name = row.name ?? row.text ?? row.what ?? details?.name ?? work?.subject
    return typeof name === 'string' ? name : ''
  }

  nameById(table: TableName, id: string): string {
    const row = this.find(table, id)
    return row ? this.nameOf(table, row) : ''
  }

  /** Its name, after that of whoever has it. */
  subjectOf(table: TableName, row: AnyRow): string {
    const field =
      table === 'heroes' || table === 'zones' ? undefined : OWNERS.find((each) => row[each])
    const owner = table === 'effects' ? this.bearerOf(row) : field && this.valueOf(field, row)
    const parts = new Set([owner, this.nameOf(table, row)].filter(Boolean))
    return [...parts].join(' · ') || this.say(`table.${table}`)
  }

  /** How a row stands that only one of the lines has. */
  stateOf(table: TableName, row: AnyRow): string {
    const { translator } = this.formatters
    const where = row.hex && row.mapId ? this.valueOf('hex', row) : undefined
    if (table === 'items') return `× ${translator.number(Number(row.quantity))}`
    if (table !== 'encounters') return where ?? ''
    const state = row.open
      ? this.say('holds')
      : translator.word(`outcome.${row.outcome as Outcome}`)
    return [where, state].filter(Boolean).join(', ')
  }

  /** `undefined` for a field that has no name of its own. */
  changeOf(
    table: TableName,
    field: string,
    before: AnyRow,
    after: AnyRow,
  ): Omit<Difference, 'subject'> | undefined {
    const name = FIELD_NAMES[`${table}.${field}`] ?? FIELD_NAMES[field]
    if (!name) return undefined
    const what = this.formatters.translator.say(name)
    const [was, now] = [this.valueOf(field, before, 'old'), this.valueOf(field, after)]
    const isWorded = was !== undefined && now !== undefined && was !== now
    if (!isWorded) return this.unworded(what)
    return {
      what,
      was,
      now,
      ...(BOOKKEEPING.test(`${table}.${field}`) && { minor: true as const }),
    }
  }

  unworded(what: string): Omit<Difference, 'subject'> {
    return { what, was: this.say('differs'), now: this.say('differs'), minor: true }
  }

  private bearerOf({ bearerKind, bearerId }: AnyRow): string {
    return this.nameById(BEARERS[bearerKind as BearerKind], String(bearerId))
  }

  private valueOf(field: string, row: AnyRow, line: 'old' | 'new' = 'new'): string | undefined {
    const [{ translator, dates }, value, table] = [this.formatters, row[field], REFERS_TO[field]]
    if (value === null) return ''
    if (typeof value === 'boolean') return this.say(value ? 'yes' : 'no')
    if (typeof value === 'number') {
      if (MOMENTS.includes(field)) return dates.moment(value)
      return DURATIONS.includes(field) ? translator.duration(value) : translator.number(value)
    }
    if (typeof value === 'string') {
      const words: Partial<Phrasebook> = { ...translator.vocabulary.words, ...VALUE_NAMES }
      const word = words[`${field}.${value}`]
      if (table) return this.nameById(table, value)
      return word
        ? translator.say(word)
        : /^(name|title|text|what|player|role|aim|goal)$/.test(field)
          ? value
          : undefined
    }
    const hex = field === 'route' ? (value as Hex[]).at(-1) : (value as Hex)
    const map = /^(hex|route)$/.test(field) && this.find('maps', String(row.mapId), line)
    if (!map) return undefined
    return hex ? labelOf(map as AnyRow & NumberedGrid, hex) : ''
  }

  private find(table: TableName, id: string, line: 'old' | 'new' = 'new'): AnyRow | undefined {
    const pair = this.divergence.pairOf(table, id)
    const columns = pair?.[line] ?? this.store.images.columnsOf(table, id) ?? pair?.old
    return columns ? rowOf(table, columns) : undefined
  }
}
