import { parse } from 'yaml'
import type { System } from '@rules/systems'
import { namesSessions, readLog } from '../forum/log'
import { readPosts } from '../forum/thread/inspected'
import { isThread } from '../forum/thread/read'
import { readGenerator } from '../generator'
import { IMPORT_LIMITS, MEGABYTE } from '../limits'
import { isTextMapper, readTextMapper } from '../map/text-mapper'
import {
  mapFromXml,
  templateFromXml,
  tiledMap,
  tiledTemplate,
  tiledTileset,
  tilesetFromXml,
} from '../map/tiled-model'
import { readWorldographer } from '../map/worldographer'
import { asksForTables, choicesAfter, type ReadAs } from '../read-as'
import { Report } from '../reading'
import { readsAsBestiary } from '../record/stat-blocks'
import { readWorkbook } from '../table/workbook'
import { decodeText } from '../text/decode'
import { isForeign } from '../text/foreign'
import { parseXml } from '../text/markup'
import { isRuleRow } from '../text/pieces'
import { inflate, orDamaged } from '../text/unpack'
import type { Find } from './find'
import { readGrid } from './grids'
import { fitting, inJson, parseJson } from './json'
import { inPage, inPlainText } from './texts'
import { isSheet, readItemList, readSheets } from './sheets'

export interface Hints {
  readAs?: ReadAs | undefined
  /** Among other pages, a page is a note whatever else it holds, and no other file is guessed at. */
  isInVault: boolean
  isOneOfSeveral: boolean
  /** The game of the campaign that it is read for. */
  system?: System | undefined
}

type Reader = (report: Report) => Find[]

const OUR_FORMAT = /^\s*\{\s*"format"\s*:\s*"stavka/
const LONGEST_YAML = 500_000

function inXml(text: string, report: Report): Find {
  const root = parseXml(text, report)
  if (root.name === 'tileset')
    return { tileset: fitting(tiledTileset, tilesetFromXml(root), report) }
  if (root.name === 'template')
    return { template: fitting(tiledTemplate, templateFromXml(root), report) }
  if (root.name !== 'map') report.refuse('unknown')
  if (root.attrs.hexOrientation) return readWorldographer(root, report)
  return root.attrs.orientation
    ? { tiled: fitting(tiledMap, mapFromXml(root), report) }
    : report.refuse('unknown')
}

/** Foundry's packs are unpacked into YAML as well as JSON. */
function inYaml(text: string, report: Report, readAs: ReadAs | undefined): Find[] {
  if (text.length > LONGEST_YAML) report.refuse('tooLarge', { limit: LONGEST_YAML / 1e6 })
  const json = orDamaged(report, () => JSON.stringify(parse(text, { logLevel: 'error' })))
  return inJson(parseJson(json, report), report, readAs)
}

/** What a vault's other files hold is taken only if their reader is sure of it. */
function unlessGuessed(report: Report, { isInVault, readAs }: Hints, read: Reader): Find[] {
  if (!isInVault || readAs) return read(report)
  const draft = new Report(report.file)
  const finds = read(draft)
  const isGuessed = draft.warnings.some((each) =>
    choicesAfter(each).some((choice) => !/rows|columns/.test(choice)),
  )
  if (isGuessed) report.warn('fileSkipped')
  else report.adopt(draft)
  return isGuessed ? [] : finds
}

function inText(text: string, report: Report, hints: Hints): Find[] {
  const { readAs, isInVault, isOneOfSeveral } = hints
  const surely = (read: Reader) => unlessGuessed(report, hints, read)
  const isNamedPage = /\.(md|markdown)$/i.test(report.file)
  const start = text.trimStart().slice(0, 1000)
  const asThread = () => [{ posts: readPosts(text, report), threads: [text] }]
  if (readAs === 'thread') return asThread()
  const json = text
    .trimStart()
    .replace(/^(?:(?:```|\/\/).*\n\s*)+/, '')
    .trim()
  if (/^(\{\s*["}]|\[\s*("[^"\n]*"\s*[,\]]|[{[]\s*["{[\]]))/.test(json.slice(0, 1000)))
    return surely((own) => inJson(parseJson(json.replace(/\n```$/, ''), own), own, readAs))
  if (
    /^<(\?xml|map\s|tileset\s|template>|!DOCTYPE map)/.test(start) &&
    !/^(<[?!][^>]*>\s*)*<html/i.test(start)
  )
    return [inXml(text, report)]
  if (/\.ya?ml$/i.test(report.file)) return surely((own) => inYaml(text, own, readAs))
  if ((!readAs || isOneOfSeveral) && !isNamedPage && isForeign(report.file, text))
    report.refuse('unknown')

  const lines = text.split('\n', 5000).filter((line) => line.trim())
  const isHtml =
    /^<(!doctype html|\?xml|html|body|table|meta|div|p|h\d|[ou]l)\b/i.test(start) && !isNamedPage
  const hasTable = lines.some(
    (line, index) =>
      isRuleRow(line) &&
      (line.includes('|') || (lines[index - 1]?.includes('|') && /--/.test(line))),
  )
  const isMarkdown =
    hasTable ||
    isNamedPage ||
    /^---\n|\[\[[^\]\d/]|^\^[\w-]+$/m.test(text.slice(0, 100_000).replace(/(?<=.\n)---\n/g, ''))
  const page = { text, isHtml, report }

  if (readAs === 'notes') return [{ page }]
  const generated =
    (!readAs || asksForTables(readAs)) && !isNamedPage && readGenerator(text, report)
  if (generated) return [{ tables: generated }]
  if (isInVault && !readAs && (isMarkdown || isHtml)) return inPage(page, hints)
  const isOneAuthors = () =>
    new Set(readPosts(text, new Report('')).map(({ author }) => author)).size === 1
  // A player may send a sheet in several messages.
  if (!readAs && !isHtml && isThread(text)) {
    if (!isSheet(text, report)) return asThread()
    if (!isOneAuthors()) {
      report.warn('sheetInThread', {})
      return asThread()
    }
  }
  if (readAs === 'hero' || (!readAs && !readsAsBestiary(text) && isSheet(text, report)))
    return readSheets(text, report, { system: hints.system, isAsked: readAs === 'hero' })
  const items = !readAs || readAs === 'items' ? readItemList(text, report) : undefined
  if (items) return [{ items }]
  if (readAs === 'map' || (!readAs && isTextMapper(text)))
    return [{ maps: readTextMapper(text, report) }]
  if (readAs === 'log' || (!readAs && !hasTable && namesSessions(text)))
    return [{ sessions: readLog(text, report, isOneOfSeveral) }]
  if (isHtml || (isMarkdown && !/\.[ct]sv$/i.test(report.file))) return inPage(page, hints)
  return surely((own) => inPlainText(text, own, readAs))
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
    const read = (own: Report) =>
      readWorkbook(bytes, own).map((grid) => readGrid(grid, own, hints.readAs))
    return unlessGuessed(report, hints, read)
  }
  const text = decodeText(has('\x1f\x8b') ? inflate(bytes, 'gzip', report) : bytes, report)
  return text.trim() || hints.isInVault ? inText(text, report, hints) : report.refuse('empty')
}
