import { zlibSync } from 'fflate'
import { expect, test } from 'vitest'
import { parseLayer } from '@api/world/map-cells'
import { STOCK_TERRAINS } from '@api/world/terrain'
import { allHexes, directionTo, LAYOUTS } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import {
  packed,
  read,
  refusalTo,
  sourceOf,
  TEXT_MAP,
  TILED_XML,
  warningsOf,
  WORLDOGRAPHER_XML,
  worldographerOf,
} from '../../../tests/support/files'
import { readSources } from '../app/read'
import { hexUnder } from './geometry'

const terrains = STOCK_TERRAINS.map((id) => ({ id, name: id }))
const guesses = (reading) =>
  Object.fromEntries(
    packed(reading, { terrains }).parcel.terrains.map(({ name, becomes }) => [name, becomes]),
  )
const cellsOf = ({ hexes }) =>
  hexes.map(({ col, row, terrain, label }) =>
    [`${col},${row}`, terrain, label].filter(Boolean).join(' '),
  )

test('Worldographer keeps places, notes, rivers, secrets and numbering', () => {
  const reading = read(worldographerOf(WORLDOGRAPHER_XML))
  const [map] = packed(reading).parcel.maps
  expect(cellsOf(reading.maps[0]).slice(2, 4)).toEqual([
    '1,0 Water Sea Дрезен',
    '2,0 Classic/Hills Forest Evergreen',
  ])
  expect(guesses(reading)).toEqual({
    'Classic/Hills Forest Evergreen': 'hills',
    'Water Sea': 'water',
  })
  expect(map).toMatchObject({
    layout: 'odd-q',
    cells: { terrain: '121101', revealed: '111110' },
    places: [
      {
        name: 'Дрезен',
        glyph: 'city',
        renown: 'hidden',
        notes: { secret: 'Gate\nBarred & watched' },
      },
    ],
  })
  expect(labelOf(map, map.places[0].hex)).toBe('0201')
  expect(parseLayer(map.cells.river, 6)[0]).toBe(
    1 << directionTo('odd-q', { col: 0, row: 0 }, { col: 1, row: 0 }),
  )
  expect(warningsOf(reading)).toEqual(['drawings', 'secretHexes', 'hexData'])
})

test('Tiled at negative coordinates keeps its neighbours and numbers; a tileset beside it names the tiles', () => {
  const tileset =
    '<tileset name="land"><tile id="0" type="Swamp"/><tile id="1"><image source="a/ocean.png"/></tile></tileset>'
  const reading = readSources([sourceOf(TILED_XML, 'a.tmx'), sourceOf(tileset, 'land.tsx')])
  const [map] = packed(reading).parcel.maps
  expect(cellsOf(reading.maps[0])).toEqual(['-1,-1 Swamp', '0,-1 ocean', '0,0 3 Old Mill'])
  expect(guesses(reading)).toEqual({ Swamp: 'swamp', ocean: 'water', 3: 'new' })
  expect([map.layout, labelOf(map, { col: 0, row: 0 })]).toEqual(['even-q', '-1.-1'])
  expect(warningsOf(read(TILED_XML))).toEqual(['tilesetMissing', 'layerLeftOut'])
})

const tiledJson = (changes, layer) =>
  JSON.stringify({
    orientation: 'hexagonal',
    width: 2,
    height: 1,
    tilewidth: 10,
    tileheight: 10,
    layers: [{ type: 'tilelayer', data: [0, 7], ...layer }],
    ...changes,
  })

test('Tiled’s JSON is read packed or not, and refused if square, vast or short', () => {
  const data = Buffer.from(zlibSync(new Uint8Array(Uint32Array.of(0, 7).buffer))).toString('base64')
  for (const layer of [{}, { data, encoding: 'base64', compression: 'zlib' }])
    expect(cellsOf(read(tiledJson({}, layer)).maps[0])).toEqual(['1,0 7'])
  expect(refusalTo(tiledJson({ orientation: 'orthogonal' })).code).toBe('import.notHex')
  expect(refusalTo(tiledJson({ width: 501 })).code).toBe('import.mapTooLarge')
  expect(refusalTo(tiledJson({ width: 3 })).code).toBe('import.damaged')
  expect(refusalTo(TILED_XML.slice(0, -20)).code).toBe('import.damaged')
})

