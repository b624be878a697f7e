import { DEGREES } from '@rules/degrees'

/** The random GM's moves with what squads do by themselves. */
export function squadMoves({ encounters, reports }, { die, pick, idOf }) {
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

export const SQUAD_LEAD_UPS = {
  'skirmish.fight': ambush,
  'skirmish.avoid': ambush,
  'skirmish.join': ambush,
  'skirmish.overrule': (call) => call('skirmish.fight', { id: ambush(call) }),
}
