// Other people's files are read here: off the window's thread, and inside its sandbox.
import { failureOf, Refusal } from '@api/base/errors'
import { packReading } from '@formats/app/pack'
import { readSources, requireImportable } from '@formats/app/read'
import { emptyReading, Report, type Source } from '@formats/reading'
import { EXPORT_START_BYTES, exportedName } from '@formats/whole-campaign'
import type { Offered, Preview, ReaderMessage, ReadOrder } from '@renderer/story/transfer/reader'

const tell = (message: ReaderMessage) => postMessage(message)

/** An export may be of any size, so only its start is read here. */
async function wholeCampaignIn([first, ...more]: Offered[]): Promise<string | undefined> {
  if (!first || more.length > 0) return undefined
  const start = await first.blob
    .slice(0, EXPORT_START_BYTES)
    .bytes()
    .catch(() => new Report(first.path).refuse('unreadable'))
  return exportedName(start)
}

async function read({ files, readAs, destination }: ReadOrder): Promise<Preview> {
  const name = readAs ? undefined : await wholeCampaignIn(files)
  if (name !== undefined)
    return {
      ...packReading(emptyReading(), destination),
      pictures: {},
      key: [],
      sheets: [],
      campaign: { name },
    }
  requireImportable(files.map(({ path, blob }) => ({ path, size: blob.size })))
  const sources: Source[] = []
  for (const { path, blob } of files) {
    const buffer = await blob.arrayBuffer().catch(() => new Report(path).refuse('unreadable'))
    tell({ progress: sources.push({ path, bytes: new Uint8Array(buffer) }) / files.length / 2 })
  }
  const reading = readSources(sources, readAs, {
    system: destination.system,
    onProgress: (done) => tell({ progress: 0.5 + (0.4 * done) / files.length }),
  })
  const { campaign, threads, sheetSources } = reading
  const thread = threads.length === files.length ? threads.join('\n') : undefined
  if (threads.length > 0 && !thread) new Report('', reading.warnings).warn('threadAlone')
  const ofSheets = new Set(sheetSources.flatMap(({ warnings }) => warnings))
  reading.warnings = reading.warnings.filter((each) => !ofSheets.has(each))
  return {
    ...packReading(reading, destination),
    pictures: reading.pictures,
    sheets: sheetSources.filter(({ game }) => game === destination.system),
    key: reading.places,
    campaign,
    thread,
  }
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
