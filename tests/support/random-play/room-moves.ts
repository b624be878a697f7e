const trap = { name: 'Pit', check: { skill: 'Perception', difficulty: 3 }, damage: '1d3' }
const reward = { xp: 3, coins: '1d6*10', items: ['Bell'] }

/** The random GM's moves with sites. Most rooms are made where the party stands. */
export function roomMoves({ places, rooms, ways, groups, heroes }, { die, pick, idOf, name }) {
  const party = groups.find(({ id }) => id === 'party')
  const near = places.filter(({ hex }) => JSON.stringify(hex) === JSON.stringify(party.hex))
  const here = rooms.filter(({ placeId }) => near.some(({ id }) => id === placeId))
  const content = () =>
    pick([{ rating: die(3), reward }, { trap }, { reward, minutes: die(300) }, { text: name() }])

  return {
    'room.create': () => ({
      placeId: idOf(near.length > 0 ? near : places),
      name: name(),
      ...content(),
    }),
    'room.edit': () => ({ id: idOf(rooms), changes: content() }),
    'room.remove': () => ({ id: idOf(rooms) }),
    'room.join'() {
      const from = pick(here)
      const isJoined = ({ id }) => ways.some((way) => way.fromId === id || way.toId === id)
      const others = here.filter((room) => room !== from && room.placeId === from.placeId)
      const to = others.find((room) => !isJoined(room)) ?? pick(others)
      return { fromId: from?.id ?? 'none', toId: to?.id ?? 'none', check: pick([null, trap.check]) }
    },
    'room.editWay': () => ({ id: idOf(ways), changes: { check: pick([null, trap.check]) } }),
    'room.removeWay': () => ({ id: idOf(ways) }),
    'room.findWay': () => ({ id: idOf(ways.filter((way) => way.hiddenBy && !way.found)) }),
    'room.enter': () => ({ id: idOf(here), anyhow: true }),
    'room.retreat': () => ({}),
    'room.springTrap': () => ({
      id: idOf(here.filter((room) => room.trap && !room.disarmed)),
      heroIds: heroes
        .filter(({ groupId, status }) => groupId === 'party' && status === 'active')
        .slice(0, die(3) - 1)
        .map(({ id }) => id),
    }),
    'room.takeReward': () => ({
      id: idOf(here.filter((room) => room.seen && room.reward.xp && !room.rewarded)),
    }),
  }
}

/** Digs a cellar under the party, with a hidden way to a trap, and takes the party into it. */
function digCellar(call) {
  for (const { id } of call('encounter.list')) call('encounter.close', { id, outcome: 'cancelled' })
  call('camp.break', { groupId: 'party' })
  const { mapId, hex } = call('group.list').find(({ id }) => id === 'party')
  const placeId = call('place.create', { name: 'Cellar', mapId, hex })?.id
  const fromId = call('room.create', { placeId, name: 'Stairs', minutes: 0, reward })?.id
  const toId = call('room.create', { placeId, name: 'Vault', trap })?.id
  call('room.create', { placeId, name: 'Well' })
  call('room.join', { fromId, toId, check: trap.check })
  call('room.enter', { id: fromId })
}

export const ROOM_LEAD_UPS = Object.fromEntries(
  ['join', 'editWay', 'removeWay', 'findWay', 'enter', 'retreat', 'springTrap', 'takeReward'].map(
    (name) => [`room.${name}`, digCellar],
  ),
)
