import { execFileSync } from 'node:child_process'
import { documentOf, RARE_WORD, textOf, upTo } from './filler.js'
import { exchangePosts, fillAtlas, leaveLongDraft, tablesOf } from './large-story.js'
import { CLI, connect } from './measuring.js'

/** @typedef {ReturnType<typeof connect>['run']} Run */

const LARGE = {
  hexes: 500 * 500,
  groups: 100,
  sheets: 500,
  notes: 5000,
  entries: 100_000,
  tables: 200,
  rows: 10_000,
  foes: 1000,
  records: 5000,
}
const [PARTY_SIZE, MOVING_SQUADS, PATROL_HEXES, TURNS_TO_A_POST] = [5, 10, 20, 25]

const HOURS = {
  forest: 6,
  hills: 6,
  mountains: 10,
  swamp: 8,
  desert: 5,
  wasteland: 5,
  blight: 7,
  water: 12,
}

/** The step that is measured: four hours, in which the party and ten squads each enter a hex. */
export const marchOneHex = (/** @type {Run} */ run) => run('travel.march', { oneHex: true })

/**
 * @param {Run} run
 * @param {number} side
 * @param {number} count
 */
async function setOutGroups(run, side, count) {
  const { id: mapId } = await run('map.create', {
    name: 'Realm',
    cols: side,
    rows: side,
    fogged: true,
    start: { kind: 'seed', seed: 'bench' },
  })
  for (const [id, hours] of Object.entries(HOURS))
    await run('terrain.edit', { id, changes: { hours, passable: true } })
  const { id: zoneId } = await run('zone.create', { name: 'Quiet', eventFrom: 21 })

  for (const index of upTo(Math.max(count, MOVING_SQUADS + 1))) {
    const { id } =
      index === 0
        ? { id: 'party' }
        : await run('group.create', { name: `Squad ${index}`, headcount: 20, rations: 1e6 })
    const hex = {
      col: (side >> 1) + 2 * (index % 20) - 20,
      row: (side >> 1) + 3 * Math.floor(index / 20),
    }
    await run('group.place', { id, mapId, hex })
    if (index > MOVING_SQUADS) continue
    // A level lane keeps the patrols in step. Its event die is rolled, and never brings a stop.
    const hexes = upTo(PATROL_HEXES + 1).map((step) => ({ ...hex, row: hex.row - step }))
    for (const brush of [
      { layer: 'terrain', id: 'plains' },
      { layer: 'zone', id: zoneId },
    ])
      await run('map.paint', { mapId, brush, hexes })
    await run('travel.order', {
      groupId: id,
      task: { kind: 'patrol' },
      to: hexes.at(-1),
      pace: 'forced',
    })
  }
  return mapId
}

/** @param {number} index */
const sheetOf = (index) => ({
  game: 'gekokujo',
  name: `Hero ${index}`,
  attributes: { strength: 12, dexterity: 11, endurance: 13, intellect: 10, wisdom: 9, charisma: 8 },
  spentXp: 500,
  skills: upTo(4).map((skill) => ({
    name: textOf(index + skill, 2),
    level: 9,
    description: textOf(skill, 12),
    parent: null,
    features: [],
    abilities: upTo(2).map((level) => ({
      kind: 'spell',
      name: textOf(level + index, 2),
      level: level + 1,
    })),
  })),
  items: upTo(6).map((item) => ({ name: textOf(item + index, 2), mass: 1 })),
  effects: [],
  counters: [],
})

/**
 * Plays a campaign into being through the command line, so that its history is real.
 * @param {string} file
 * @param {number} scale
 */
export async function buildCampaign(file, scale) {
  const sizeOf = (/** @type {keyof typeof LARGE} */ what) => LARGE[what] * scale
  execFileSync(process.execPath, [CLI, 'new', file])
  const { run, close } = connect(file)

  const notes = upTo(sizeOf('notes')).map((index) => {
    const text = `${textOf(index, 150)} ${index % 1000 === 7 ? RARE_WORD : ''}`
    return {
      key: `${index}`,
      title: `${textOf(index, 2)} ${index}`,
      body: documentOf([text]),
    }
  })
  const characters = upTo(sizeOf('sheets')).map((index) => ({ sheet: sheetOf(index) }))
  const foes = upTo(sizeOf('foes')).map((index) => ({ key: `foe-${index}`, name: `Foe ${index}` }))
  const parcel = { notes, characters, foes, tables: tablesOf(sizeOf('tables'), sizeOf('rows')) }
  const { heroes } = await run('transfer.import', { name: 'Prep', parcel })
  for (const id of heroes.slice(PARTY_SIZE)) await run('hero.setStatus', { id, status: 'benched' })
  const side = Math.round(Math.sqrt(sizeOf('hexes')))
  await fillAtlas(run, await setOutGroups(run, side, sizeOf('groups')), side, sizeOf('records'))

  const entries = async () => (await run('chronicle.list', { limit: 1 })).total
  for (let round = 0; (await entries()) < sizeOf('entries'); round++) {
    await exchangePosts(run, round, PARTY_SIZE)
    await run('money.adjust', { accountId: 'party', by: 100, reason: textOf(round, 3) })
    await run('money.share', { each: 10 })
    for (const turn of upTo(TURNS_TO_A_POST)) {
      await marchOneHex(run)
      const isRare = turn === 0 && round % 100 === 7
      await run('chronicle.write', { text: `${textOf(turn, 30)} ${isRare ? RARE_WORD : ''}` })
    }
  }
  await leaveLongDraft(run)
  await close()
}
