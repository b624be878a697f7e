import { DAY, HOUR } from '@rules/calendar/time'
import { LAYOUTS } from '@rules/hex/grid'

const PICTURE = { hash: '0'.repeat(64), width: 400, height: 300 }
const COLUMNS = ['Notes', 'Number', 'Name']

/** The random GM's moves with maps, prep, groups and the clock. */
export function playMoves(state, { die, pick, idOf, newest, name, rename }) {
  const { maps, zones, places, groups, heroes, encounters, prepared, deadlines, reports } = state
  const [mapId, { now }] = [maps[0].id, state.campaign]
  const hex = () => ({ col: 19 + die(7), row: 9 + die(6) })
  const proposed = encounters.filter((each) => each.open && each.proposed)
  const areaBrush = () =>
    pick([
      { layer: 'terrain', id: idOf(state.terrains) },
      { layer: 'zone', id: idOf(zones) },
      { layer: 'hours', hours: die(8) },
    ])
  const tableColumn = () => {
    const table = pick(state.event_tables.filter(({ columns }) => columns.length > 0))
    return { id: table?.id ?? 'none', column: table?.columns[0] ?? 'none' }
  }
  const task = () =>
    pick([
      { kind: 'march' },
      { kind: 'scout', returns: true },
      { kind: 'salvage', minutes: 2 * HOUR },
      { kind: 'salvage', minutes: HOUR },
      { kind: 'patrol' },
      { kind: 'follow', targetId: idOf(groups) },
      { kind: 'return' },
      { kind: 'passage', minutes: 90 },
    ])
  const [one, other] = pick(
    groups.flatMap((a) =>
      groups.filter((b) => a !== b && `${a.hex?.col}` === `${b.hex?.col}`).map((b) => [a.id, b.id]),
    ),
  ) ?? ['none', 'none']

  return {
    'campaign.setCalendar': () => ({ changes: { leapEvery: die(8) } }),
    'map.create': () => ({
      name: name(),
      cols: 5,
      rows: 5,
      start: pick([
        { kind: 'seed', seed: name() },
        { kind: 'picture', picture: PICTURE },
      ]),
    }),
    'map.edit': () => pick([rename(maps), { id: mapId, changes: { numbering: { firstCol: 0 } } }]),
    'map.resize': () => ({ id: idOf(maps), left: die(2) - 1, bottom: die(3) - 2 }),
    'map.fitPicture': () => ({
      id: newest(maps),
      marks: [
        { hex: { col: 0, row: 0 }, pixel: { x: 30, y: 30 } },
        { hex: { col: 4, row: 3 }, pixel: { x: 300, y: 250 } },
      ],
    }),
    'map.setLayout': () => ({ id: newest(maps), layout: pick(LAYOUTS) }),
    'map.remove': () => ({ id: newest(maps) }),
    'map.paint': () => ({
      mapId,
      brush: pick([areaBrush(), { layer: 'road' }]),
      hexes: [hex(), hex(), hex()],
    }),
    'map.fill': () => ({ mapId, brush: { layer: 'fog', revealed: true }, hex: hex() }),
    'terrain.create': () => ({ name: name(), hours: die(9) }),
    'terrain.edit': () => ({ id: idOf(state.terrains), changes: { hours: die(9) } }),
    'terrain.remove': () => ({ id: newest(state.terrains) }),
    'zone.create': () => ({ name: name() }),
    'zone.rings': () => ({ mapId, centre: hex(), rings: [{ name: name(), width: 2 }] }),
    'zone.edit': () => ({ id: idOf(zones), changes: { maxRating: die(12) } }),
    'zone.remove': () => ({ id: newest(zones) }),
    'place.create': () => ({ mapId, name: name(), hex: hex(), glyph: 'cave', safe: die(2) > 1 }),
    'place.edit': () => rename(places),
    'place.link': () => ({ id: idOf(places), to: pick([null, { mapId: newest(maps) }]) }),
    'place.remove': () => ({ id: idOf(places) }),

    'table.create': () => ({ name: name(), columns: ['Notes'] }),
    'table.edit': () => ({ id: idOf(state.event_tables), changes: { die: pick(['2d4', null]) } }),
    'table.remove': () => ({ id: newest(state.event_tables) }),
    'table.addColumn': () => ({ id: idOf(state.event_tables), name: pick(COLUMNS) }),
    'table.renameColumn': () => ({ ...tableColumn(), name: pick(COLUMNS) }),
    'table.removeColumn': tableColumn,
    'table.addRow': () => ({
      tableId: idOf(state.event_tables),
      text: pick(['1d4 wolves', `1d4 [${pick(state.event_tables)?.name}:Notes] {f}`]),
      cells: pick([[], ['1d6']]),
      once: true,
    }),
    'table.editRow': () => ({
      id: idOf(state.event_rows),
      changes: pick([{ weight: die(5) }, { makes: 'foe', rating: die(5) }]),
    }),
    'table.editCell': () => ({ id: idOf(state.event_rows), column: pick(COLUMNS), text: '1d6' }),
    'table.removeRow': () => ({ id: idOf(state.event_rows) }),
    'table.roll': () => ({ id: idOf(state.event_tables), modifier: die(3) - 2 }),
    'made.keep': () => {
      const [kind, into] = pick([
        ['foe', { kind: pick(['bestiary', 'encounter']) }],
        ['item', { kind: 'things', heroId: idOf(heroes) }],
        ['coins', { kind: 'treasury' }],
        [pick(['person', 'rumour']), { kind: 'atlas' }],
        [pick(['place', 'site']), { kind: 'map', site: { mapId, hex: hex() } }],
      ])
      return { thing: { kind, name: name(), count: die(3), rating: die(5) }, into }
    },
    'prepared.create': () => ({
      name: name(),
      reward: pick([{}, { xp: 5, coins: '2d6' }]),
      ...pick([{ site: { mapId, hex: hex() } }, { at: now + die(DAY) }]),
    }),
    'prepared.edit': () => rename(prepared),
    'prepared.remove': () => ({ id: idOf(prepared) }),
    'deadline.create': () => ({ name: name(), segments: die(3), every: 9 * HOUR }),
    'deadline.edit': () => ({ id: idOf(deadlines), changes: { filled: 1 } }),
    'deadline.remove': () => ({ id: idOf(deadlines) }),
    'encounter.accept': () => ({ id: idOf(proposed) }),
    'encounter.reroll': () => ({ id: idOf(proposed) }),
    'encounter.replace': () => ({
      id: idOf(proposed),
      by: pick([{ rowId: idOf(state.event_rows) }, { preparedId: idOf(prepared) }]),
    }),

    'group.create': () => ({
      name: name(),
      kind: pick(['squad', 'enemy']),
      headcount: 5,
      rations: 10,
    }),
    'group.edit': () => ({ id: idOf(groups), changes: { mode: pick(['riding', 'walking']) } }),
    'group.setOnFoot': () => ({ heroId: idOf(heroes), onFoot: die(3) > 1 }),
    'group.remove': () => ({ id: newest(groups) }),
    'group.place': () => ({ id: idOf(groups), mapId, hex: hex() }),
    'group.supply': () => ({ id: idOf(groups), store: 'rations', by: die(20) - 5 }),
    'group.transfer': () => ({ id: one, toId: other, store: 'rations', amount: 1 }),
    'group.lose': () => ({ id: idOf(groups), losses: 1 }),
    'group.tally': () => ({ id: idOf(groups), name: 'Wagons', value: die(5) }),
    'group.split': () => ({
      id: idOf(groups),
      name: name(),
      heroIds: [idOf(heroes)],
      headcount: 2,
    }),
    'group.merge': () => ({ id: one, intoId: other }),
    'report.dismiss': () => ({ ids: [idOf(reports)] }),
    'report.collect': () => ({
      id: idOf(reports.filter(({ entry }) => entry.kind === 'salvaged')),
      takings: 30,
    }),

    'clock.advance': () => ({ minutes: die(900) }),
    'clock.wait': () => ({}),
    'clock.set': () => ({ time: now + die(600) - 200 }),
    'travel.order': () => ({ groupId: idOf(groups), task: task(), to: hex() }),
    'travel.halt': () => ({ groupId: idOf(groups) }),
    'travel.march': () => ({ to: hex(), oneHex: die(5) === 1, pace: pick(['forced', 'camping']) }),
  }
}
