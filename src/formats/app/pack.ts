import {
  parcel as parcelSchema,
  type Packed,
  type PackedInput,
  type Parcel,
  type ParcelInput,
} from '@api/story/parcel'
import { MAX_CODE } from '@api/world/map-cells'
import type { System } from '@rules/systems'
import { fold } from '@wording/base/fold'
import type { Warning } from '@wording/story/import-warnings'
import { isPlainTextPublic, mapHolding, packPlace } from '../key/placing'
import { guessTerrain, isUnpainted } from '../map/guessing'
import { packMap } from '../map/pack'
import { Report, type Reading } from '../reading'
import { withFights } from '../table/fights'
import { packTables } from '../table/links'

/** What the campaign has that an import may match. */
export interface Destination {
  /** Without one, nothing is left out for being of another game. */
  system?: System
  terrains: { id: string; name: string }[]
  heroes: { id: string; name: string }[]
  foes?: { id: string; name: string }[]
  /** Set where it has no map yet: the name of the one that a hex key needs made. */
  firstMapName?: string | undefined
  /** For whatever has no name, as pasted text has none. */
  fallbackName: string
}

const NEW_COLOURS = [
  '#b8c48a',
  '#8fb3a8',
  '#c9a98a',
  '#a7a0c4',
  '#c4949b',
  '#9db7d1',
  '#d1c28a',
  '#9aa58c',
]

function matched(
  terrain: Packed<'terrains'>,
  { terrains }: Destination,
  guesses: boolean,
): Packed<'terrains'> {
  const { key, name } = terrain
  const same =
    terrains.find((each) => fold(each.name) === fold(name)) ??
    terrains.find(({ id }) => id === key || (guesses && id === guessTerrain(name)))
  return { ...terrain, becomes: same?.id ?? (isUnpainted(name) ? 'none' : 'new') }
}

function gather(
  reading: Reading,
  { fallbackName, foes: held = [], firstMapName }: Destination,
  report: Report,
): ParcelInput {
  const named = <Thing extends { name: string }>(thing: Thing): Thing => ({
    ...thing,
    name: thing.name.trim() || fallbackName,
  })
  const codes = new Map<string, number>()
  function codeOf(terrain: string): number {
    if (codes.size >= MAX_CODE && !codes.has(terrain))
      report.refuse('badValue', {
        name: terrain,
        field: 'terrain',
        problem: `At most ${MAX_CODE} kinds.`,
      })
    if (!codes.has(terrain)) codes.set(terrain, codes.size + 1)
    return codes.get(terrain) ?? 0
  }
  const maps = reading.maps.map((map) =>
    named(packMap(map, codeOf, new Report(map.name, report.warnings))),
  )
  if (firstMapName && maps.length === 0 && reading.places.length > 0) {
    maps.push(mapHolding(reading.places, firstMapName))
    report.warn('mapMade')
  }
  const isPublic = isPlainTextPublic(reading.places)
  const foes = reading.foes.map((foe, index) => ({ ...foe, key: `foe ${index}` }))
  const bestiary = [...held.map(({ id, name }) => ({ key: id, name })), ...foes]
  const headers = reading.tables.map(({ header = '' }) => header)
  return {
    maps,
    terrains: [...codes.keys()].map((name, index): PackedInput<'terrains'> =>
      named({ key: `terrain ${index}`, name, colour: NEW_COLOURS[index % NEW_COLOURS.length] }),
    ),
    places: reading.places.map((place) => packPlace(place, isPublic)),
    tables: withFights(packTables(reading.tables, report), bestiary, headers).map(named),
    characters: reading.characters.map((sheet) => ({ sheet: named(sheet) })),
    foes,
    items: reading.items,
    wares: reading.wares,
    notes: reading.notes.map((note, index) => ({
      ...note,
      key: /^note \d+$/.test(note.key) ? note.key : `loose ${index}`,
      title: note.title.trim() || fallbackName,
    })),
    sessions: reading.sessions.map(named),
  }
}

type Tree = Record<PropertyKey, unknown>

/** A text over its limit is cut, with a warning; any other misfit is refused by name. */
function fitted(input: ParcelInput, report: Report): Parcel {
  const first = parcelSchema.safeParse(input)
  for (const issue of first.error?.issues ?? []) {
    const owners = issue.path
      .slice(0, -1)
      .reduce((chain: Tree[], step) => [(chain[0]?.[step] ?? {}) as Tree, ...chain], [input])
    const [owner = {}, field = ''] = [owners[0], issue.path.at(-1)]
    const text = owner[field]
    if (issue.code === 'too_big' && typeof text === 'string') {
      owner[field] = text.slice(0, Number(issue.maximum)).toWellFormed()
      report.warn('cutShort', { limit: Number(issue.maximum), text: text.slice(0, 40) })
    } else {
      const name =
        owners.map((each) => each.name ?? each.title).find((each) => typeof each === 'string') ?? ''
      report.refuse('badValue', {
        name: name.slice(0, 120),
        field: issue.path.filter((step) => typeof step === 'string').join('.'),
        problem: issue.message,
      })
    }
  }
  return first.data ?? parcelSchema.parse(input)
}

function ownGameOnly(parcel: Parcel, system: System, report: Report): Parcel {
  function keeps(name: string, game: System | undefined): boolean {
    if ((game ?? system) !== system) report.warn('otherGame', { name })
    return (game ?? system) === system
  }
  return {
    ...parcel,
    characters: parcel.characters.filter(({ sheet }) => keeps(sheet.name, sheet.game)),
    foes: parcel.foes.filter(({ name, sheet, block }) =>
      keeps(name, block ? 'gekokujo' : sheet?.game),
    ),
    items: parcel.items.filter(({ name }) => keeps(name, 'gekokujo')),
  }
}

/** What was read, as one parcel, with a guess at each choice that the GM may then change. */
export function packReading(
  reading: Reading,
  destination: Destination,
): { parcel: Parcel; warnings: Warning[] } {
  const report = new Report('', [...reading.warnings])
  const named = (warning: Warning): Warning =>
    'params' in warning && warning.params.name === ''
      ? { ...warning, params: { ...warning.params, name: destination.fallbackName } }
      : warning
  const whole = reading.parcel ?? fitted(gather(reading, destination, report), report)
  const parcel = destination.system ? ownGameOnly(whole, destination.system, report) : whole
  return {
    parcel: {
      ...parcel,
      terrains: parcel.terrains.map((terrain) => matched(terrain, destination, !reading.parcel)),
      characters: parcel.characters.map((each) => ({
        ...each,
        over:
          destination.heroes.find(({ name }) => fold(name) === fold(each.sheet.name))?.id ?? null,
      })),
    },
    warnings: [
      ...new Map(
        report.warnings.map((warning) => [JSON.stringify(warning), named(warning)]),
      ).values(),
    ],
  }
}
