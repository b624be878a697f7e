import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { siteOf } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { encounters, eventRows, maps, prepared } from '@main/store/schema'
import { announce, type Encounter, type EventDice } from './opening'
import { rollEvent, type Thrower } from './random'

/** A dismissed event uses up neither its once-only rows nor what was prepared for it. */
export function giveBack({ rows }: Context, { id, spentRowIds, preparedId }: Encounter): void {
  for (const rowId of spentRowIds) {
    if (rows.find(eventRows, rowId)) rows.update(eventRows, rowId, { used: false })
  }
  const source = preparedId ? rows.find(prepared, preparedId) : undefined
  // Its date has passed, and would bring it back at once.
  if (source) rows.update(prepared, source.id, { used: false, at: source.hex ? source.at : null })
  rows.update(encounters, id, { spentRowIds: [], preparedId: null })
}

/** Puts another event in the place of a proposed one: one that the GM names, or a new roll. */
export function propose(context: Context, id: string, by?: ParsedInput<'encounter.replace'>['by']) {
  const { rows } = context
  const encounter = rows.get(encounters, id)
  if (!encounter.open) refuse('encounterClosed')
  if (!encounter.proposed) refuse('notProposed')
  context.about(encounter.title)
  giveBack(context, encounter)

  function settleOn(fields: Partial<Encounter>, dice?: EventDice): void {
    rows.update(encounters, id, { ...fields, forceId: null })
    announce(context, rows.get(encounters, id), dice)
  }

  if (by && 'preparedId' in by) {
    const { name: title, kind, rating, foes } = rows.get(prepared, by.preparedId)
    rows.update(prepared, by.preparedId, { used: true })
    return settleOn({ title, kind, rating, foes, preparedId: by.preparedId })
  }
  const subject = encounter.spot?.label ?? ''
  const throwDice: Thrower = (name, dice, purpose) =>
    context.dice.own(name, dice, { purpose, subject })
  const site = rows.find(maps, encounter.mapId ?? '') ? siteOf(encounter) : null
  const row = by && rows.get(eventRows, by.rowId)
  const { fields, dice } = rollEvent(
    context,
    { site, time: encounter.at, throwDice },
    row && ((drawing) => drawing.fromRow(row)),
  )
  settleOn(fields, dice)
}
