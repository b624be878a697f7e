import { z } from 'zod'
import { PARCEL_FORMAT, parcel } from '@api/story/parcel'
import { namedLists, readTracery } from '../generator/tracery'
import { IMPORT_LIMITS } from '../limits'
import { tiledMap, tiledTemplate, tiledTileset } from '../map/tiled-model'
import type { ReadAs } from '../read-as'
import type { Report } from '../reading'
import { isLooseResult, looseResult, rollTable } from '../table/foundry'
import { requireWithinLimits, tidy, type Line } from '../table/grid'
import type { Find } from './find'
import { readGrid, recordsIn, rolledIn } from './grids'

export const fitting = <Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  report: Report,
): z.output<Schema> => schema.safeParse(value).data ?? report.refuse('damaged')

function requireShallow(json: string, report: Report): void {
  let depth = 0
  let isInString = false
  for (let index = 0; index < json.length; index++) {
    const sign = json[index]
    if (sign === '\\') index++
    else if (sign === '"') isInString = !isInString
    else if (isInString) continue
    else if (sign === '}' || sign === ']') depth--
    else if ((sign === '{' || sign === '[') && ++depth > IMPORT_LIMITS.nesting)
      report.refuse('tooDeep', { limit: IMPORT_LIMITS.nesting })
  }
}

/** One value, or one a line as in Foundry's older packs. */
export function parseJson(text: string, report: Report): unknown {
  requireShallow(text, report)
  try {
    return JSON.parse(text)
  } catch (error) {
    try {
      return text
        .split('\n')
        .filter((line) => line.trim())
        .map((line) => JSON.parse(line) as unknown)
    } catch {
      const [, line] = /\(line (\d+)/.exec((error as Error).message) ?? []
      return line ? report.refuse('badJson', { line }) : report.refuse('damaged')
    }
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** What a program's file holds; `undefined` if no program that we know wrote it. */
function inObject(value: unknown, report: Report): Find | undefined {
  if (!isRecord(value)) return undefined
  if (value.format === 'stavka')
    return fitting(z.object({ campaign: z.object({ name: z.string() }) }), value, report)
  if (value.format === PARCEL_FORMAT)
    return fitting(z.object({ parcel, pictures: z.record(z.string(), z.string()) }), value, report)
  if ('results' in value) return { rollTable: fitting(rollTable, value, report) }
  if (isLooseResult(value)) return { rollResult: fitting(looseResult, value, report) }
  if ('orientation' in value && 'layers' in value)
    return { tiled: fitting(tiledMap, value, report) }
  if (value.type === 'template') return { template: fitting(tiledTemplate, value, report) }
  return 'tilewidth' in value ? { tileset: fitting(tiledTileset, value, report) } : undefined
}

function cellOf(value: unknown): string {
  if (typeof value !== 'object')
    return typeof value === 'string' ? value : JSON.stringify(value ?? '')
  return Object.values(value ?? {})
    .map(cellOf)
    .join(Array.isArray(value) ? ', ' : ' ')
}

/** A list of like objects is a spreadsheet, with their keys for a header. */
function linesOf(records: Record<string, unknown>[], report: Report): Line[] {
  const keys = [...new Set(records.flatMap(Object.keys))]
  requireWithinLimits(records.length, keys.length, report)
  const header = keys.map((key) => key.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))
  const rows = records.map((each) =>
    keys.map((key) => (Object.hasOwn(each, key) ? cellOf(each[key]) : '')),
  )
  return tidy(
    [header, ...rows].map((cells, number) => ({ number, cells })),
    report,
  )
}

function inList(
  values: unknown[],
  report: Report,
  readAs: ReadAs | undefined,
  name = report.stem,
): Find[] {
  const finds = values.flat().map((each) => inObject(each, report))
  if (finds.some(Boolean) || values.length === 0)
    return finds.map((find) => find ?? report.refuse('unknown'))
  if (values.every((each) => typeof each === 'string')) {
    const lines = values.map((text, index) => ({ number: index + 1, cells: [text] }))
    return [readGrid({ name, lines }, report, readAs)]
  }
  const lines = values.every(isRecord) ? linesOf(values, report) : report.refuse('unknown')
  const grid = { name, lines }
  if (readAs) return [readGrid(grid, report, readAs)]
  return [
    recordsIn(lines, report) ?? { tables: rolledIn(grid, report) ?? report.refuse('unknown') },
  ]
}

const titled = z.object({ name: z.string() })

export function inJson(value: unknown, report: Report, readAs?: ReadAs): Find[] {
  if (Array.isArray(value)) return inList(value, report, readAs)
  const find = inObject(value, report)
  if (find) return [find]
  const lists = namedLists.safeParse(value).data
  if (lists) return [{ tables: readTracery(lists, report) }]
  // A list is often wrapped in an object that says what it is a list of.
  const [list, ...others] = isRecord(value) ? Object.values(value).filter(Array.isArray) : []
  return list?.some(isRecord) && others.length === 0
    ? inList(list, report, readAs, titled.safeParse(value).data?.name)
    : report.refuse('unknown')
}
