import { assembleLayers } from '@api/world/map-cells'
import { pixelAt } from '@rules/hex/backdrop'
import { allHexes, distance, indexOf, LAYOUTS } from '@rules/hex/grid'
import { centreOf } from '@rules/hex/plane'
import { expect, test } from 'vitest'
import { groupIn, newCampaign, refusalOf } from '../../support/campaigns'
import { pngOf } from '../../support/pictures'
import { weekCampaign } from '../../support/week-campaign'

function mapOf(campaign, id) {
  const map = campaign.run('map.list', {}).find((each) => each.id === id)
  return { ...map, layers: assembleLayers(map, campaign.run('map.cells', { id })) }
}

test('a seed always grows the same varied land, and another seed another', () => {
  const campaign = newCampaign()
  const [first, again, other] = ['wound', 'wound', 'ford'].map((seed) => {
    const start = { kind: 'seed', seed }
    const { id } = campaign.run('map.create', { name: seed, cols: 40, rows: 30, start })
    return mapOf(campaign, id).layers.terrain
  })
  expect(again).toEqual(first)
  expect(other).not.toEqual(first)
  expect(new Set(first).size).toBeGreaterThan(4)
  expect(first).not.toContain(0)
})

test.each(LAYOUTS)('growing a map in %s moves no label, road or route', async (layout) => {
  const { campaign, run } = await weekCampaign()
  const mapId = run('map.create', { name: 'Small', cols: 6, rows: 6, layout }).id
  run('place.create', { mapId, name: 'Ruin', hex: { col: 4, row: 4 } })
  run('group.place', { id: 'party', mapId, hex: { col: 1, row: 1 } })
  run('travel.order', { to: { col: 4, row: 4 } })
  const legs = () => run('travel.forecast', {}).legs.map(({ at, arrives }) => [at, arrives])
  const [before, notesId] = [legs(), run('map.inspect', { mapId, hex: { col: 1, row: 1 } }).id]

  run('map.resize', { id: mapId, left: 1, top: 1, right: 2 })
  expect(legs()).toEqual(before)
  expect(groupIn(campaign)).toMatchObject({ hex: { col: 2, row: 2 }, at: { label: '0202' } })
  expect(run('map.inspect', { mapId, hex: { col: 2, row: 2 } }).id).toBe(notesId)
  expect(refusalOf(campaign, 'map.resize', { id: mapId, bottom: -3 })).toBe('cutsOff')
  expect(refusalOf(campaign, 'map.resize', { id: mapId, right: 495 })).toBe('mapSize')
})

test('a fill stops at a border, and rings lie at their distances', () => {
  const campaign = newCampaign()
  const mapId = campaign.run('map.create', { name: 'Land', cols: 15, rows: 15 }).id
  const centre = { col: 7, row: 7 }
  const rings = [2, 3].map((width) => ({ name: `${width} wide`, width }))
  campaign.run('zone.rings', { mapId, centre, rings })
  campaign.run('map.fill', { mapId, brush: { layer: 'zone', id: null }, hex: centre })
  const map = mapOf(campaign, mapId)
  const painted = allHexes(map).filter((hex) => map.layers.zone[indexOf(map, hex)])
  expect(new Set(painted.map((hex) => distance(map.layout, centre, hex)))).toEqual(
    new Set([2, 3, 4]),
  )
  expect(painted).toHaveLength(12 + 18 + 24)
})

test('two marks lay the grid on a stretched picture', () => {
  const campaign = newCampaign()
  const picture = campaign.run('picture.add', { base64: pngOf(900, 600).toString('base64') })
  const start = { kind: 'picture', picture }
  const { id } = campaign.run('map.create', { name: 'Scan', cols: 9, rows: 9, start })
  const truth = { origin: { x: 31, y: 27 }, scale: { x: 30, y: 26 } }
  const markAt = (hex) => ({ hex, pixel: pixelAt(truth, centreOf('odd-q', hex)) })
  const marks = [markAt({ col: 1, row: 1 }), markAt({ col: 16, row: 10 })]
  campaign.run('map.fitPicture', { id, marks })

  const { backdrop, cols, rows } = mapOf(campaign, id)
  const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })
  expect(backdrop).toMatchObject({ origin: near(truth.origin), scale: near(truth.scale) })
  expect([cols, rows]).toEqual([20, 13])
  const swapped = marks.map(({ hex }, index) => ({ hex, pixel: marks[1 - index].pixel }))
  expect(refusalOf(campaign, 'map.fitPicture', { id, marks: swapped })).toBe('badMarks')
})

test.each([
  ['text', Buffer.from('not a picture'), 'pictureFormat'],
  ['a GIF', Buffer.from('GIF89a\x01\x00\x01\x00\x00\x00\x00;'), 'pictureFormat'],
  ['a side of 16,001 pixels', pngOf(16_001, 1), 'pictureTooWide'],
  ['41 MB', Buffer.alloc(41 * 2 ** 20), 'pictureTooLarge'],
])('%s is refused as a picture', (_, bytes, code) => {
  expect(refusalOf(newCampaign(), 'picture.add', { base64: bytes.toString('base64') })).toBe(code)
})
