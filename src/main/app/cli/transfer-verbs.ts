import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { refuse } from '@api/base/errors'
import { LANGUAGES, LIMITS, type Language } from '@api/base/fields'
import { packReading } from '@formats/app/pack'
import { readSources } from '@formats/app/read'
import { READ_AS } from '@formats/read-as'
import { backUp } from '@main/store/backup/backups'
import { EXTENSION } from '@main/store/file'
import { requireApart, writeWhole } from '@main/store/write-whole'
import { translatorFor } from '@wording/app'
import { terrainName } from '@wording/base/names'
import { describeWarning } from '@wording/story/import-warnings'
import { Campaign, withCampaign } from '../campaign'
import { JOBS } from '../jobs/jobs'
import { bringIn } from '../transfer/bring-in'
import { asAscii, exportText } from '../transfer/export-text'
import { loadSources } from '../transfer/files'
import { nameInExport } from '../transfer/read-export'
import { writeVault } from '../transfer/vault'
import { importCampaignFrom } from '../transfer/whole'
import { placesFor } from './key-import'
import { oneOf, print, readArguments, UsageError } from './usage'

const ENGLISH = translatorFor(() => 'en')
const FALLBACK_NAME = 'Imported'

function read(paths: string[], as: string | undefined) {
  if (paths.length === 0) throw new UsageError('Name a file or a folder to read.')
  const readAs = as === undefined ? undefined : oneOf('as', as, READ_AS)
  const sources = loadSources(paths)
  const reading = readSources(sources, readAs)
  const say = (warnings: typeof reading.warnings) =>
    warnings.map((warning) => describeWarning(ENGLISH, warning, sources.length > 1))
  return { reading, say }
}

export function inspect(args: string[]): void {
  const { file, more, values } = readArguments(args, { as: { type: 'string' } }, true)
  const { reading, say } = read([file, ...more], values.as)
  const { warnings } = packReading(reading, {
    terrains: [],
    heroes: [],
    fallbackName: FALLBACK_NAME,
  })
  const { pictures, threads, sheetSources, ...contents } = reading
  print({ ...contents, warnings: say(warnings) })
}

export function importInto(args: string[]): void {
  const { file, more, values } = readArguments(
    args,
    { as: { type: 'string' }, map: { type: 'string' } },
    true,
  )
  const [source = ''] = more
  const importWhole = (name: string) => {
    importCampaignFrom(file, source)
    print({ campaign: name, warnings: [] })
  }
  const exported = more.length === 1 && !values.as ? nameInExport(source) : undefined
  if (exported !== undefined) return importWhole(exported)
  const { reading, say } = read(more, values.as)
  if (reading.campaign) return importWhole(reading.campaign.name)
  withCampaign(file, (campaign) => {
    const { parcel, warnings } = packReading(reading, {
      system: campaign.run('campaign.get', {}).system,
      terrains: campaign
        .run('terrain.list', {})
        .map((each) => ({ id: each.id, name: terrainName(ENGLISH, each) })),
      heroes: campaign.run('hero.roster', {}),
      foes: campaign.run('foe.list', {}),
      firstMapName: campaign.run('map.list', {})[0]
        ? undefined
        : path.parse(path.resolve(source)).name,
      fallbackName: FALLBACK_NAME,
    })
    parcel.places = placesFor(campaign, parcel, values.map, warnings)
    backUp(campaign.store.db, 'import')
    const pasted = reading.threads.map((text) => campaign.run('inbox.paste', { text }))
    const name = path.basename(path.resolve(source)).slice(0, LIMITS.name).trim() || FALLBACK_NAME
    print({
      ...bringIn(campaign, { name, parcel, pictures: reading.pictures, language: 'en' }),
      ...(pasted.length > 0 && { threads: pasted }),
      warnings: say(warnings),
    })
  })
}

export async function exportFrom(args: string[]): Promise<void> {
  const { file, values } = readArguments(args, {
    format: { type: 'string', default: 'json' },
    out: { type: 'string' },
    language: { type: 'string', default: 'en' },
    private: { type: 'boolean', default: false },
  })
  const [{ out }, format, language] = [
    values,
    oneOf('format', values.format, ['json', 'markdown', 'handbook', 'book']),
    oneOf('language', values.language, LANGUAGES),
  ]
  if (values.private && format !== 'book') throw new UsageError('--private is for --format book.')
  if (format === 'markdown') {
    if (!out) throw new UsageError('--format markdown needs --out DIR.')
    const pages = withCampaign(file, ({ store }) => writeVault(store, out, language))
    print({ folder: path.resolve(out), pages })
  } else if (out === undefined && format === 'json') {
    await printExport(file)
  } else {
    if (out === undefined)
      throw new UsageError(
        `--format ${format} needs --out FILE.${format === 'book' ? 'md' : 'html'}.`,
      )
    if (!out) throw new UsageError('--out needs the name of a file.')
    requireNoCampaign(out)
    if (format === 'json') JOBS.exportJson(file, out)
    else if (format === 'book') exportBook(file, out, language, !values.private)
    else JOBS.exportHandbook(file, out, language)
    print({ file: path.resolve(out) })
  }
}

function exportBook(file: string, out: string, language: Language, forPlayers: boolean): void {
  if (path.extname(out).toLowerCase() === '.pdf')
    throw new UsageError('Only the window prints a PDF. Here the book is Markdown: --out FILE.md.')
  requireApart(file, out)
  writeWhole(out, JOBS.bookText(file, { as: 'markdown', forPlayers, language }))
}

/** An earlier export is replaced, but a slip of the arguments must not cost a campaign. */
function requireNoCampaign(out: string): void {
  if (path.extname(out) === `.${EXTENSION}` && fs.existsSync(out))
    refuse('fileExists', { file: out })
}

async function printExport(file: string): Promise<void> {
  const campaign = Campaign.open(file)
  try {
    for (const piece of exportText(campaign.store)) {
      // PowerShell reads a program's output in the console's code page.
      const text = process.platform === 'win32' ? asAscii(piece) : piece
      if (!process.stdout.write(text)) await once(process.stdout, 'drain')
    }
  } finally {
    campaign.close()
  }
}
