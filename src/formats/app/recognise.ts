import { z } from 'zod'
import { PARCEL_FORMAT, parcel } from '@api/story/parcel'
import { namesSessions, readLog } from '../forum/log'
import { readPosts } from '../forum/thread/inspected'
import { isThread } from '../forum/thread/read'
import { IMPORT_LIMITS, MEGABYTE } from '../limits'
import { FENCE, isTextMapper, readTextMapper } from '../map/text-mapper'
import {
  mapFromXml,
  tiledMap,
  tiledTileset,
  tilesetFromXml,
  type TiledMap,
  type TiledTileset,
} from '../map/tiled-model'
import { readWorldographer } from '../map/worldographer'
import type { Page } from '../note/vault'
import type { ReadAs } from '../read-as'
import type { Contents, Reading, Report } from '../reading'
import { readFoundry, rollTable } from '../table/foundry'
import { htmlGridsIn, markdownGridsIn, RULE_ROW } from '../table/markdown'
import { readWorkbook } from '../table/workbook'
import { decodeText } from '../text/decode'
import { parseHtml, parseXml } from '../text/markup'
import { inflate } from '../text/unpack'
import { readDelimited, readGrid, readPageGrid } from './grids'
import { isSheet, readItemList, readSheets } from './sheets'

/** A part of what a file holds. Tiled maps and pages wait for the files that came with them. */
export type Find = Partial<Contents & Pick<Reading, 'parcel' | 'pictures' | 'campaign'>> & {
  tiled?: TiledMap
  tileset?: TiledTileset
  page?: Page
  isPicture?: boolean
}

export interface Hints {
  readAs?: ReadAs | undefined
  /** Among other pages, a page is a note whatever else it holds. */
  isInVault: boolean
}

