import type { Value } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { encounterApi } from '@api/play/encounter'
import { PARTY_ID } from '@api/play/group'
import { editRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { encounters, groups, maps } from '@main/store/schema'
import { requireOnMap } from '@main/world/map/survey'
import { requireFoes, storedFoes } from '@main/world/table/listed-foes'
import { changeStore } from '../group/groups'
import { markFight } from '../room/aftermath'
import { overrule } from '../skirmish/overruling'
import { closeEncounter } from './closing'
import { accept, openEncounter, recordIn, type Encounter } from './opening'
import { propose, takeAgain } from './proposal'
import { reverseTakings } from './reversal'
import { viewEncounter } from './view'

const FILTERS = {
  open: { open: true },
  closed: { open: false },
  unrewarded: { outcome: 'won', isParty: true, kind: 'fight', xp: null },
  salvage: { salvage: 'waiting' },
} as const

/** Settles an auto-battle anew, and says whose hit points that has changed. */
function reprice(context: Context, encounter: Encounter): Value<'encounter.edit'> {
  const { autoBattle } = context.game
  if (!autoBattle) return { paid: 0, hp: [] }
  const before = autoBattle.hitPointsIn(context, encounter)
  const { paid } = autoBattle.settle(context, encounter)
  const hp = autoBattle
    .hitPointsIn(context, encounter)
    .map(({ name, hp: after }, index) => ({ name, before: before[index]?.hp ?? after, after }))
    .filter((change) => change.before !== change.after)
  return { paid, hp }
}

export const encounterHandlers: Handlers<typeof encounterApi> = {
  'encounter.list': (view, { which, limit }) =>
    view.rows
      .list(encounters, FILTERS[which], { newestFirst: true, limit })
      .map((encounter) => viewEncounter(view, encounter)),

  'encounter.get': (view, { id }) => viewEncounter(view, view.rows.get(encounters, id)),

  'encounter.wear': (view, { id }) =>
    view.game.encounters.wearOf(view, view.rows.get(encounters, id)),

  'encounter.create'(context, { groupId, ...given }) {
    const { kind = 'fight', title = '', rating = null, foes = [] } = given
    requireFoes(context, foes)
    const id = context.newId('encounter')
    context.about(title)
    openEncounter(context, context.rows.get(groups, groupId), { id, kind, title, rating, foes })
    return { id }
  },

  'encounter.recall'(context, { groupId, site, ...fields }) {
    const { rows } = context
    if (rows.find(encounters, fields.id)) refuse('encounterOpen')
    if (site) requireOnMap(rows.get(maps, site.mapId), [site.hex])
    context.about(fields.title)
    // The same retcon may have removed one of its foes, which must not cost the fight.
    const foes = storedFoes(context, fields.foes)
    openEncounter(context, { ...rows.get(groups, groupId), ...site }, { ...fields, foes })
  },

  'encounter.edit'(context, { id, changes }) {
    const before = context.rows.get(encounters, id)
    const { title, kind, rating } = { ...before, ...changes }
    if (!before.open && (kind !== before.kind || rating !== before.rating))
      refuse('encounterClosed')
    if (kind !== 'fight') context.game.autoBattle?.requireUnplayed(context, before)
    requireFoes(context, changes.foes)
    context.about(title)
    editRow(context, encounters, { id, changes })
    if (rating !== before.rating) {
      const change = { before: before.rating, after: rating }
      recordIn(context, before, { kind: 'rerated', title, rating: change })
    }

    return reprice(context, before)
  },

  'encounter.accept'(context, { id }) {
    context.about(context.rows.get(encounters, id).title)
    accept(context, id)
  },
  'encounter.reroll': (context, { id }) => propose(context, id),
  'encounter.replace': (context, { id, by }) => propose(context, id, by),

  'encounter.close': closeEncounter,

  'encounter.reopen'(context, { id }) {
    const encounter = context.rows.get(encounters, id)
    const { title, kind: encounterKind } = encounter
    if (encounter.open) refuse('encounterOpen')
    if (encounter.skirmish) return overrule(context, id)
    context.rows.get(groups, encounter.groupId)
    context.about(title)
    context.rows.update(encounters, id, { open: true, outcome: null })
    takeAgain(context, encounter)
    if (encounter.outcome === 'won' || encounter.outcome === 'resolved')
      markFight(context, encounter.roomId, false)
    if (encounter.outcome === 'cancelled') reverseTakings(context, id)
    context.game.autoBattle?.settle(context, encounter)
    recordIn(context, encounter, { kind: 'encounterReopened', title, encounterKind })
  },

  'encounter.salvage'(context, { id, takings }) {
    const { title, salvage, isParty } = context.rows.get(encounters, id)
    if (salvage !== 'waiting') refuse('noSalvage')
    context.about(title)
    context.rows.update(encounters, id, { salvage: 'taken' })
    changeStore(context, PARTY_ID, {
      store: 'treasury',
      cause: 'salvage',
      by: takings,
      reason: isParty ? title : '',
    })
  },
}
