import { spawn } from 'node:child_process'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { cli, printed, scratchFile } from './program'

/** A script of release 1 at its pipe. Every die is typed: one that is not fails the call. */
function scriptOn(file) {
  const child = spawn(process.execPath, [path.resolve('out/main/cli.js'), 'run', file])
  onTestFinished(() => void child.kill())
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  return async (name, input = {}, options = {}) => {
    child.stdin.write(`${JSON.stringify({ name, input, askForDice: true, ...options })}\n`)
    const { error, value } = JSON.parse((await lines.next()).value)
    expect(error, name).toBeUndefined()
    return value
  }
}

const south = (hexes) => ({ col: 2, row: 1 + hexes })
const HOUR = 60

/** A new campaign whose party rides from 06:00, and meets a fight of rating 2 in the third hex. */
async function ambushed(system, addHero) {
  const file = scratchFile('march.stavka')
  expect(printed('new', file, '--system', system, '--name', 'March')).toEqual({
    file,
    name: 'March',
    system,
  })
  const run = scriptOn(file)
  const { id: heroId } = await addHero(run)
  const start = { kind: 'terrain', id: 'plains' }
  const { id: mapId } = await run('map.create', { name: 'Land', cols: 8, rows: 8, start })
  const zone = await run('zone.create', { name: 'Border', maxRating: 8 })
  await run('map.fill', { mapId, brush: { layer: 'zone', id: zone.id }, hex: south(0) })
  await run('group.place', { id: 'party', mapId, hex: south(0) })
  await run('group.supply', { id: 'party', store: 'rations', by: 6 })

  expect(await run('travel.forecast', { to: south(4) })).toMatchObject({ arrives: 22 * HOUR })
  const key = (hexes) => `encounter/party/${mapId}/2,${1 + hexes}/1`
  const dice = { [key(1)]: [4], [key(2)]: [11], [key(3)]: [17], [`${key(3)}/rating`]: [2] }
  const { reached, stops } = await run('travel.march', { to: south(4) }, { dice })
  expect({ reached, stops }).toMatchObject({ reached: 18 * HOUR, stops: [{ reason: 'encounter' }] })

  async function rideOnAndRest() {
    await run('travel.march', {}, { dice: { [key(4)]: [1] } })
    await run('camp.rest')
    await run('chronicle.write', { text: 'Smoke in the north' })
    await run('chronicle.write', { text: 'The guide is a spy', secret: true })
    const { text, entryIds } = await run('post.draft', { dialect: 'bbcode' })
    expect(text).toContain('Smoke in the north')
    expect(text).not.toContain('spy')
    await run('post.publish', { text, entryIds })
    expect(await run('post.draft', { dialect: 'text' })).toMatchObject({ entryIds: [] })
    expect(await run('campaign.get')).toMatchObject({ now: 30 * HOUR })
    expect(printed('check', file)).toEqual({ ok: true, problems: [] })
    return printed('export', file, '--format', 'json')
  }
  return { file, run, heroId, encounterId: stops[0].encounterId, rideOnAndRest }
}

test('a script of release 1 rides, fights, rests, posts and retcons in Gekokujo', async () => {
  const scores = ['strength', 'dexterity', 'endurance', 'intellect', 'wisdom', 'charisma']
  const attributes = Object.fromEntries(scores.map((name) => [name, 13]))
  const { run, heroId, encounterId, rideOnAndRest } = await ambushed('gekokujo', (run) =>
    run('hero.create', { name: 'Irma', attributes, spentXp: 450 }),
  )
  const offer = (kind, dice) =>
    run('autoBattle.offer', { encounterId, heroId, bid: { kind } }, { dice })
  await offer('roll', { roll: [9] })
  await offer('hp')
  expect(await run('autoBattle.get', { encounterId })).toMatchObject({ rating: 2, paid: 2 })
  await run('encounter.close', { id: encounterId, outcome: 'won', xp: 10, treasure: 40 })
  expect((await rideOnAndRest()).groups).toMatchObject([
    { hex: south(4), rations: 5, treasury: 40 },
  ])

  const supply = (await run('history.steps')).find(({ name }) => name === 'group.supply')
  const edits = [{ action: 'change', step: supply.id, input: { ...supply.input, by: 9 } }]
  const { ticket, conflicts } = await run('history.retcon', { edits }, { preview: true })
  expect(conflicts).toEqual([])
  await run('history.retcon', { edits, ticket })
  expect(await run('group.list')).toMatchObject([{ rations: 8, treasury: 40 }])
  await run('history.undo')
  expect(await run('group.list')).toMatchObject([{ rations: 5 }])
})

test('and in Kaminohikari', async () => {
  const { run, heroId, encounterId, rideOnAndRest } = await ambushed('kaminohikari', (run) =>
    run('character.create', { name: 'Sayo' }),
  )
  await run('encounter.accept', { id: encounterId })
  const roll = { id: heroId, attempt: { basis: 'fire' }, need: 2 }
  await run('pool.roll', roll, { dice: { roll: [9, 9, 2] } })
  await run('wound.add', { id: heroId, severity: 'ordinary' })
  await run('encounter.close', { id: encounterId, outcome: 'fled' })
  const { groups, chronicle } = await rideOnAndRest()
  expect(groups).toMatchObject([{ hex: south(4) }])
  expect(chronicle.find(({ entry }) => entry.kind === 'trial').entry).toMatchObject({
    who: 'Sayo',
    thrown: { successes: 2 },
  })
})

test('the other verbs and flags of release 1 still work', () => {
  const [file, out] = [scratchFile('demo.stavka'), scratchFile('notes')]
  printed('new', file, '--demo', '--language', 'ru')
  const markdown = ['--format', 'markdown', '--out', out, '--language', 'ru']
  expect(cli(['export', file, ...markdown]).status).toBe(0)
  expect(printed('inspect', out, '--as', 'notes').notes.length).toBeGreaterThan(0)
  expect(cli(['import', file, out, '--as', 'notes']).status).toBe(0)
  expect(printed('roll', '1d1+2')).toMatchObject({ total: 3 })
  expect(printed('odds', '1d2')).toMatchObject({ mean: 1.5 })
  expect(cli(['export']).status).toBe(2)
})
