import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { PARTY_ID } from '@api/play/group'
import type { Context } from '@main/engine/context'
import { encounters, groups } from '@main/store/schema'
import { markRows } from '@main/world/table/shelf'
import { shareOut } from '@rules/crusade/skirmish'
import { changeStore, HOLDING } from '../group/groups'
import { changeHeads } from '../group/heads'
import { dropPrizes } from '../reward/prize'
import { markFight } from '../room/aftermath'
import { lootEntry } from '../reward/loot'
import { accept, recordIn, type Encounter } from './opening'
import { giveBack, leaveWaiting } from './proposal'
import { reverseTakings } from './reversal'
import { chargeTo } from './till'

/** The prep behind an encounter is played out, and its reward is given. */
function fulfil(context: Context, { roomId, preparedId, prize }: Encounter): void {
  markFight(context, roomId, true)
  if (!prize) return
  markRows(context, prize.onceRowIds, true)
  dropPrizes(context, roomId ? { roomId } : { preparedId })
}

function buryOurs(context: Context, { groupId, aid, title }: Encounter, losses: number): void {
  const ours = (aid?.squads ?? [{ id: groupId }]).flatMap(
    ({ id }) => context.rows.find(groups, id) ?? [],
  )
  const heads = ours.map(({ headcount }) => headcount)
  const shares = shareOut(losses, heads)
  ours.forEach((squad, index) => changeHeads(context, squad, -(shares[index] ?? 0), title))
}

export function closeEncounter(context: Context, input: ParsedInput<'encounter.close'>): void {
  const { rows } = context
  const { id, outcome } = input
  if (!rows.get(encounters, id).open) refuse('encounterClosed')
  if (outcome !== 'cancelled') accept(context, id)
  const encounter = rows.get(encounters, id)
  const { title, kind: encounterKind, groupId, forceId } = encounter
  context.about(title)
  context.assume('rating', encounter.rating)
  context.assume('paid for', context.game.autoBattle?.settle(context, encounter).won ?? false)
  rows.update(encounters, id, { open: false, outcome })
  recordIn(context, encounter, { kind: 'encounterClosed', title, encounterKind, outcome })
  if (outcome === 'cancelled') {
    reverseTakings(context, id)
    if (encounter.salvage === 'waiting') rows.update(encounters, id, { salvage: 'none' })
    return giveBack(context, encounter)
  }

  chargeTo(context, id)
  if (outcome === 'fled' || outcome === 'lost') leaveWaiting(context, encounter)
  else fulfil(context, encounter)
  buryOurs(context, encounter, input.losses)
  if (forceId && rows.find(groups, forceId)) {
    changeHeads(context, { id: forceId }, -input.forceLosses, '')
    if (input.routed) rows.update(groups, forceId, { ...HOLDING, mapId: null, hex: null })
  }
  context.game.encounters.reward(context, encounter, input)
  const { treasure: by, loot, salvage } = input
  changeStore(context, encounter.isParty ? groupId : PARTY_ID, {
    store: 'treasury',
    cause: 'reward',
    by,
    reason: encounter.isParty ? title : '',
  })
  if (loot.length > 0) recordIn(context, encounter, lootEntry(context, loot))
  if (salvage && encounter.salvage === 'none') rows.update(encounters, id, { salvage: 'waiting' })
}
