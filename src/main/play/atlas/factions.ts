import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import type { factionApi } from '@api/play/faction'
import { createRow, editRow, removeRow } from '@main/base/editing'
import { addProse } from '@main/base/prose/handlers'
import type { Context, Handlers } from '@main/engine/context'
import { removeWhere } from '@main/store/rows'
import { factions, groups, planSteps } from '@main/store/schema'
import { planHandlers } from './plans'

const USUAL_FACTION = { aim: '', forceIds: [], known: false, picture: null }

/** A force serves one faction, so it leaves any that it had. */
function enlist({ rows }: Context, forceIds: string[] = []): void {
  if (forceIds.length === 0) return
  if (forceIds.some((id) => rows.get(groups, id).kind === 'party')) refuse('partyInFaction')
  for (const { id, forceIds: own } of rows.list(factions)) {
    const left = own.filter((each) => !forceIds.includes(each))
    if (left.length < own.length) rows.update(factions, id, { forceIds: left })
  }
}

export function createFaction(
  context: Context,
  { texts, ...fields }: ParsedInput<'faction.create'>,
  subject?: string,
): Created {
  enlist(context, fields.forceIds)
  const made = createRow(context, factions, 'faction', { ...USUAL_FACTION, ...fields }, subject)
  addProse(context.rows, made.id, texts)
  return made
}

export const factionHandlers: Handlers<typeof factionApi> = {
  ...planHandlers,
  'faction.list': ({ rows }) =>
    rows.list(factions).map((faction) => ({
      ...faction,
      forceIds: [...new Set(faction.forceIds)].filter((id) => rows.find(groups, id)),
    })),
  'faction.create': (context, fields) => createFaction(context, fields),
  'faction.edit'(context, edit) {
    enlist(context, edit.changes.forceIds)
    editRow(context, factions, edit)
  },
  'faction.remove'(context, { id }) {
    removeRow(context, factions, id)
    removeWhere(context.rows, planSteps, { factionId: id })
  },
}
