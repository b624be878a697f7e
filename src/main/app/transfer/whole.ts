import { getTableColumns, getTableName } from 'drizzle-orm'
import fs from 'node:fs'
import { z } from 'zod'
import { refuse, Refusal } from '@api/base/errors'
import type { Store } from '@main/engine/store'
import { createFile } from '@main/store/file'
import { forgetHistory } from '@main/store/history'
import { versionOf } from '@main/store/migrate'
import type { Picture } from '@main/store/pictures'
import type { Row, Table } from '@main/store/rows'
import { upgradeExport } from '@main/store/upgrade-export'
import { SYSTEMS } from '@rules/systems'
import { Campaign, withCampaign } from '../campaign'
import { problemsOf } from '../check'
import { readExport } from './read-export'
import * as schema from '@main/store/schema'

const { campaigns, ...others } = schema
const TABLES = Object.values<Table>(others)

/** The campaign as it stands, without its history and its pictures, from one consistent read. */
export function exportRows({ db, rows, transactions }: Store) {
  return transactions.reading(() => ({
    format: 'stavka',
    version: versionOf(db),
    campaign: rows.list(campaigns)[0],
    ...Object.fromEntries(TABLES.map((table) => [getTableName(table), rows.list(table)] as const)),
  }))
}

export const exportedPicture = ({ bytes, ...picture }: Picture) => ({
  ...picture,
  base64: bytes.toString('base64'),
})

function rowsOf(table: Table) {
  const { position, ...columns } = getTableColumns(table)
  const fieldOf = ({ dataType, notNull }: { dataType: string; notNull: boolean }) => {
    const value =
      { string: z.string(), number: z.number(), boolean: z.boolean() }[dataType] ??
      z.custom((each) => each !== undefined)
    return notNull ? value : value.nullable()
  }
  return z.strictObject(
    Object.fromEntries(Object.entries(columns).map(([field, column]) => [field, fieldOf(column)])),
  )
}

function fill(campaign: Campaign, exported: unknown, source: string): void {
  const { db, rows, images, pictures, search } = campaign.store
  const broken = (problem: string) =>
    refuse('import.badValue', { name: source, field: problem, problem: '' })
  const head =
    z.object({ version: z.int().min(1) }).safeParse(exported).data ??
    refuse('import.damaged', { file: source })
  if (head.version > versionOf(db)) refuse('fileNewer', { file: source })

  try {
    const { campaign: own, ...rest } = exported as Record<string, unknown>
    const given = { ...rest, campaign: [own] }
    const tables = head.version < versionOf(db) ? upgradeExport(given, head.version) : given
    const all = [campaigns, ...TABLES] as Table[]
    const checked = z
      .object(Object.fromEntries(all.map((table) => [getTableName(table), z.array(rowsOf(table))])))
      .parse(tables)
    z.object({ campaign: z.object({ system: z.enum(SYSTEMS) }) }).parse(exported)
    images.capture(() => {
      for (const table of all) {
        for (const { id } of rows.list(table)) rows.remove(table, id)
        for (const row of checked[getTableName(table)] ?? []) rows.insert(table, row as Row<Table>)
      }
    })
    const data = z.object({ pictures: z.array(z.object({ base64: z.string() })) }).parse(exported)
    for (const { base64 } of data.pictures) pictures.add(base64)
    search.update(images.takeTouched())
  } catch (fault) {
    if (
      fault instanceof Refusal ||
      /^SQLITE_(FULL|IOERR)/.test(String((fault as { code?: string }).code))
    )
      throw fault
    broken(
      fault instanceof z.ZodError
        ? (fault.issues[0]?.path.join('.') ?? '')
        : (fault as Error).message,
    )
  }
  forgetHistory(db)
  const [problem] = problemsOf(campaign)
  if (problem) broken(problem)
}

const isUntouched = ({ db, rows }: Store) =>
  !db.prepare('SELECT 1 FROM history_steps').get() &&
  [
    schema.notes,
    schema.prose,
    schema.maps,
    schema.heroes,
    schema.chronicle,
    schema.eventTables,
    schema.foes,
  ].every((table) => rows.count(table) === 0)

/** Fills a new file, or one in which nothing has been done yet. */
function filling(file: string, work: (campaign: Campaign) => void): void {
  if (!fs.existsSync(file)) return createFile(file, (db) => work(new Campaign(db)))
  withCampaign(file, (campaign) =>
    campaign.atomically(() =>
      isUntouched(campaign.store) ? work(campaign) : refuse('import.campaignInUse', { file }),
    ),
  )
}

/** Makes a campaign of an export that is in memory. */
export function importCampaign(file: string, exported: unknown, source: string): void {
  filling(file, (campaign) => fill(campaign, exported, source))
}

/** Makes a campaign of an export on the disk, which may be of any size. */
export function importCampaignFrom(file: string, from: string, source = from): void {
  filling(file, (campaign) => {
    const exported = readExport(from, source, (base64) => campaign.store.pictures.add(base64))
    fill(campaign, exported, source)
  })
}
