import { seededDice } from '@main/engine/seeded-dice'
import { describe, expect, test } from 'vitest'
import { groupIn, heroIn, refusalOf, seededWorld } from '../../support/campaigns'
import { deskOf, factNode } from '../../support/desk'
import { retcon, stepsOf } from '../../support/retcons'
import { roadCampaign } from '../../support/road-campaign'
import { south } from '../../support/week'
import { weekCampaign } from '../../support/week-campaign'

const NOTICE = { skill: 'Perception', difficulty: 4 }

/** Gate — nave — belfry, and from the nave a trapped crypt with a hidden way to the relics. */
function withChapel(game) {
  const { campaign, run } = game
  const { mapId, hex } = groupIn(campaign)
  const placeId = run('place.create', { name: 'Chapel', mapId, hex }).id
  const room = (name, fields) => run('room.create', { placeId, name, ...fields }).id
  const foeId = run('foe.create', { name: 'Ghoul', rating: 3 }).id
  const gate = room('Gate', { rating: 4, text: 'The doors hang open.', secret: 'Zq' })
  const nave = room('Nave', {
    fromId: gate,
    foes: [{ foeId, count: 2 }],
    reward: { xp: 5, coins: '2d6*10', items: ['Bell'] },
  })
  const belfry = room('Belfry', { fromId: nave, rating: 9, minutes: 90 })
  const crypt = room('Crypt', { fromId: nave, trap: { name: 'Pit', check: NOTICE, damage: '2d6' } })
  const relics = room('Relics', { reward: { xp: 2, coins: '300' } })
  const stair = run('room.join', { fromId: crypt, toId: relics, check: NOTICE }).id

  const site = () => run('room.list', { placeId })
  const enter = (id, options) => run('room.enter', { id }, options).stops[0]?.encounterId
  const win = (id) => {
    const { xp, treasure, loot } = run('encounter.get', { id }).prize ?? {}
    run('encounter.close', { id, outcome: 'won', xp, treasure, loot })
  }
  return {
    ...{ ...game, placeId, foeId, gate, nave, belfry, crypt, relics, stair, site, enter, win },
    ahead: () => site().rooms.flatMap((each) => (each.reachable && !each.cleared ? each.name : [])),
    refusal: (name, input) => refusalOf(campaign, name, input),
    now: () => run('campaign.get', {}).now,
  }
}
const chapel = async () => withChapel(await weekCampaign())

