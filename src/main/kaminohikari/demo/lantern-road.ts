import { PARTY_ID } from '@api/play/group'
import type { Stage } from '@main/engine/demo'
import { DAY } from '@rules/calendar/time'
import { allHexes, distance, lineBetween, type Grid } from '@rules/hex/grid'
import { gatherTravellers, stockSpirits } from './lantern-folk'

export const GRID: Grid = { layout: 'odd-q', cols: 26, rows: 18 }
const SITES = {
  town: { col: 5, row: 11 },
  inn: { col: 9, row: 10 },
  bridge: { col: 12, row: 9 },
  shrine: { col: 16, row: 7 },
  pass: { col: 21, row: 5 },
}

function nameTheYear({ run, say }: Stage): void {
  const english =
    'Frost Plum Swallow Blossom Rain Firefly Cicada Harvest Moon Maple Reed Snow'.split(' ')
  const russian =
    'инея сливы ласточки цветения дождей светляка цикады жатвы луны клёна тростника снега'.split(
      ' ',
    )
  const months = english.map((name, index) => ({
    name: say(`${name} Month`, `месяца ${russian[index] ?? ''}`),
    days: 30,
  }))
  const weekdays = say('Wood Fire Earth Metal Water', 'Дерево Огонь Земля Металл Вода').split(' ')
  const epoch = { year: 12, month: 6, day: 9 }
  run('campaign.setCalendar', {
    changes: { countsDays: false, months, weekdays, leapEvery: 0, epoch, weekStart: epoch },
  })
}

function writeTable({ run, say }: Stage, foes: ReturnType<typeof stockSpirits>): string {
  const { id: tableId } = run('table.create', { name: say('Along the road', 'Вдоль дороги') })
  const night = { from: 20, to: 6 }
  const rows = [
    {
      weight: 3,
      text: say('1d3+1 bandits at a rope', 'Разбойники у верёвки, числом 1к3+1'),
      foes: [{ foeId: foes.bandit, count: null }],
    },
    {
      weight: 2,
      text: say('A ronin who wants a duel', 'Ронин ищет поединка'),
      foes: [{ foeId: foes.ronin, count: 1 }],
    },
    {
      weight: 2,
      text: say('Lanterns that walk', 'Фонари идут сами'),
      hours: night,
      foes: [{ foeId: foes.lantern, count: 3 }],
    },
    {
      weight: 1,
      text: say('A bride with two shadows', 'Невеста с двумя тенями'),
      once: true,
      foes: [{ foeId: foes.fox, count: 1 }],
    },
    {
      weight: 2,
      text: say('An oil seller with empty jars', 'Торговец маслом с пустыми кувшинами'),
      kind: 'other' as const,
    },
  ]
  for (const row of rows) run('table.addRow', { tableId, ...row })
  return tableId
}

