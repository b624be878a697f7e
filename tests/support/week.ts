import { attributesOf } from './heroes'

const PARTY = {
  irma: ['Irma', [13, 11, 13, 9, 10], 450, 20],
  talen: ['Talen', [6, 10, 8, 25, 12], 420, 12],
  veil: ['Veil', [9, 15, 9, 10, 8], 410, 9],
  osk: ['Osk', [10, 8, 10, 20, 14], 400, 14.9],
}

export const START = { col: 2, row: 1 }
export const south = (hexes) => ({ col: START.col, row: START.row + hexes })

/**
 * Four heroes of a campaign in progress, at 06:00 in a zone of ratings up to 8. Talen is three
 * light scrolls over his capacity. `run` makes a call, in a test or through the window.
 */
export async function setUpWeek(run) {
  const add = async (name, input) => (await run(name, input)).id
  const ids = {}
  for (const [key, [name, scores, spentXp, unlistedLoad]] of Object.entries(PARTY)) {
    const [strength, dexterity, endurance, wisdom, charisma] = scores
    const attributes = attributesOf({ strength, dexterity, endurance, wisdom, charisma })
    ids[key] = await add('hero.create', {
      name,
      attributes,
      spentXp,
      unlistedLoad,
      mythicCharges: 1,
    })
  }
  ids.craft = await add('skill.add', { heroId: ids.irma, name: 'Craft', level: 18 })
  ids.magic = await add('skill.add', { heroId: ids.talen, name: 'Fire magic', level: 14 })
  ids.survival = await add('skill.add', { heroId: ids.veil, name: 'Survival', level: 9 })
  ids.fireball = await add('ability.add', {
    parentId: ids.magic,
    kind: 'spell',
    name: 'Fireball',
    level: 5,
  })
  ids.flame = await add('ability.add', {
    parentId: ids.magic,
    kind: 'spell',
    name: 'Flame',
    level: 4,
  })
  const light = { type: 'consumable', mass: 'light' }
  ids.scrolls = await add('item.add', {
    heroId: ids.talen,
    name: 'Scroll',
    ...light,
    level: 2,
    quantity: 3,
  })
  ids.potion = await add('item.add', { heroId: ids.osk, name: 'Potion', ...light, level: 3 })

  ids.map = await add('map.create', {
    name: 'Wound',
    cols: 12,
    rows: 12,
    start: { kind: 'terrain', id: 'plains' },
  })
  ids.zone = await add('zone.create', { name: 'Borderland', maxRating: 8 })
  const hexes = Array.from({ length: 144 }, (_, index) => ({
    col: index % 12,
    row: Math.floor(index / 12),
  }))
  await run('map.paint', { mapId: ids.map, brush: { layer: 'zone', id: ids.zone }, hexes })
  await run('group.place', { id: 'party', mapId: ids.map, hex: START })
  await run('group.supply', { id: 'party', store: 'rations', by: 3 })
  return ids
}

export function partyEventKey(mapId, { col, row }) {
  return `encounter/party/${mapId}/${col},${row}/1`
}

/** Dice that bring two quiet hexes, and a fight of rating 7 in the third. */
export function ambushDice(mapId) {
  const [first, second, third] = [1, 2, 3].map((hexes) => partyEventKey(mapId, south(hexes)))
  return { [first]: [4], [second]: [11], [third]: [17], [`${third}/rating`]: [7] }
}