describe('a site', () => {
  test('is described in a post before its rooms are', async () => {
    const { run, campaign, map: mapId } = await weekCampaign()
    const hex = south(1)
    const placeId = run('place.create', {
      name: 'Mine',
      mapId,
      hex,
      texts: { public: 'A pit.' },
    }).id
    const { id } = run('room.create', { placeId, name: 'Adit', text: 'Knee-deep water.' })
    run('group.place', { id: groupIn(campaign).id, mapId, hex })
    run('room.enter', { id })
    const post = JSON.stringify(deskOf(run).facts('en'))
    expect(post.match(/A pit|Knee-deep/g)?.slice(0, 2)).toEqual(['A pit', 'Knee-deep'])
  })

  test('opens room by room, and keeps what is cleared through a retreat and a rest', async () => {
    const { run, gate, nave, belfry, site, enter, win, ahead, refusal } = await chapel()
    expect([ahead(), site().ratingLeft]).toEqual([['Gate'], 19])
    expect(refusal('room.enter', { id: nave })).toBe('room.noWay')
    win(enter(gate))
    const fled = enter(nave)
    expect(run('encounter.get', { id: fled })).toMatchObject({ title: 'Ghoul ×2', rating: 6 })
    run('room.retreat', {})
    expect(run('encounter.get', { id: fled }).outcome).toBe('fled')
    run('group.supply', { id: 'party', store: 'rations', by: 9 })
    run('camp.rest', {})
    expect([ahead(), site().ratingLeft, site().visitors[0].roomId]).toEqual([['Nave'], 15, null])

    win(enter(nave))
    expect(ahead()).toEqual(['Belfry', 'Crypt'])
    expect(enter(gate)).toBeUndefined()
    expect(enter(belfry)).toBe(`${belfry}/1`)
  })

  test('takes a room’s time once, and goes on from where the clock stopped', async () => {
    const { run, belfry, site, now } = await chapel()
    const began = now()
    run('deadline.create', { name: 'Dusk', segments: 1, at: began + 30 })
    const into = () => run('room.enter', { id: belfry, anyhow: true }).stops.map((s) => s.reason)
    expect([into(), site().visitors[0].minutesLeft]).toEqual([['deadline'], 60])
    expect([into(), now() - began]).toEqual([['encounter'], 90])
    run('room.retreat', {})
    expect([into(), now() - began]).toEqual([['encounter'], 90])
  })

  test('lets a party that waits in a room sleep and eat, but not one on its way in', async () => {
    const { campaign, run, relics, site } = withChapel(await weekCampaign({ dailyLife: true }))
    run('group.supply', { id: 'party', store: 'rations', by: 37 })
    run('room.edit', { id: relics, changes: { minutes: 23 * 60 } })
    run('clock.advance', { minutes: 2 * 60 })
    run('room.enter', { id: relics, anyhow: true })
    expect([site().visitors[0].minutesLeft, groupIn(campaign).rations]).toEqual([null, 40])
    expect(run('clock.advance', { minutes: 3 * 24 * 60 }).stops).toEqual([])
    expect([site().visitors[0].roomId, groupIn(campaign).rations]).toEqual([relics, 28])
  })

  test('holds a party that had further to ride, and lets go of one that rides off', async () => {
    const { campaign, run, relics, site, refusal } = await chapel()
    const { hex } = groupIn(campaign)
    run('room.edit', { id: relics, changes: { minutes: 600 } })
    run('travel.order', { groupId: 'party', to: south(2) })
    run('room.enter', { id: relics, anyhow: true })
    expect(groupIn(campaign).hex).toEqual(hex)
    run('travel.march', { to: south(1) })
    expect(refusal('room.enter', { id: relics })).toBe('room.notHere')
    run('travel.march', { to: hex })
    expect(site().visitors[0].roomId).toBeNull()
  })

  test('sets the rating that is left against what the party can still pay', async () => {
    const { run, gate, talen, fireball, site, enter } = await chapel()
    const before = site().visitors[0].canPay.total
    const encounterId = enter(gate)
    for (const bid of [{ kind: 'ability', id: fireball }, { kind: 'mythic' }])
      run('autoBattle.offer', { encounterId, heroId: talen, bid })
    const { total, heroes } = site().visitors[0].canPay
    expect(heroes.find(({ name }) => name === 'Osk').worth).toBe(2.5)
    expect(before - total).toBeGreaterThanOrEqual(3)
    expect(before - total).toBeLessThanOrEqual(4)
  })

  test('goes with its place, and loses a foe with the bestiary', async () => {
    const { campaign, run, placeId, foeId, gate, site, enter, win } = await chapel()
    run('foe.remove', { id: foeId })
    expect(site().ratingLeft).toBe(13)
    const fight = enter(gate)
    run('place.remove', { id: placeId })
    win(fight)
    expect([run('room.sites', {}), campaign.store.db.pragma('foreign_key_check')]).toEqual([[], []])
  })

  test('is told in a post, with nothing of the rooms ahead', async () => {
    const { run, gate, enter, win } = await chapel()
    win(enter(gate))
    run('room.retreat', {})
    const desk = deskOf(run)
    desk.write(...desk.news().map((fact) => factNode(fact)))
    const text = JSON.stringify(desk.copy({}))
    expect(text).toContain('The doors hang open.')
    expect(text).toContain('You fall back')
    expect(text).not.toMatch(/Zq|Nave|Ghoul/)
  })
})

test('an edit of one part of a reward leaves the others', async () => {
  const { run, relics, site } = await chapel()
  const listed = {
    room: () => site().rooms,
    quest: () => run('quest.list', {}),
    prepared: () => run('prepared.list', {}),
  }
  for (const [kind, list] of Object.entries(listed)) {
    const id = kind === 'room' ? relics : run(`${kind}.create`, { name: 'Seal' }).id
    for (const reward of [{ coins: '150' }, { xp: 7 }, { items: ['Seal'] }])
      run(`${kind}.edit`, { id, changes: { reward } })
    expect(list().find((each) => each.id === id).reward).toEqual({
      xp: 7,
      coins: '150',
      items: ['Seal'],
      tableId: null,
    })
  }
})

test('a prepared encounter brings its public text into the post that first tells of it', async () => {
  const { run, map: mapId } = await weekCampaign()
  const ownerId = run('prepared.create', { name: 'Toll', site: { mapId, hex: south(1) } }).id
  run('prose.save', { ownerId, audience: 'public', text: 'A chain bars the bridge.' })
  run('prose.save', { ownerId, audience: 'secret', text: 'It is rotten.' })
  const [{ encounterId: id }] = run('travel.march', { to: south(1) }).stops
  const desk = deskOf(run)
  const post = () => (desk.write(...desk.news().map((fact) => factNode(fact))), desk.copy({}))
  expect(JSON.stringify(post())).not.toContain('chain')
  run('encounter.accept', { id })
  expect(JSON.stringify(post()).match(/chain|rotten/g)).toEqual(['chain'])
  desk.mark('')
  run('encounter.close', { id, outcome: 'won' })
  expect(JSON.stringify(post())).not.toContain('chain')
})