test.each(LAYOUTS)('a point near a centre falls in that hex: %s', (layout) => {
  const [isFlat, parity] = [layout.endsWith('q'), Number(layout.startsWith('odd'))]
  const drawing = {
    layout,
    first: { x: 30, y: 30 },
    step: isFlat ? { x: 45, y: 60 } : { x: 60, y: 45 },
  }
  for (const { col, row } of allHexes({ cols: 3, rows: 3 })) {
    const shift = ((isFlat ? col : row) & 1) === parity ? 30 : 0
    const point = {
      x: 38 + col * drawing.step.x + (isFlat ? 0 : shift),
      y: 22 + row * drawing.step.y + (isFlat ? shift : 0),
    }
    expect(hexUnder(drawing, point)).toEqual({ col, row })
  }
})

test('Text Mapper tells terrain from colour and from site', () => {
  const reading = read(TEXT_MAP)
  expect(guesses(reading)).toEqual({
    'light-green': 'plains',
    'fir-forest': 'forest',
    hill: 'hills',
    water: 'water',
    swamp: 'swamp',
    desert: 'desert',
  })
  expect(packed(reading).parcel.maps).toMatchObject([
    {
      layout: 'odd-q',
      places: [
        { name: 'Mill', glyph: 'village' },
        { name: 'Spire', glyph: 'tower' },
      ],
    },
  ])
})

test('Text Mapper’s signs, dots, levels and paths', () => {
  const { maps } = read(
    '-0103 hill\n01-02 sand\n01-02 tree “Oak” 30\n100.102.01 lake name="Deep" size="3"\n0005--0103-0002 river\n',
  )
  expect(maps.map(cellsOf)).toEqual([['-1,3 hill', '1,-2 tree Oak'], ['100,102 lake Deep']])
  expect(maps[0].paths[0].hexes.map(({ col, row }) => `${col},${row}`)).toEqual([
    '0,5',
    '0,4',
    '-1,4',
    '-1,3',
    '0,2',
  ])
  expect(read('```text-mapper\noption horizontal\n0101 hill\n```', 'a.md').maps[0].layout).toBe(
    'even-r',
  )
  expect(refusalTo('0101 floor\ninclude gridmapper.txt').code).toBe('import.notHex')
})

test('Tiled’s objects take their templates and their alignment, and tiles their terrain’s colour', () => {
  const map = `<map orientation="hexagonal" width="3" height="3" tilewidth="60" tileheight="52" hexsidelength="30" staggeraxis="x">
<tileset firstgid="1" objectalignment="center"><wangsets><wangset><wangcolor name="Sand"/><wangcolor name="Fen"/>
<wangtile tileid="0" wangid="2,0,2,0,1,0,2,0"/></wangset></wangsets></tileset>
<layer><data encoding="csv">1,0,0,0,0,0,0,0,0</data></layer>
<objectgroup><object name="Mill" gid="1" x="30" y="78" width="60" height="52"/>
<object template="../t/keep.tx" x="120" y="26"/><object template="lost.tx" x="30" y="26"/></objectgroup></map>`
  const template = '<template><object name="Keep" type="fort"><point/></object></template>'
  const reading = readSources([sourceOf(map, 'a.tmx'), sourceOf(template, 'keep.tx')])
  expect(reading.maps[0]).toMatchObject({
    hexes: [{ terrain: 'Fen' }],
    places: [
      { name: 'Mill', col: 0, row: 1 },
      { name: 'Keep', kind: 'fort', col: 2, row: 0 },
      { name: 'lost' },
    ],
  })
  expect(warningsOf(reading)).toEqual(['templateMissing'])
})
