import { failureOf, Refusal } from '@api/base/errors'
import { sum } from '@rules/arithmetic'
import { IMPORT_LIMITS, MEGABYTE } from '../limits'
import { readTiled, type Beside } from '../map/tiled'
import { readNotes, type Page } from '../note/vault'
import type { ReadAs } from '../read-as'
import { emptyReading, Report, type Reading, type Source } from '../reading'
import { namesOfResult, readFoundry, type LooseResult } from '../table/foundry'
import type { Find } from './find'
import { recognise, type Hints } from './recognise'

const KINDS = [
  'maps',
  'places',
  'tables',
  'characters',
  'foes',
  'items',
  'wares',
  'notes',
  'sessions',
  'posts',
  'threads',
  'sheetSources',
] as const

/** A program's own settings and trash, such as `.obsidian`. */
export const isHidden = (path: string): boolean => /(^|\/)\./.test(path)

/** Is asked before any file is loaded. */
export function requireImportable(files: { path: string; size: number }[]): void {
  const report = new Report(files[0]?.path.split('/')[0] ?? '')
  if (files.length > IMPORT_LIMITS.files)
    report.refuse('tooManyFiles', { limit: IMPORT_LIMITS.files })
  if (sum(files.map(({ size }) => size)) > IMPORT_LIMITS.megabytes * MEGABYTE)
    report.refuse('tooLarge', { limit: IMPORT_LIMITS.megabytes })
}

function labelHexes({ maps }: Reading): void {
  for (const { hexes, places } of maps) {
    const labels = new Map(
      places
        .filter(({ name }) => name)
        .map(({ col, row, name }) => [`${col},${row}`, name] as const)
        .reverse(),
    )
    for (const hex of labels.size > 0 ? hexes : []) {
      const label = labels.get(`${hex.col},${hex.row}`)
      if (label) hex.label = label
    }
  }
}

const BY_NUMBERS = new Intl.Collator('en', { numeric: true })

/** `Session 10` comes after `Session 9`. */
const inOrder = (sources: Source[]) =>
  sources.toSorted((a, b) => BY_NUMBERS.compare(a.path, b.path))

/** Reads files that belong together. Among several, one that cannot be read is only a warning. */
export function readSources(
  sources: Source[],
  readAs?: ReadAs,
  { system, onProgress }: Pick<Hints, 'system'> & { onProgress?: (done: number) => void } = {},
): Reading {
  const reading = emptyReading()
  const isInVault =
    sources.filter(({ path }) => /\.(md|markdown)$/i.test(path)).length > 1 ||
    sources.some(({ path }) => /\/.*\.md$/i.test(path))
  const [pages, pictures, results] = [[] as Page[], [] as Source[], new Map<string, LooseResult>()]
  const beside: Beside = { tilesets: new Map(), templates: new Map() }
  const hints = { readAs, system, isInVault, isOneOfSeveral: sources.length > 1 }
  const waiting: (() => void)[] = []

  function tolerating(work: () => void): void {
    try {
      work()
    } catch (error) {
      if (!(error instanceof Refusal) || sources.length === 1) throw error
      reading.warnings.push({ failure: failureOf(error) })
    }
  }

  function take(
    { tiled, tileset, template, rollTable, rollResult, page, isPicture, ...find }: Find,
    source: Source,
    report: Report,
  ): void {
    if (tiled) waiting.push(() => reading.maps.push(readTiled(tiled, beside, report)))
    if (tileset) beside.tilesets.set(source.path.replace(/^.*\//, ''), tileset)
    if (template) beside.templates.set(source.path.replace(/^.*\//, ''), template)
    if (rollTable) waiting.push(() => take(readFoundry(rollTable, results, report), source, report))
    if (rollResult) for (const name of namesOfResult(rollResult)) results.set(name, rollResult)
    if (page) pages.push(page)
    if (isPicture) pictures.push(source)
    if (find.campaign ?? find.parcel) {
      if (sources.length > 1) report.refuse('campaignAlone')
      Object.assign(reading, find)
    }
    for (const kind of KINDS)
      for (const each of find[kind] ?? []) (reading[kind] as unknown[]).push(each)
  }

  for (const [index, source] of (readAs === 'log' ? inOrder(sources) : sources).entries()) {
    const report = new Report(source.path, reading.warnings)
    tolerating(() => {
      for (const find of recognise(source.bytes, report, hints)) take(find, source, report)
    })
    onProgress?.(index + 1)
  }
  for (const work of waiting) tolerating(work)
  reading.notes = [...reading.notes, ...readNotes(pages, pictures, reading.pictures)]
  labelHexes(reading)

  if (KINDS.every((kind) => reading[kind].length === 0) && !reading.campaign && !reading.parcel) {
    const [failed] = reading.warnings.flatMap((warning) =>
      'failure' in warning ? warning.failure : [],
    )
    if (failed) throw new Refusal(failed.code, failed.params)
    new Report(sources[0]?.path ?? '').refuse(
      beside.tilesets.size + beside.templates.size > 0
        ? 'tilesetAlone'
        : results.size > 0
          ? 'resultsApart'
          : pictures.length > 0
            ? 'unknown'
            : 'empty',
    )
  }
  return reading
}
