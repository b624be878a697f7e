import type { Renown } from '@api/world/place'
import type { StockTerrain } from '@api/world/terrain'
import type { Stage } from '@main/engine/demo'
import { allHexes, distance, lineBetween, type Grid, type Hex } from '@rules/hex/grid'
import drawing from '../../../../resources/demo/cinder-march.txt?raw'
import type { Bestiary } from './bestiary'
import { writeTables } from './tables'

export const GRID: Grid = { layout: 'odd-q', cols: 40, rows: 30 }
const HEXES = allHexes(GRID)

const LEGEND: Record<string, StockTerrain> = {
  w: 'fields',
  f: 'forest',
  h: 'hills',
  M: 'mountains',
  s: 'swamp',
  d: 'wasteland',
  b: 'blight',
  '~': 'water',
}

const at = (col: number, row: number): Hex => ({ col, row })

export const SITES = {
  city: at(31, 14),
  ford: at(27, 12),
  chapel: at(20, 13),
  keep: at(12, 11),
  rift: at(5, 12),
  mine: at(24, 8),
  tower: at(17, 6),
  port: at(30, 24),
  barrows: at(23, 18),
  cave: at(10, 21),
}

/** The id of each of them. */
export type Places = Record<keyof typeof SITES, string>

const RENOWNS: Partial<Record<keyof typeof SITES, Renown>> = {
  keep: 'heardOf',
  rift: 'heardOf',
  cave: 'hidden',
}

export function layOutLand(stage: Stage, foes: Bestiary): { mapId: string; places: Places } {
  const { run, say } = stage
  const name = say('The Cinder Marches', 'Пепельное порубежье')
  const { id: mapId } = run('map.create', {
    name,
    ...GRID,
    hexLength: 20,
    unit: say('km', 'км'),
    start: { kind: 'terrain', id: 'plains' },
    fogged: true,
  })

  const lines = drawing.split(/\r?\n/)
  for (const [sign, id] of Object.entries(LEGEND)) {
    const hexes = HEXES.filter(({ col, row }) => lines[row]?.[col] === sign)
    run('map.paint', { mapId, brush: { layer: 'terrain', id }, hexes })
  }
  const known = HEXES.filter((hex) => distance(GRID.layout, hex, at(33, 14)) <= 16)
  run('map.paint', { mapId, brush: { layer: 'fog', revealed: true }, hexes: known })

  drawWays(stage, mapId)
  paintZones(stage, mapId, foes)
  return { mapId, places: markPlaces(stage, mapId) }
}

function drawWays({ run }: Stage, mapId: string): void {
  const draw = (layer: 'road' | 'river', ...bends: Hex[]) => {
    const hexes = bends.flatMap((to, i) => lineBetween(GRID.layout, bends[i - 1] ?? to, to))
    run('map.paint', { mapId, brush: { layer }, hexes })
  }
  const { city, ford, chapel, keep, mine, port } = SITES
  draw('road', at(39, 10), at(35, 12), city, ford, at(24, 12), chapel, at(16, 13), keep)
  draw('road', ford, at(25, 10), mine)
  draw('road', city, at(32, 18), at(30, 21), port)
  draw('river', at(33, 2), at(31, 4), at(31, 6))
  draw('river', at(30, 8), at(28, 10), ford, at(26, 15), at(27, 18), at(25, 21), at(28, 27))
  draw('river', at(14, 4), at(15, 8), at(16, 12), at(17, 14), at(15, 18))
}

function paintZones(stage: Stage, mapId: string, foes: Bestiary): void {
  const { run, say } = stage
  const tables = writeTables(stage, foes)
  const rings = [
    [say('The Burn', 'Гарь'), 12, 13, tables.burn, 10],
    [say('The Borderland', 'Пограничье'), 7, null, tables.borderland, 10],
    [say('The Hinterland', 'Тылы'), 3, 18, tables.hinterland, 40],
  ] as const
  run('zone.rings', {
    mapId,
    centre: SITES.rift,
    rings: rings.map(([name, maxRating, eventFrom, tableId, width]) => ({
      name,
      maxRating,
      eventFrom,
      tableId,
      width,
    })),
  })
}

function markPlaces({ run, say }: Stage, mapId: string): Places {
  const places = [
    ['city', 'city', say('Highwatch', 'Вышгард')],
    ['ford', 'village', say('Alder Ford', 'Ольховый брод')],
    ['chapel', 'ruins', say('Mute Chapel', 'Немая часовня')],
    ['keep', 'fort', say('Cinder Keep', 'Пепельный форт')],
    ['rift', 'rift', say('The Maw', 'Зев')],
    ['mine', 'mine', say('Old Pits', 'Старые копи')],
    ['tower', 'tower', say('Crow Tower', 'Воронья башня')],
    ['port', 'village', say('Saltwick', 'Солеварня')],
    ['barrows', 'grave', say('Three Barrows', 'Три кургана')],
    ['cave', 'cave', say('Whisper Cave', 'Шепчущий грот')],
  ] as const
  const secrets: Partial<Record<keyof typeof SITES, string>> = {
    keep: say(
      'The garrison is alive. Its captain opened the gate herself, and still signs the reports.',
      'Гарнизон жив. Капитан сама открыла ворота и по-прежнему подписывает донесения.',
    ),
    chapel: say(
      'The missing bell lies in the crypt. Rung once, it stuns every demon that hears it.',
      'Пропавший колокол лежит в крипте. Один удар оглушает всех демонов, что его слышат.',
    ),
  }
  const made = places.map(([site, glyph, name]) => {
    const { id: ownerId } = run('place.create', {
      mapId,
      name,
      glyph,
      hex: SITES[site],
      renown: RENOWNS[site] ?? 'withHex',
      safe: glyph === 'city',
    })
    const text = secrets[site]
    if (text) run('prose.save', { ownerId, audience: 'secret', text })
    return [site, ownerId]
  })
  return Object.fromEntries(made) as Places
}
