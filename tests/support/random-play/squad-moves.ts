import { DEGREES } from '@rules/degrees'

/** The random GM's moves with what squads do by themselves. */
export function squadMoves({ encounters, reports, groups, holdings }, { die, pick, idOf }) {
  const squads = groups.filter(({ kind }) => kind === 'squad')
  const busy = squads.filter(({ queue }) => queue.length > 0)
  const supply = () => ({ kind: 'supply', holdingId: idOf(holdings), targetId: 'party', load: 9 })
  const open = encounters.filter((each) => each.open)
  const asking = open.filter(({ isParty }) => !isParty)
  return {
    'skirmish.fight': () => ({
      id: idOf(asking),
      ...pick([{}, {}, { degree: pick(DEGREES) }, { losses: die(3) }]),
    }),
    'skirmish.avoid': () => ({ id: idOf(asking) }),
    'skirmish.join': () => ({ id: idOf(open) }),
    'skirmish.overrule': () => ({ id: idOf(encounters.filter(({ skirmish }) => skirmish)) }),
    'squad.queue': () => ({
      groupId: idOf(squads),
      ...pick([
        { to: pick(groups.filter(({ hex }) => hex))?.hex },
        { task: { kind: 'return' } },
        { task: supply() },
      ]),
    }),
    'squad.unqueue': () => ({ groupId: idOf(busy), index: 0 }),
    'squad.reorder': () => ({ groupId: idOf(busy), index: 0, toIndex: 1 }),
    'squad.recruit': () => ({
      id: squads.findLast(({ muster }) => muster)?.id ?? 'none',
      heads: 1,
    }),
    'report.tell': () => ({ ids: [idOf(reports)] }),
  }
}

/** Clears the table, and sets a squad down beside the party with a fight on its hands. */
function ambush(call) {
  for (const { id } of call('encounter.list')) call('encounter.close', { id, outcome: 'cancelled' })
  const { mapId, hex } = call('group.list').find(({ id }) => id === 'party')
  const groupId = call('group.create', { name: 'Pickets', headcount: 30, strength: 4 })?.id
  call('group.place', { id: groupId, mapId, hex })
  return call('encounter.create', { groupId, title: 'Ambush', rating: 5 })?.id
}

/** A squad that has lost men, in a holding of ours, with work to do and more to follow. */
function garrison(call) {
  const { mapId, hex } = call('group.list').find(({ id }) => id === 'party')
  const placeId = call('place.create', { name: 'Depot', mapId, hex })?.id
  call('holding.create', { placeId, owner: 'ours', rations: 50 })
  const groupId = call('group.create', { name: 'Levy', headcount: 9, strength: 2 })?.id
  call('group.place', { id: groupId, mapId, hex })
  call('group.lose', { id: groupId, losses: 3 })
  call('group.supply', { id: 'party', store: 'treasury', by: 100 })
  for (const minutes of [60, 90, 120])
    call('squad.queue', { groupId, task: { kind: 'salvage', minutes }, to: hex })
}

export const SQUAD_LEAD_UPS = {
  'squad.queue': garrison,
  'squad.unqueue': garrison,
  'squad.reorder': garrison,
  'squad.recruit': garrison,
  'skirmish.fight': ambush,
  'skirmish.avoid': ambush,
  'skirmish.join': ambush,
  'skirmish.overrule': (call) => call('skirmish.fight', { id: ambush(call) }),
}
