import { assembleLayers } from '@api/world/map-cells'
import { pixelAt } from '@rules/hex/backdrop'
import { allHexes, directionTo, indexOf, LAYOUTS } from '@rules/hex/grid'
import { labelOf, parseAnyLabel, parseLabel } from '@rules/hex/labels'
import { centreOf, pitchOf } from '@rules/hex/plane'
import { expect, test } from 'vitest'
import { groupIn, newCampaign } from '../../support/campaigns'
import { weekCampaign } from '../../support/week-campaign'

function mapOf(campaign, id) {
  const map = campaign.run('map.list', {}).find((each) => each.id === id)
  return { ...map, layers: assembleLayers(map, campaign.run('map.cells', { id })) }
}

test.each(LAYOUTS)(
  'a picture of 12 × 8 in %s gives 12 × 8, with rows counted upwards',
  (layout) => {
    const campaign = newCampaign()
    const pitch = pitchOf(layout)
    const centres = allHexes({ cols: 12, rows: 8 }).map((hex) => centreOf(layout, hex))
    const span = (axis) => centres.map((centre) => centre[axis] * 40)
    const origin = {
      x: 20 * pitch.x - Math.min(...span('x')),
      y: 20 * pitch.y - Math.min(...span('y')),
    }
    const [width, height] = ['x', 'y'].map((axis) =>
      Math.round(origin[axis] + Math.max(...span(axis)) + 20 * pitch[axis]),
    )
    const pixelOf = (hex) => pixelAt({ origin, scale: { x: 40, y: 40 } }, centreOf(layout, hex))
    const start = { kind: 'picture', picture: { hash: '0'.repeat(64), width, height } }

    // The first guess at the grid is too fine, by an odd and an even number of rows, or too coarse.
    for (const cols of [30, 31, 32, 5]) {
      const { id } = campaign.run('map.create', { name: 'Scan', cols, rows: 1, layout, start })
      campaign.run('map.edit', { id, changes: { numbering: { fromBottom: true } } })
      const marks = [
        ['0207', { col: 1, row: 1 }],
        ['1102', { col: 10, row: 6 }],
      ].map(([label, hex]) => ({
        hex: parseAnyLabel(mapOf(campaign, id), label),
        pixel: pixelOf(hex),
      }))
      campaign.run('map.fitPicture', { id, marks })

      const map = mapOf(campaign, id)
      expect(map).toMatchObject({ cols: 12, rows: 8, layout })
      const { x, y } = pixelOf({ col: 0, row: 7 })
      expect(pixelAt(map.backdrop, centreOf(layout, parseLabel(map, '0101')))).toEqual({
        x: expect.closeTo(x),
        y: expect.closeTo(y),
      })
    }
  },
)

test('a map turns pointy with its numbers, and the roads and routes that still join', async () => {
  const { campaign, run, map: mapId } = await weekCampaign()
  const [a, b, c] = [
    { col: 2, row: 2 },
    { col: 2, row: 3 },
    { col: 3, row: 2 },
  ]
  run('map.paint', { mapId, brush: { layer: 'road' }, hexes: [b, a, c] })
  run('travel.order', { to: b })
  run('map.setLayout', { id: mapId, layout: 'odd-r' })
  const map = mapOf(campaign, mapId)
  const links = [b, c].map((hex) => 1 << directionTo('odd-r', a, hex))
  expect(map.layers.road[indexOf(map, a)]).toBe(links[0] | links[1])
  expect(groupIn(campaign)).toMatchObject({ at: { label: '0302' }, route: [a, b] })

  run('group.place', { id: 'party', mapId, hex: a })
  run('travel.order', { to: { col: 1, row: 3 } })
  run('map.setLayout', { id: mapId, layout: 'odd-q' })
  expect(groupIn(campaign)).toMatchObject({ order: null, route: [] })
})

test('a clear map grows clear, and one with any fog grows under fog', () => {
  const campaign = newCampaign()
  const { id } = campaign.run('map.create', { name: 'Land', cols: 3, rows: 3 })
  const fogged = () => mapOf(campaign, id).layers.revealed.filter((cell) => !cell).length
  campaign.run('map.resize', { id, left: 1, bottom: 1 })
  expect(fogged()).toBe(0)
  const brush = { layer: 'fog', revealed: false }
  campaign.run('map.paint', { mapId: id, brush, hexes: [{ col: 2, row: 2 }] })
  campaign.run('map.resize', { id, right: 1 })
  expect(fogged()).toBe(5)
})

test.each([
  [98, 5, '0305'],
  [103, -10, '003005'],
])('a map of %i columns that gains %i keeps every number', (cols, right, label) => {
  const campaign = newCampaign()
  const { id } = campaign.run('map.create', { name: 'Land', cols, rows: 6 })
  campaign.run('map.resize', { id, right })
  const map = mapOf(campaign, id)
  expect(labelOf(map, { col: 2, row: 4 })).toBe(label)
  expect(allHexes(map).map((hex) => parseLabel(map, labelOf(map, hex)))).toEqual(allHexes(map))
})
