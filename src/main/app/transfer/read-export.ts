import { JSONParser } from '@streamparser/json'
import fs from 'node:fs'
import { z } from 'zod'
import { refuse, Refusal } from '@api/base/errors'
import { Report } from '@formats/reading'
import { decodeText } from '@formats/text/decode'
import { encodingOf, EXPORT_START_BYTES, exportedName } from '@formats/whole-campaign'
import { loadSources } from './files'
import { Garbling } from './garbled'

const CHUNK_BYTES = 2 ** 20

const picture = z.object({ base64: z.string() })

function* chunksOf(file: string, size = CHUNK_BYTES): Generator<Uint8Array, void> {
  let handle: number | undefined
  try {
    handle = fs.openSync(file, 'r')
    const buffer = new Uint8Array(size)
    for (let length; (length = fs.readSync(handle, buffer)) > 0;) yield buffer.subarray(0, length)
  } catch {
    refuse('import.unreadable', { file })
  } finally {
    if (handle !== undefined) fs.closeSync(handle)
  }
}

function startOf(file: string): Uint8Array {
  const [start = new Uint8Array()] = chunksOf(file, EXPORT_START_BYTES)
  return start
}

/** The campaign's name, if the file begins as an export does. */
export const nameInExport = (file: string): string | undefined =>
  fs.existsSync(file) && fs.statSync(file).isFile() ? exportedName(startOf(file)) : undefined

function* textOf(file: string, encoding: string): Generator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true })
  for (const chunk of chunksOf(file)) yield decoder.decode(chunk, { stream: true })
  yield decoder.decode()
}

function seeStrings(garbling: Garbling, value: unknown): void {
  if (typeof value === 'string') garbling.see(value)
  else if (typeof value === 'object' && value)
    for (const each of Object.values(value)) seeStrings(garbling, each)
}

/** Whoever takes the items of an export's lists, one by one. */
export interface Taker {
  picture(base64: string): void
  row(table: string, row: unknown): void
  /** The rows taken so far are about to come again. */
  forgetRows(): void
}

function parse(pieces: Iterable<string>, taker: Taker, garbling: Garbling | undefined): unknown {
  const parser = new JSONParser({ paths: ['$', '$.*.*'], stringBufferSize: 2 ** 16 })
  let rest: unknown
  parser.onValue = ({ value, parent, stack }) => {
    const list = String(stack[1]?.key)
    if (garbling && list !== 'pictures') seeStrings(garbling, value)
    if (stack.length === 0) return void (rest = value)
    if (!Array.isArray(parent)) return
    if (list === 'pictures') taker.picture(picture.parse(value).base64)
    else taker.row(list, value)
    parent.pop()
  }
  for (const piece of pieces) parser.write(piece)
  if (!parser.isEnded) parser.end()
  return rest
}

/** Reads an export of any size. In the result its lists are empty, for `taker` has had their items. */
export function readExport(file: string, source: string, taker: Taker): unknown {
  const start = startOf(file)
  const encoding = encodingOf(start)
  // What Stavka wrote itself is taken whatever its words, and it never writes a carriage return.
  const isResaved = encoding !== 'utf-8' || start.includes(0x0d)
  const garbling = isResaved ? new Garbling() : undefined
  let rest: unknown
  try {
    try {
      rest = parse(textOf(file, encoding), taker, garbling)
    } catch (error) {
      if ((error as { code?: string }).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error
      // An editor has saved it in a code page, which only the whole text can tell.
      const bytes = loadSources([file])[0]?.bytes ?? start
      taker.forgetRows()
      rest = parse([decodeText(bytes, new Report(source))], taker, garbling)
    }
  } catch (error) {
    if (error instanceof Refusal || (error instanceof Error && 'code' in error)) throw error
    refuse('import.damaged', { file: source })
  }
  if (garbling?.isEvident) refuse('exportGarbled', { file: source })
  return rest
}
