import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { siteOf } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { encounters, eventRows, maps, prepared } from '@main/store/schema'
import type { Thrower } from '@main/world/table/draw'
import { isEmptyTable, markRows } from '@main/world/table/shelf'
import { prizeFor } from '../reward/prize'
import { announce, type Encounter, type EventDice } from './opening'
import { rolledAt, rollEvent } from './random'

const UNPREPARED = { spentRowIds: [], preparedId: null, prize: null }

/** A dismissed event uses up neither its once-only rows nor what was prepared for it. */
export function giveBack(context: Context, encounter: Encounter): void {
  const { rows } = context
  const isDrawnAgain = (rowId: string) =>
    rows
      .list(encounters)
      .filter(({ id, outcome }) => id !== encounter.id && outcome !== 'cancelled')
      .some(({ spentRowIds }) => spentRowIds.includes(rowId))
  markRows(
    context,
    encounter.spentRowIds.filter((rowId) => !isDrawnAgain(rowId)),
    false,
  )
  leaveWaiting(context, encounter)
}

/** What was prepared is played once the party has dealt with it, and not when it got away. */
export function leaveWaiting(context: Context, { id, preparedId }: Encounter): void {
  const { rows } = context
  const source = preparedId ? rows.find(prepared, preparedId) : undefined
  if (!source) return
  const others = rows.list(encounters, { preparedId }).filter((other) => other.id !== id)
  if (others.some(({ outcome }) => !outcome || outcome === 'won' || outcome === 'resolved')) return
  // A date that has passed would bring it back at once.
  const at = source.at !== null && source.at > nowOf(context) ? source.at : null
  rows.update(prepared, source.id, { used: false, at })
}

/** An encounter that is reopened uses up again whatever its ending gave back. */
export function takeAgain(context: Context, { spentRowIds, preparedId }: Encounter): void {
  const { rows } = context
  markRows(context, spentRowIds, true)
  if (preparedId && rows.find(prepared, preparedId))
    rows.update(prepared, preparedId, { used: true })
}

/** Puts another event in the place of a proposed one: one that the GM names, or a new roll. */
export function propose(context: Context, id: string, by?: ParsedInput<'encounter.replace'>['by']) {
  const { rows } = context
  const encounter = rows.get(encounters, id)
  if (!encounter.open) refuse('encounterClosed')
  if (!encounter.proposed) refuse('notProposed')
  context.about(encounter.title)
  // A reroll throws the die that the editor shows, which lacks the once-only row that came up.
  const { tableId } = encounter
  const hasOthers = !by && tableId && !isEmptyTable(context, tableId)
  if (!hasOthers) giveBack(context, encounter)

  function settleOn(fields: Partial<Encounter>, dice?: EventDice): void {
    rows.update(encounters, id, { ...UNPREPARED, ...fields, forceId: null, aid: null })
    announce(context, rows.get(encounters, id), dice)
  }

  if (by && 'preparedId' in by) {
    const { name: title, kind, rating, foes, reward } = rows.get(prepared, by.preparedId)
    const prize = prizeFor(context, id, { name: title, reward }, 'own')
    rows.update(prepared, by.preparedId, { used: true })
    return settleOn({ title, kind, rating, foes, prize, preparedId: by.preparedId })
  }
  const throwDice: Thrower = (name, dice, reason) =>
    context.dice.own(name, dice, rolledAt(encounter.spot?.label ?? '', reason))
  const site = rows.find(maps, encounter.mapId ?? '') ? siteOf(encounter) : null
  const row = by && rows.get(eventRows, by.rowId)
  const { fields, dice } = rollEvent(context, { site, time: encounter.at, throwDice }, row)
  if (hasOthers) giveBack(context, encounter)
  settleOn(fields, dice)
}