const OUR_FORMAT = /^\s*\{\s*"format"\s*:\s*"stavka/
const PROSE_LINE_LENGTH = 160

const fitting = <Schema extends z.ZodType>(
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

function inJson(value: unknown, report: Report): Find[] {
  if (Array.isArray(value)) return value.flatMap((each) => inJson(each, report))
  const fields = typeof value === 'object' && value ? (value as Record<string, unknown>) : {}
  if (fields.format === 'stavka')
    return [fitting(z.object({ campaign: z.object({ name: z.string() }) }), value, report)]
  if (fields.format === PARCEL_FORMAT)
    return [
      fitting(z.object({ parcel, pictures: z.record(z.string(), z.string()) }), value, report),
    ]
  if ('results' in fields) return [readFoundry(fitting(rollTable, value, report), report)]
  if ('orientation' in fields && 'layers' in fields)
    return [{ tiled: fitting(tiledMap, value, report) }]
  return 'tilewidth' in fields
    ? [{ tileset: fitting(tiledTileset, value, report) }]
    : report.refuse('unknown')
}

function inXml(text: string, report: Report): Find {
  const root = parseXml(text, report)
  if (root.name === 'tileset')
    return { tileset: fitting(tiledTileset, tilesetFromXml(root), report) }
  if (root.name !== 'map') report.refuse('unknown')
  if (root.attrs.hexOrientation) return readWorldographer(root, report)
  return root.attrs.orientation
    ? { tiled: fitting(tiledMap, mapFromXml(root), report) }
    : report.refuse('unknown')
}

const hasSomething = (finds: Find[]) =>
  finds.some(
    ({ tables = [], foes = [], items = [] }) => tables.length + foes.length + items.length > 0,
  )

function inPage(page: Page, { readAs, isInVault }: Hints): Find[] {
  const { text, isHtml, report } = page
  if (readAs === 'notes') return [{ page }]
  if (!readAs && FENCE.test(text))
    return [
      { maps: readTextMapper(text, report) },
      ...inPage({ ...page, text: text.replace(FENCE, '') }, { isInVault }),
    ]
  const grids = isHtml
    ? htmlGridsIn(parseHtml(text, report), report.stem)
    : markdownGridsIn(text, report)
  const isRecords = readAs === 'foes' || readAs === 'items'
  const finds = grids.map((grid) =>
    isRecords ? readGrid(grid, report, readAs) : readPageGrid(grid, report, isInVault),
  )
  if (readAs === 'tables' && !hasSomething(finds))
    return grids.length > 0
      ? grids.map((grid) => readGrid(grid, report, readAs))
      : [readDelimited(text, report, readAs)]
  return readAs || (hasSomething(finds) && !isInVault) ? finds : [...finds, { page }]
}

function inText(text: string, report: Report, hints: Hints): Find[] {
  const { readAs, isInVault } = hints
  const start = text.trimStart().slice(0, 1000)
  const asThread = () => [{ posts: readPosts(text, report), threads: [text] }]
  if (readAs === 'thread') return asThread()
  const json = text.replace(/^(?:\s*(?:```|\/\/).*\n)+/, '').trim()
  if (/^(\{\s*["}]|\[\s*[{[]\s*["{[\]])/.test(json.slice(0, 1000)))
    return inJson(parseJson(json.replace(/\n```$/, ''), report), report)
  if (
    /^<(\?xml|map\s|tileset\s|!DOCTYPE map)/.test(start) &&
    !/^(<[?!][^>]*>\s*)*<html/i.test(start)
  )
    return [inXml(text, report)]

  const lines = text.split('\n', 5000).filter((line) => line.trim())
  const isHtml =
    /^<(!doctype html|\?xml|html|body|table|meta|div|p|h\d)\b/i.test(start) &&
    !/\.md$/i.test(report.file)
  const hasTable = lines.some(
    (line, index) => RULE_ROW.test(line) && (line.includes('|') || lines[index - 1]?.includes('|')),
  )
  const isMarkdown =
    hasTable ||
    /\.(md|markdown)$/i.test(report.file) ||
    /^---\n|\[\[[^\]\d/]|^\^[\w-]+$/m.test(text.slice(0, 100_000).replace(/(?<=.\n)---\n/g, ''))
  const page = { text, isHtml, report }

  if (readAs === 'notes' || (isInVault && !readAs && (isMarkdown || isHtml)))
    return inPage(page, hints)
  if (!readAs && !isHtml && isThread(text)) return asThread()
  if (readAs === 'hero' || (!readAs && isSheet(text, report))) return readSheets(text, report)
  const items = !readAs || readAs === 'items' ? readItemList(text, report) : undefined
  if (items) return [{ items }]
  if (!readAs && isTextMapper(text)) return [{ maps: readTextMapper(text, report) }]
  if (readAs === 'log' || (!readAs && !hasTable && namesSessions(text)))
    return [{ sessions: readLog(text, report) }]
  if (isHtml || (isMarkdown && !/\.[ct]sv$/i.test(report.file))) return inPage(page, hints)
  const finds = readDelimited(text, report, readAs)
  const isProse =
    !readAs &&
    finds.tables?.every(({ byWeight }) => byWeight) &&
    text.length / lines.length > PROSE_LINE_LENGTH &&
    lines.length < 5000
  return [isProse ? { sessions: readLog(text, report) } : finds]
}

const startsWith = (bytes: Uint8Array, signature: string) =>
  Array.from(signature).every((sign, index) => bytes[index] === sign.charCodeAt(0))

/** Tells a file's format by its content, and reads it. */
export function recognise(bytes: Uint8Array, report: Report, hints: Hints): Find[] {
  const has = (...signatures: string[]) =>
    signatures.some((signature) => startsWith(bytes, signature))
  if (has('\x89PNG', '\xff\xd8\xff', 'RIFF')) return [{ isPicture: true }]
  if (has('SQLite format 3')) report.refuse('campaignFile')
  if (has('\xd0\xcf\x11\xe0')) report.refuse('oldWorkbook')
  if (has('%PDF', 'GIF8', '{\\rtf')) report.refuse('unknown')

  const { fileMegabytes: limit } = IMPORT_LIMITS
  if (
    bytes.length > limit * MEGABYTE &&
    !OUR_FORMAT.test(new TextDecoder().decode(bytes.subarray(0, 100)))
  )
    report.refuse('tooLarge', { limit })
  if (has('PK\x03\x04')) {
    const { readAs } = hints
    return readWorkbook(bytes, report).map((grid) =>
      readGrid(
        grid,
        report,
        readAs === 'tables' || readAs === 'foes' || readAs === 'items' ? readAs : undefined,
      ),
    )
  }
  const text = decodeText(has('\x1f\x8b') ? inflate(bytes, 'gzip', report) : bytes, report)
  return text.trim() || hints.isInVault ? inText(text, report, hints) : report.refuse('empty')
}
