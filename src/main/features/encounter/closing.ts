import { refuse } from '@api/errors'
import { PARTY_ID } from '@api/group'
import type { ParsedInput } from '@api/index'
import { wearsOut, type Item } from '@rules/gekokujo/item'
import type { Context, View } from '../../campaign/context'
import { combatants, encounters, fights, groups, heroes } from '../../store/schema'
import { settle } from '../auto-battle/settle'
import { gameOf } from '../games'
import { changeStore, HOLDING, takeLosses } from '../group/groups'
import { loadHero } from '../hero/heroes'
import { addItem, harmItem } from '../item/items'
import { award } from '../xp/ledger'
import { accept, recordIn, type Encounter } from './opening'
import { giveBack } from './proposal'

/** Those on the board, if it came to that. */
function fighterIds({ rows }: View, { id: fightId, terms }: Encounter): string[] {
  if (!rows.find(fights, fightId))
    return Object.keys(terms.fighters).filter((id) => rows.find(heroes, id))
  return rows
    .list(combatants, { fightId })
    .flatMap(({ heroId, fate }) => (heroId && fate !== 'dead' ? heroId : []))
}

/** The low-quality gear that this fight wears out. */
export function wearOf(view: View, encounter: Encounter): (Item & { hero: string })[] {
  if (encounter.kind !== 'fight') return []
  return fighterIds(view, encounter).flatMap((id) => {
    const { name: hero, items } = loadHero(view, id)
    return items.filter(wearsOut).map((item) => ({ ...item, hero }))
  })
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
  rows.update(encounters, id, { open: false, outcome })
  context.assume('paid for', settle(context, id).won)
  recordIn(context, encounter, { kind: 'encounterClosed', title, encounterKind, outcome })
  if (outcome === 'cancelled') return giveBack(context, encounter)

  if (rows.find(fights, id)) gameOf(context).fights.end(context, id)
  takeLosses(context, groupId, input.losses, title)
  if (forceId && rows.find(groups, forceId)) {
    takeLosses(context, forceId, input.forceLosses, '')
    if (input.routed) rows.update(groups, forceId, { ...HOLDING, mapId: null, hex: null })
  }
  for (const item of wearOf(context, encounter)) {
    if (!input.sparedItemIds.includes(item.id)) harmItem(context, item.id, title)
  }
  reward(context, encounter, input)
}

function reward(
  context: Context,
  encounter: Encounter,
  { xp, treasure, loot, salvage }: ParsedInput<'encounter.close'>,
): void {
  const { id, groupId, isParty, title } = encounter
  const heroIds = fighterIds(context, encounter)
  if (xp > 0 && heroIds.length > 0) {
    award(context, { heroIds, each: xp, reason: title, encounterIds: [id] })
  }
  changeStore(context, isParty ? groupId : PARTY_ID, {
    store: 'treasury',
    by: treasure,
    reason: title,
  })
  for (const name of loot) addItem(context, { heroId: null, name })
  if (loot.length > 0) recordIn(context, encounter, { kind: 'loot', items: loot })
  if (salvage) context.rows.update(encounters, id, { salvage: 'waiting' })
}
