import Sqlite from 'better-sqlite3'
import createGraph from 'ngraph.graph'
import { aStar } from 'ngraph.path'
import { RARE_WORD } from './filler.js'
import { marchOneHex } from './large-campaign.js'
import { connect, median, percentile, timeOf, timesOf } from './measuring.js'

/** @typedef {import('./measuring.js').Measure} Measure */

const [WARM_UP, MARCHES, REBASED] = [100, 500, 1000]

/**
 * The three take turns, so that a slow moment of the disk falls on all.
 * @param {string} largeFile
 * @param {string} smallFile
 * @returns {Promise<Measure[]>}
 */
export async function measureMarches(largeFile, smallFile) {
  const [large, small, bare] = [
    connect(largeFile),
    connect(smallFile),
    new Sqlite(`${largeFile}.bare`),
  ]
  bare.exec(
    'PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; CREATE TABLE IF NOT EXISTS lines (text)',
  )
  const insert = bare.prepare('INSERT INTO lines VALUES (?)')
  /** @type {Record<'large' | 'small' | 'bare', number[]>} */
  const times = { large: [], small: [], bare: [] }
  for (let turn = 0; turn < WARM_UP + MARCHES; turn++) {
    times.large.push(await timeOf(() => marchOneHex(large.run)))
    times.small.push(await timeOf(() => marchOneHex(small.run)))
    times.bare.push(await timeOf(() => insert.run('A line')))
  }
  await Promise.all([large.close(), small.close(), bare.close()])
  const p95 = (/** @type {number[]} */ all) => percentile(all.slice(WARM_UP), 0.95)
  return [
    { name: 'command', value: p95(times.large), baseline: p95(times.bare), unit: 'ms' },
    { name: 'growth', value: p95(times.large), baseline: p95(times.small), unit: 'ms' },
  ]
}

/**
 * The baseline's graph is built beforehand, and both must find a way of the same length in hours.
 * @param {string} file
 * @returns {Promise<Measure>}
 */
export async function measureRoute(file) {
  const { run, close } = connect(file)
  const [{ id: mapId, cols, rows }] = await run('map.list')
  /** @type {Map<number, number>} */
  const hoursByCode = new Map(
    (await run('terrain.list')).map((/** @type {any} */ { code, hours }) => [
      code + 48,
      hours ?? 4,
    ]),
  )
  const hours = new Float64Array(cols * rows)
  for (const { layer, x, y, cells } of await run('map.cells', { id: mapId })) {
    for (let cell = 0; layer === 'terrain' && cell < cells.length; cell++) {
      const [col, row] = [x * 16 + (cell % 16), y * 16 + (cell >> 4)]
      if (col < cols && row < rows)
        hours[row * cols + col] = hoursByCode.get(cells.charCodeAt(cell)) ?? 4
    }
  }

  const graph = createGraph()
  for (let index = 0; index < hours.length; index++) {
    const [col, row] = [index % cols, Math.floor(index / cols)]
    graph.addNode(index, { q: col, r: row - (col >> 1) })
    const slant = row + (col % 2 ? 1 : -1)
    for (const [x = 0, y = 0] of [
      [col, row - 1],
      [col, row + 1],
      [col - 1, row],
      [col + 1, row],
      [col - 1, slant],
      [col + 1, slant],
    ])
      if (x >= 0 && y >= 0 && x < cols && y < rows) graph.addLink(index, y * cols + x)
  }
  const finder = aStar(graph, {
    oriented: true,
    distance: (_, __, { toId }) => hours[Number(toId)] ?? 0,
    heuristic: ({ data: a }, { data: b }) =>
      2 * (Math.abs(a.q - b.q) + Math.abs(a.r - b.r) + Math.abs(a.q + a.r - b.q - b.r)),
  })
  let theirs = [0]
  const baseline = await timesOf(
    7,
    () =>
      (theirs = finder
        .find(0, hours.length - 1)
        .slice(0, -1)
        .map(({ id }) => Number(id))),
  )

  const { id: groupId } = await run('group.create', { name: 'Courier' })
  await run('group.place', { id: groupId, mapId, hex: { col: 0, row: 0 } })
  const order = { groupId, to: { col: cols - 1, row: rows - 1 } }
  const times = await timesOf(7, () => run('travel.order', order, { preview: true }))
  await run('travel.order', order)
  /** @type {{ route: { col: number, row: number }[] }} */
  const { route } = (await run('group.list')).at(-1)
  await close()

  const lengthOf = (/** @type {number[]} */ way) =>
    way.reduce((total, index) => total + (hours[index] ?? 0), 0)
  if (lengthOf(theirs) !== lengthOf(route.map(({ col, row }) => row * cols + col)))
    throw new Error('The two routes differ in length')
  return { name: 'route', value: median(times), baseline: median(baseline), unit: 'ms' }
}

/**
 * @param {string} file
 * @returns {Promise<Measure>}
 */
export async function measureSearch(file) {
  const [{ run, close }, db] = [connect(file), new Sqlite(file, { readonly: true })]
  const scan = db.prepare(
    Object.entries({ note_bodies: 'body', posts: 'text', player_posts: 'body', chronicle: 'entry' })
      .map(([table, column]) => `SELECT id FROM ${table} WHERE ${column} LIKE @word`)
      .join(' UNION ALL '),
  )
  const [hits, scanned] = [
    await run('search.find', { text: RARE_WORD }),
    scan.all({ word: `%${RARE_WORD}%` }),
  ]
  if (hits.length !== scanned.length) throw new Error('The search and the scan disagree')
  const value = median(await timesOf(31, () => run('search.find', { text: RARE_WORD })))
  const baseline = median(await timesOf(11, () => scan.all({ word: `%${RARE_WORD}%` })))
  await Promise.all([close(), db.close()])
  return { name: 'search', value, baseline, unit: 'ms' }
}

/**
 * The edit loads a hero before the first march, so that every march has to be played again.
 * @param {string} file
 * @returns {Promise<Measure>}
 */
export async function measureRetcon(file) {
  const { run, close } = connect(file)
  const { head } = await run('history.state')
  const baseline = await timeOf(() => timesOf(REBASED, () => marchOneHex(run)))
  const [{ id }] = await run('hero.roster')
  const edits = [
    {
      action: 'insertBefore',
      step: head + 1,
      name: 'hero.edit',
      input: { id, changes: { unlistedLoad: 30 } },
    },
  ]
  const value = await timeOf(() => run('history.retcon', { edits }, { preview: true }))
  await close()
  return { name: 'retcon', value, baseline, unit: 'ms' }
}
