const evenly = (value) => ({ wood: value, fire: value, earth: value, metal: value, water: value })

/**
 * Two heroes and a ronin side by side on a board, with 3 in every element: a threshold and a speed
 * of 6, and 7 dice of defence. `run` makes a call, in a test or through the window.
 */
export async function setUpDojo(run) {
  const add = async (name, input) => (await run(name, input)).id
  const give = (id, part) => add('character.addPart', { id, part })
  const ids = {}
  ids.sayo = await add('character.create', { name: 'Sayo', bandages: 3 })
  ids.skill = await give(ids.sayo, { kind: 'skill', name: 'Katana', level: 3 })
  ids.katana = await give(ids.sayo, {
    kind: 'weapon',
    name: 'Katana',
    skillId: ids.skill,
    cuts: true,
  })
  await give(ids.sayo, { kind: 'perk', name: 'Riposte', counterattack: true })
  ids.gen = await add('character.create', { name: 'Gen' })
  ids.foe = await add('foe.create', { name: 'Ronin' })
  ids.sheet = (await run('foe.list', {})).find(({ id }) => id === ids.foe).sheetId
  await run('character.edit', { id: ids.sheet, changes: { elements: evenly(3) } })
  ids.club = await give(ids.sheet, { kind: 'weapon', name: 'Club', weight: 'heavy' })

  ids.fightId = await add('fight.start', { title: 'The yard' })
  await run('combatant.add', { fightId: ids.fightId, who: { foeId: ids.foe } })
  const hexes = { Sayo: [8, 5], Gen: [8, 4], Ronin: [9, 4] }
  for (const { id, name } of (await run('fight.get', { id: ids.fightId })).combatants) {
    await run('combatant.edit', {
      id,
      changes: { hex: { col: hexes[name][0], row: hexes[name][1] } },
    })
    ids[name] = id
  }
  return ids
}

/** The faces of a pool with that many successes, and no tens. */
export const scoring = (successes, dice) =>
  Array.from({ length: dice }, (_, index) => (index < successes ? 9 : 2))
