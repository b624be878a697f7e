import { documentOf, RARE_WORD, textOf, upTo } from './filler.js'

/** @typedef {import('./large-campaign.js').Run} Run */

export const LONG_TABLE = 'The long table'
const [USUAL_ROWS, DRAFT_CHARACTERS, DAY] = [20, 50_000, 86_400_000]

/**
 * @param {number} count
 * @param {number} longest
 */
export const tablesOf = (count, longest) =>
  upTo(count).map((index) => ({
    key: `table-${index}`,
    name: index === 0 ? LONG_TABLE : `Table ${index}`,
    die: index === 0 ? `d${longest}` : null,
    rows: upTo(index === 0 ? longest : USUAL_ROWS).map((row) => ({
      text: `1d6 ${textOf(row + index, 8)}`,
      range: index === 0 ? { from: row + 1, to: row + 1 } : null,
    })),
  }))

/**
 * Of every ten records, four are places, three people, two rumours and one a quest. The places lie
 * in the map's top quarter, where no patrol stops at them, and one in forty is a holding.
 * @param {Run} run
 * @param {string} mapId
 * @param {number} side
 * @param {number} count
 */
export async function fillAtlas(run, mapId, side, count) {
  let factionId = null
  for (const ten of upTo(count / 10)) {
    const named = (/** @type {string} */ kind, index = 0) => ({
      name: `${kind} ${ten}.${index}`,
      texts: { public: textOf(ten + index, 40), secret: textOf(ten, 20) },
    })
    if (ten % 10 === 0) factionId = (await run('faction.create', named('Faction'))).id
    let placeId = null
    for (const index of upTo(4)) {
      const cell = (4 * ten + index) * 29
      const hex = { col: cell % side, row: Math.floor(cell / side) % (side >> 2) }
      placeId = (await run('place.create', { ...named('Place', index), mapId, hex })).id
    }
    if (ten % 10 === 0) await run('holding.create', { placeId, income: 10, rations: 1e6 })
    for (const index of upTo(3))
      await run('person.create', { ...named('Person', index), placeId, factionId })
    for (const index of upTo(2))
      await run('rumour.create', { name: textOf(ten + index, 10), targetId: placeId })
    await run('quest.create', named('Quest'))
  }
}

/**
 * The GM publishes a post, which closes all that is untold, and each player answers it.
 * @param {Run} run
 * @param {number} round
 * @param {number} players
 */
export async function exchangePosts(run, round, players) {
  const rare = round % 100 === 7 ? RARE_WORD : ''
  const body = documentOf([`${round} ${rare}`, ...upTo(6).map((line) => textOf(round + line, 80))])
  await run('post.catchUp')
  await run('draft.save', { changes: { body } })
  await run('post.markDraft')
  const day = new Date(Date.UTC(2020, 0) + round * DAY).toLocaleDateString('ru', {
    timeZone: 'UTC',
  })
  const messages = upTo(players).map(
    (hero) =>
      `Hero ${hero}, [${day} 12:0${hero}]\n${round} ${textOf(round + hero, 120)} ${hero ? '' : rare}`,
  )
  await run('inbox.paste', { text: messages.join('\n\n') })
}

/** For `typing`. Each paragraph has a word for the spelling check to underline. */
export async function leaveLongDraft(/** @type {Run} */ run) {
  const paragraphs = []
  while (paragraphs.join('').length < DRAFT_CHARACTERS)
    paragraphs.push(`${textOf(paragraphs.length, 80)} recieve.`)
  await run('draft.save', { changes: { body: documentOf(paragraphs) } })
}
