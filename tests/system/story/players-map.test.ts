import { assembleLayers } from '@api/world/map-cells'
import { handbookHtml } from '@main/story/handbook/page'
import { expect, test } from 'vitest'
import { refusalOf } from '../../support/campaigns'
import { articlesIn } from '../../support/handbook'
import { south, START } from '../../support/week'
import { sendSquad, weekCampaign } from '../../support/week-campaign'

async function mapped() {
  const week = await weekCampaign()
  const { run, map: id } = week
  const seen = () => run('player.map', { id })
  const hexesOf = (layer) => assembleLayers(seen(), seen().chunks)[layer].filter(Boolean).length
  const fog = (revealed) =>
    run('map.fill', { mapId: id, brush: { layer: 'fog', revealed }, hex: { col: 9, row: 9 } })
  return { ...week, seen, hexesOf, fog, legend: () => seen().legend.map(({ label }) => label) }
}

test('a zone is hidden, then shown in revealed hexes, then whole; undo takes each back', async () => {
  const { run, map: mapId, zone: id, seen, hexesOf, fog, legend } = await mapped()
  fog(false)
  run('map.paint', { mapId, brush: { layer: 'fog', revealed: true }, hexes: [START, south(1)] })
  expect([hexesOf('zone'), seen().zones]).toEqual([0, []])

  run('disclosure.setZone', { id, renown: 'withHex' })
  expect(hexesOf('zone')).toBe(hexesOf('revealed'))
  expect(hexesOf('zone')).toBeLessThan(10)
  expect(legend()).toEqual(['Borderland: BR up to 8', 'Party', 'Unexplored', 'Plains'])
  run('disclosure.setZone', { id, renown: 'heardOf' })
  expect(hexesOf('zone')).toBe(144)

  run('zone.remove', { id })
  expect([seen().zones, run('disclosure.list', {}).zones]).toEqual([[], {}])
  run('history.undo', {})
  expect(run('disclosure.list', {}).zones).toEqual({ [id]: 'heardOf' })
  run('history.undo', {})
  expect(hexesOf('zone')).toBe(hexesOf('revealed'))
  run('history.undo', {})
  expect(hexesOf('zone')).toBe(0)
})

test('a force stays where it was seen while it moves on, and through a resize', async () => {
  const week = await mapped()
  const { run, map, seen } = week
  const [hex, to] = [8, 10].map((row) => ({ col: 8, row }))
  const id = sendSquad(week, { to }, { kind: 'enemy', name: 'Host', hex })
  expect(seen().forces).toEqual([])

  run('disclosure.setForce', { id, sighted: true })
  const before = [seen(), articlesIn(run, 'squads')]
  run('clock.advance', { minutes: 600 })
  run('group.lose', { id, losses: 3 })
  expect([seen(), articlesIn(run, 'squads')]).toEqual(before)
  expect(seen().forces).toMatchObject([{ hex, name: 'Host', kind: 'enemy' }])
  expect(run('disclosure.list', {}).forces[id]).toMatchObject({ label: '0909', stale: true })

  run('disclosure.setForce', { id, sighted: true })
  run('map.resize', { id: map, left: 2 })
  expect(seen().forces[0].hex).toEqual({ col: 10, row: 10 })
  expect(run('disclosure.list', {}).forces[id].stale).toBe(false)
  run('disclosure.setForce', { id, sighted: false })
  expect([seen().forces, run('player.article', { id, dialect: 'text' })]).toEqual([[], null])
})

test('only a placed force of strangers is sighted, and one on an unknown map gives no map away', async () => {
  const { campaign, run } = await mapped()
  const { id } = run('group.create', { kind: 'neutral', name: 'Pilgrims' })
  const refusal = (of) => refusalOf(campaign, 'disclosure.setForce', { id: of, sighted: true })
  expect([refusal('party'), refusal(id)]).toEqual(['ownGroup', 'notPlaced'])

  const { id: mapId } = run('map.create', { name: 'Underworld', cols: 3, rows: 3 })
  run('group.place', { id, mapId, hex: { col: 1, row: 1 } })
  run('disclosure.setForce', { id, sighted: true })
  expect(run('player.article', { id, dialect: 'text' }).text).toBe(
    'Pilgrims — neutral, last seen 16 Arodus, 06:00',
  )
})

test('the way travelled has no step twice, none that is hidden, and no leap', async () => {
  const { run, map: mapId, seen } = await mapped()
  run('travel.march', { to: south(2) })
  run('travel.march', { to: south(1) })
  expect(seen().trail).toEqual([[START, south(1), south(2)]])

  run('group.place', { id: 'party', mapId, hex: south(5) })
  run('travel.march', { to: south(6) })
  expect(seen().trail.at(-1)).toEqual([south(5), south(6)])
  for (const { id, entry } of run('chronicle.list', {}).lines)
    if (entry.kind === 'entered' && entry.at.label === '0308')
      run('chronicle.edit', { id, changes: { secret: true } })
  expect(seen().trail).toEqual([[START, south(1), south(2)]])
})

test('the largest maps make a page of modest size, which says what it leaves out', async () => {
  const week = await mapped()
  const { campaign, run } = week
  const hex = { col: 50, row: 50 }
  for (const side of [500, 100, 100, 100, 100]) {
    const size = { cols: side, rows: side, start: { kind: 'terrain', id: 'forest' }, fogged: false }
    const { id: map } = run('map.create', { name: `Side ${side}`, ...size })
    sendSquad({ run, map }, null, { hex })
  }
  const page = handbookHtml(campaign.store, 'en')
  expect(page.match(/matters now: 60 × 60 hexes/g)).toHaveLength(4)
  expect(page.match(/no room left to draw/g)).toHaveLength(1)
  expect(Buffer.byteLength(page)).toBeLessThan(3 * 2 ** 20)
})
