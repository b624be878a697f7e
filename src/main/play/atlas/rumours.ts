import type { ParsedInput } from '@api/base/endpoints'
import type { Spot } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import type { Rumour, rumourApi } from '@api/play/rumour'
import { record, siteKey } from '@main/base/chronicle/record'
import { createRow, editRow, removeRow } from '@main/base/editing'
import { addProse } from '@main/base/prose/handlers'
import type { Context, Handlers, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { groups, places, rumours } from '@main/store/schema'
import { isKnownPlace, spotOf } from '@main/world/map/survey'
import { isPlaced } from '../group/groups'
import { living, requireLiving } from './records'

const USUAL_RUMOUR: Omit<Rumour, 'id' | 'name'> = {
  truth: true,
  targetId: null,
  placeId: null,
  reveals: true,
  afoot: true,
  heardAt: null,
  heardInId: null,
  picture: null,
}

function requireNamed(view: View, { targetId, placeId }: Partial<Rumour>): void {
  requireLiving(view, targetId)
  if (placeId) view.rows.get(places, placeId)
}

export function createRumour(
  context: Context,
  { texts, ...fields }: ParsedInput<'rumour.create'>,
  subject?: string,
): Created {
  requireNamed(context, fields)
  const made = createRow(context, rumours, 'rumour', { ...USUAL_RUMOUR, ...fields }, subject)
  addProse(context.rows, made.id, texts)
  return made
}

/** A false rumour marks its place just the same, or the map would tell the true from the false. */
function markTarget(
  { rows }: Context,
  { reveals, targetId }: Rumour,
  mapId: string | null,
): Spot | null {
  const place = reveals && targetId && rows.find(places, targetId)
  if (!place || isKnownPlace(rows, place)) return null
  rows.update(places, place.id, { renown: 'heardOf' })
  const label = place.mapId === mapId ? spotOf(rows, mapId, place.hex).label : ''
  return { label, place: place.name }
}

export const rumourHandlers: Handlers<typeof rumourApi> = {
  'rumour.list': (view) =>
    view.rows.list(rumours).map((rumour) => ({
      ...rumour,
      targetId: living(view, rumour.targetId),
      placeId: living(view, rumour.placeId),
      heardInId: living(view, rumour.heardInId),
    })),

  'rumour.create': (context, fields) => createRumour(context, fields),

  'rumour.edit'(context, edit) {
    requireNamed(context, edit.changes)
    editRow(context, rumours, edit)
  },

  'rumour.hear'(context, { id, groupId }) {
    const { rows } = context
    const [rumour, group] = [rows.get(rumours, id), rows.get(groups, groupId)]
    context.about(rumour.name)
    if (rumour.heardAt !== null) refuse('rumourHeard')
    const here = isPlaced(group) ? rows.list(places, { mapId: group.mapId, hex: group.hex }) : []
    const heardIn =
      here.find((place) => place.id === rumour.placeId) ??
      here.find(({ renown }) => renown !== 'hidden')
    rows.update(rumours, id, {
      afoot: true,
      heardAt: nowOf(context),
      heardInId: heardIn?.id ?? null,
    })
    // The GM chose to tell it, so it is open even where a squad was the one to hear it.
    record(
      context,
      { kind: 'rumour', text: rumour.name, marked: markTarget(context, rumour, group.mapId) },
      group.kind === 'party' && isPlaced(group) ? { groupId, site: siteKey(context, group) } : {},
    )
  },

  'rumour.remove': (context, { id }) => void removeRow(context, rumours, id),
}
