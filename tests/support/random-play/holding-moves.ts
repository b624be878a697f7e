import { OWNERS } from '@api/play/holding'

/** The random GM's moves among holdings and their sieges. */
export function holdingMoves(state, { die, pick, idOf, newest }) {
  const { places, holdings, groups, sieges } = state
  const plain = places.filter(({ id }) => !holdings.some((holding) => holding.id === id))

  return {
    'holding.create': () => ({
      placeId: idOf(plain),
      walls: die(5),
      rations: die(200),
      income: die(90),
      harvest: die(40),
    }),
    'holding.edit': () => ({
      id: idOf(holdings),
      changes: pick([{ owner: pick(OWNERS) }, { walls: die(9) }]),
    }),
    'holding.remove': () => ({ id: newest(holdings) }),
    'holding.supply': () => ({ id: idOf(holdings), by: die(60) - 20 }),
    'holding.transfer': () => ({ id: newest(holdings), groupId: newest(groups), by: die(9) - 5 }),
    'holding.tell': () => ({ id: newest(holdings) }),
    'holding.besiege': () => ({
      id: newest(holdings),
      groupId: newest(groups),
      assaultEvery: pick([1, 2, null]),
    }),
    'holding.assault': () => ({ id: newest(holdings), groupId: newest(sieges) }),
    'holding.relieve': () => ({ id: newest(holdings), groupId: newest(groups) }),
    'holding.sortie': () => ({ id: newest(holdings) }),
    'holding.admit': () => ({ id: newest(holdings), groupId: newest(groups) }),
    'holding.liftSiege': () => ({ groupId: newest(sieges) }),
  }
}

function found(call) {
  const site = { mapId: call('map.list')[0].id, hex: { col: 1, row: 0 } }
  return { ...call('place.create', { ...site, name: 'Keep', renown: 'heardOf' }), site }
}

function raise(call, site, fields) {
  const { id } = call('group.create', { headcount: 20, strength: 4, rations: 20, ...fields })
  call('group.place', { id, ...site })
  return id
}

function hold(call) {
  const { id, site } = found(call)
  call('holding.create', { placeId: id, rations: 50, walls: 3, income: 30 })
  raise(call, site, { name: 'Guard', pay: 1 })
  return { id, site }
}

function threaten(call) {
  const { id, site } = hold(call)
  return { id, site, groupId: raise(call, site, { name: 'Horde', kind: 'enemy' }) }
}

function besiege(call) {
  const { site, ...order } = threaten(call)
  call('holding.besiege', order)
  raise(call, site, { name: 'Relief' })
}

export const HOLDING_LEAD_UPS = {
  'holding.create': found,
  'holding.edit': hold,
  'holding.remove': hold,
  'holding.supply': hold,
  'holding.transfer': hold,
  'holding.tell': hold,
  'holding.besiege': threaten,
  'holding.assault': besiege,
  'holding.relieve': besiege,
  'holding.sortie': besiege,
  'holding.admit': besiege,
  'holding.liftSiege': besiege,
}
