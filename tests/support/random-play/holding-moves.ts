import { OWNERS } from '@api/play/holding'

/** The random GM's moves among holdings and their sieges. */
export function holdingMoves(state, { die, pick, idOf, newest }) {
  const { places, holdings, groups } = state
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
  }
}

function found(call) {
  const [mapId, hex] = [call('map.list')[0].id, { col: 0, row: 0 }]
  return { ...call('place.create', { mapId, hex, name: 'Keep' }), mapId, hex }
}

function hold(call) {
  const { id, ...site } = found(call)
  call('holding.create', { placeId: id, rations: 50, walls: 3 })
  const guard = call('group.create', { name: 'Guard', headcount: 20, strength: 4, rations: 20 })
  call('group.place', { id: guard.id, ...site })
}

export const HOLDING_LEAD_UPS = {
  'holding.create': found,
  'holding.edit': hold,
  'holding.remove': hold,
  'holding.supply': hold,
  'holding.transfer': hold,
}
