// Other people's files are read here: off the window's thread, and inside its sandbox.
import { failureOf, Refusal, type Failure } from '@api/errors'
import type { ParcelFile } from '@api/parcel'
import { packReading, type Destination } from '@formats/pack'
import { readSources, requireImportable } from '@formats/read'
import { Report, type Source } from '@formats/reading'
import type { ReadAs } from '@formats/read-as'
import { decodeText } from '@formats/text/decode'
import type { Warning } from '@wording/import-warnings'

export interface Offered {
  path: string
  blob: Blob
}

export interface ReadOrder {
  files: Offered[]
  readAs: ReadAs | undefined
  destination: Destination
}

export interface Preview extends Pick<ParcelFile, 'parcel' | 'pictures'> {
  warnings: Warning[]
  campaign?: { name: string; text: string } | undefined
}

export type ReaderMessage =
  { progress: number } | { preview: Preview } | { failure: Failure; fault?: string }

const tell = (message: ReaderMessage) => postMessage(message)

async function read({ files, readAs, destination }: ReadOrder): Promise<Preview> {
  requireImportable(files.map(({ path, blob }) => ({ path, size: blob.size })))
  const sources: Source[] = []
  for (const { path, blob } of files) {
    const buffer = await blob.arrayBuffer().catch(() => new Report(path).refuse('unreadable'))
    tell({ progress: sources.push({ path, bytes: new Uint8Array(buffer) }) / files.length / 2 })
  }
  const reading = readSources(sources, readAs, (done) =>
    tell({ progress: 0.5 + (0.4 * done) / files.length }),
  )
  const [first] = sources
  const campaign = reading.campaign &&
    first && { ...reading.campaign, text: decodeText(first.bytes, new Report(first.path)) }
  return { ...packReading(reading, destination), pictures: reading.pictures, campaign }
}

onmessage = ({ data }: MessageEvent<ReadOrder>) =>
  read(data).then(
    (preview) => tell({ preview }),
    (error: unknown) =>
      tell({
        failure: failureOf(error),
        ...(!(error instanceof Refusal) && { fault: String(error) }),
      }),
  )
