import { LANGUAGES, LIMITS } from '@api/fields'
import { packReading } from '@formats/pack'
import { readSources } from '@formats/read'
import { READ_AS } from '@formats/read-as'
import { describeWarning } from '@wording/import-warnings'
import { terrainName } from '@wording/names'
import { Voice } from '@wording/voice'
import path from 'node:path'
import { backUp } from '../backup/shelf'
import { withCampaign } from '../campaign/campaign'
import { JOBS } from '../jobs/jobs'
import { bringIn } from '../transfer/bring-in'
import { loadSources } from '../transfer/files'
import { writeVault } from '../transfer/vault'
import { exportCampaign } from '../transfer/whole'
import { oneOf, print, readArguments, UsageError } from './usage'

const ENGLISH = new Voice(() => 'en')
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
  const { pictures, ...contents } = reading
  print({ ...contents, warnings: say(warnings) })
}

export function importInto(args: string[]): void {
  const { file, more, values } = readArguments(args, { as: { type: 'string' } }, true)
  const { reading, say } = read(more, values.as)
  const [source = ''] = more
  if (reading.campaign) {
    JOBS.importCampaign(file, { path: source })
    return print({ campaign: reading.campaign.name, warnings: [] })
  }
  withCampaign(file, (campaign) => {
    const { parcel, warnings } = packReading(reading, {
      system: campaign.run('campaign.get', {}).system,
      terrains: campaign
        .run('terrain.list', {})
        .map((each) => ({ id: each.id, name: terrainName(ENGLISH, each) })),
      heroes: campaign.run('hero.roster', {}),
      fallbackName: FALLBACK_NAME,
    })
    backUp(campaign.store.db, 'import')
    const name = path.basename(path.resolve(source)).slice(0, LIMITS.name).trim() || FALLBACK_NAME
    print({
      ...bringIn(campaign, { name, parcel, pictures: reading.pictures, language: 'en' }),
      warnings: say(warnings),
    })
  })
}

export function exportFrom(args: string[]): void {
  const { file, values } = readArguments(args, {
    format: { type: 'string', default: 'json' },
    out: { type: 'string' },
    language: { type: 'string', default: 'en' },
  })
  const [{ out }, format, language] = [
    values,
    oneOf('format', values.format, ['json', 'markdown']),
    oneOf('language', values.language, LANGUAGES),
  ]
  if ((format === 'markdown') !== (out !== undefined))
    throw new UsageError('--format markdown and --out DIR go together.')
  withCampaign(file, ({ store }) =>
    print(
      out
        ? { folder: path.resolve(out), pages: writeVault(store, out, language) }
        : exportCampaign(store),
    ),
  )
}