describe('a trap', () => {
  test('hurts those whom it catches, once, and bars the way until then', async () => {
    const { campaign, run, crypt, stair, osk, ahead, refusal } = await chapel()
    const hp = () => heroIn(campaign, osk).sheet.hp.value
    const before = hp()
    run('room.enter', { id: crypt, anyhow: true })
    run('room.findWay', { id: stair })
    expect(ahead()).toEqual(['Gate', 'Crypt'])
    const sprung = { id: crypt, heroIds: [osk, osk] }
    run('room.springTrap', sprung, { dice: { [`damage/${osk}`]: [3, 4] } })
    expect([before - hp(), refusal('room.springTrap', sprung)]).toEqual([7, 'room.noTrap'])
    expect(ahead()).toEqual(['Gate', 'Nave', 'Relics'])
  })

  test('wounds in Kaminohikari', () => {
    const { run, crypt, sayo, sheet } = withChapel(roadCampaign())
    run('room.enter', { id: crypt, anyhow: true })
    const dice = { [`damage/${sayo}`]: [4, 3] }
    run('room.springTrap', { id: crypt, heroIds: [sayo] }, { dice })
    expect(sheet().state.wounds).toHaveLength(1)
  })
})

describe('a reward', () => {
  test('of a prepared encounter is rolled as it opens, and is the same after a retcon', () => {
    const { campaign, run } = roadCampaign({ environment: seededWorld('prize') })
    const tableId = run('table.create', { name: 'Hoard', makes: 'coins' }).id
    run('table.addRow', { tableId, text: '1000 coins' })
    const site = { mapId: groupIn(campaign).mapId, hex: { col: 0, row: 1 } }
    run('prepared.create', { name: 'Oni', site, reward: { xp: 3, coins: '1d999', tableId } })
    const [{ encounterId: id }] = run('travel.march', { to: site.hex }).stops
    const { prize } = run('encounter.get', { id })
    expect(prize).toMatchObject({ xp: 3, loot: [] })
    expect(prize.treasure).toBeGreaterThan(1000)
    const step = stepsOf(campaign).find(({ name }) => name === 'travel.march').id
    const call = { name: 'clock.advance', input: { minutes: 5 } }
    retcon(campaign, [{ action: 'insertBefore', step, ...call }])
    expect(run('encounter.get', { id }).prize).toEqual(prize)
  })

  test('with bad dice is refused as it is written', async () => {
    const { gate, refusal } = await chapel()
    expect(refusal('room.edit', { id: gate, changes: { reward: { coins: '2d' } } })).toMatch(
      /^dice/,
    )
  })

  test.each([1, 2, 3, 4, 5, 6])('is paid once, whatever the party does (seed %i)', (seed) => {
    const game = withChapel(roadCampaign())
    const { campaign, run, sheet, site, stair, win } = game
    const die = seededDice(`delving ${seed}`)
    const pick = (list) => list[die(list.length || 1) - 1]
    const roomId = () => pick(site().rooms).id
    const fightId = (which) => pick(run('encounter.list', { which }))?.id ?? 'none'
    const attempt = (name, input) => campaign.call({ name, input })
    const moves = [
      () => attempt('room.enter', { id: roomId(), anyhow: die(2) === 1 }),
      () => attempt('room.enter', { id: game.nave, anyhow: true }),
      () => fightId('open') !== 'none' && win(fightId('open')),
      () =>
        attempt('encounter.close', { id: fightId('open'), outcome: pick(['lost', 'cancelled']) }),
      () => attempt('encounter.reopen', { id: fightId('closed') }),
      () => attempt('room.retreat', {}),
      () => attempt('room.findWay', { id: stair }),
      () => attempt('room.takeReward', { id: roomId() }),
    ]
    for (let turn = 0; turn < 150; turn++) pick(moves)()
    const given = site().rooms.filter(({ rewarded }) => rewarded)
    expect(given.map(({ name }) => name)).toContain('Nave')
    expect(sheet().build.experience).toBe(given.reduce((all, { reward }) => all + reward.xp, 0))
  })
})