export function layOutProvince(stage: Stage) {
  const { run, say } = stage
  nameTheYear(stage)
  const [foes, heroes] = [stockSpirits(stage), gatherTravellers(stage)]
  const scale = { hexLength: 3, unit: say('ri', 'ри'), fogged: true }
  const { id: mapId } = run('map.create', {
    name: say('Akarino Province', 'Провинция Акарино'),
    ...GRID,
    ...scale,
    start: { kind: 'seed', seed: 'lantern' },
  })
  const near = (site: keyof typeof SITES, hexes: number) =>
    allHexes(GRID).filter((hex) => distance(GRID.layout, hex, SITES[site]) <= hexes)
  for (const [site, id, hexes] of [
    ['town', 'fields', 2],
    ['inn', 'plains', 1],
    ['bridge', 'forest', 1],
    ['shrine', 'hills', 1],
    ['pass', 'mountains', 2],
  ] as const) {
    run('map.paint', { mapId, brush: { layer: 'terrain', id }, hexes: near(site, hexes) })
  }
  run('map.paint', { mapId, brush: { layer: 'fog', revealed: true }, hexes: near('town', 8) })
  const road = Object.values(SITES).flatMap((to, index, all) =>
    lineBetween(GRID.layout, all[index - 1] ?? to, to),
  )
  run('map.paint', { mapId, brush: { layer: 'road' }, hexes: road })
  run('map.paint', {
    mapId,
    brush: { layer: 'river' },
    hexes: lineBetween(GRID.layout, { col: 12, row: 2 }, { col: 12, row: 16 }),
  })

  const tableId = writeTable(stage, foes)
  run('zone.rings', {
    mapId,
    centre: SITES.pass,
    rings: [
      { name: say('The unlit heights', 'Тёмные высоты'), maxRating: 6, tableId, width: 7 },
      { name: say('The lowlands', 'Низины'), maxRating: 3, tableId, width: 30 },
    ],
  })
  const places = {} as Record<keyof typeof SITES, string>
  for (const [site, glyph, name] of [
    ['town', 'city', say('Minato', 'Минато')],
    ['inn', 'village', say('Ninth Lantern Inn', 'Двор Девятого фонаря')],
    ['bridge', 'bridge', say('Silk Bridge', 'Шёлковый мост')],
    ['shrine', 'temple', say('Shrine of the Wick', 'Святилище Фитиля')],
    ['pass', 'cave', say('Blind Pass', 'Слепой перевал')],
  ] as const) {
    places[site] = run('place.create', {
      mapId,
      name,
      glyph,
      hex: SITES[site],
      renown: 'heardOf',
      safe: glyph === 'city',
    }).id
  }
  for (const [site, name, foeId, rating] of [
    ['bridge', say('The keeper of the bridge', 'Хозяйка моста'), foes.spider, 4],
    ['pass', say('Who drinks the oil', 'Тот, кто пьёт масло'), foes.oni, 6],
  ] as const) {
    run('prepared.create', {
      name,
      rating,
      site: { mapId, hex: SITES[site] },
      foes: [{ foeId, count: 1 }],
    })
  }
  run('holding.create', { placeId: places.town, walls: 2, rations: 240, income: 30, harvest: 60 })
  run('group.edit', { id: PARTY_ID, changes: { mode: 'walking' } })
  const { id: bearers } = run('group.create', {
    name: say('Oil bearers', 'Носильщики масла'),
    glyph: 'wagon',
    headcount: 12,
    strength: 1,
    mode: 'walking',
  })
  for (const id of [PARTY_ID, bearers]) run('group.place', { id, mapId, hex: SITES.town })
  return { mapId, places, foes, heroes, bearers }
}

export function walkFirstDays(
  { run, say }: Stage,
  { foes, heroes, bearers }: ReturnType<typeof layOutProvince>,
): void {
  run('chronicle.write', {
    text: say(
      'A hundred lanterns keep the spirits off the mountain road. They are going out, one a night, from the top down.',
      'Сто фонарей берегут горную дорогу от духов. Они гаснут, по одному за ночь, сверху вниз.',
    ),
  })
  run('deadline.create', {
    name: say('The dark reaches Minato', 'Тьма доходит до Минато'),
    segments: 8,
    every: DAY,
  })
  run('travel.march', { to: SITES.inn })
  run('travel.order', { groupId: bearers, to: SITES.inn })
  run('camp.rest', {})
  const { id, parts } = heroes.scribe
  run('pool.roll', {
    id,
    attempt: { basis: 'intellect', skillId: parts[1] },
    need: 2,
    label: say('the seal on the dead lantern', 'печать на погасшем фонаре'),
  })
  run('chronicle.write', {
    text: say('The innkeeper sells the shrine’s oil.', 'Хозяин двора продаёт храмовое масло.'),
    secret: true,
  })
  run('art.use', { id, art: { partId: parts[0] ?? '' } })
  run('clock.advance', { minutes: 120 })
  const cast = [
    { foeId: foes.ronin, count: 1 },
    { foeId: foes.bandit, count: 2 },
  ]
  const { id: encounterId } = run('encounter.create', {
    title: say('Oil thieves in the yard', 'Воры масла во дворе'),
    rating: 3,
    foes: cast,
  })
  run('fight.start', { encounterId })
  run('clash.next', { fightId: encounterId })
}
