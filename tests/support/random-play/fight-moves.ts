/** The random GM's moves with the bestiary and on any game's battlefield. */
export function fightMoves(state, { die, pick, idOf, newest, name, rename }) {
  const { fights, encounters, combatants, areas, foes, heroes } = state
  const open = encounters.filter((each) => each.open)
  const fightId = idOf(fights.filter(({ id }) => open.some((each) => each.id === id)))
  const [cast, ground] = [combatants, areas].map((all) =>
    all.filter((each) => each.fightId === fightId),
  )
  const hex = () => ({ col: 3 + die(6), row: 2 + die(6) })
  const moves = {
    'foe.create': () => ({ name: name(), rating: die(5) }),
    'foe.edit': () => rename(foes),
    'foe.remove': () => ({ id: newest(foes) }),
    'fight.start': () => pick([{ title: name() }, { encounterId: idOf(open) }]),
    'fight.edit': () => ({ id: fightId, changes: { cols: 16 + die(6) } }),
    'area.create': () => ({ fightId, name: name(), cost: die(3) }),
    'area.edit': () => rename(ground),
    'area.paint': () => ({ id: idOf(ground), hexes: [hex(), hex()] }),
    'area.remove': () => ({ id: newest(ground) }),
    'combatant.add': () => ({
      fightId,
      who: pick([{ foeId: idOf(foes), count: 2 }, { foeId: idOf(foes) }, { heroId: idOf(heroes) }]),
    }),
    'combatant.edit': () => ({ id: idOf(cast), changes: { hex: hex(), hidden: die(3) === 1 } }),
    'combatant.setFate': () => ({ id: idOf(cast), fate: pick([null, 'fled', 'unconscious']) }),
    'combatant.remove': () => ({ id: newest(cast) }),
  }
  return { moves, fightId, cast, hex }
}
