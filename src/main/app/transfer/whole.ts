import { getTableColumns, getTableName } from 'drizzle-orm'
import fs from 'node:fs'
import { z } from 'zod'
import { refuse, Refusal } from '@api/base/errors'
import type { Store } from '@main/engine/store'
import { createFile } from '@main/store/file'
import { forgetHistory } from '@main/store/history'
import { versionOf } from '@main/store/migrate'
import type { Row, Table } from '@main/store/rows'
import { Spool } from '@main/store/spool'
import { checkedRows, withUpgraded, type RowsOf } from '@main/store/upgrade-export'
import { SYSTEMS } from '@rules/systems'
import { Campaign, withCampaign } from '../campaign'
import { problemsOf } from '../check'
import { LISTED_TABLES } from './export-text'
import { readExport } from './read-export'
import * as schema from '@main/store/schema'

const TABLES = [schema.campaigns, ...LISTED_TABLES] as Table[]

function shapeOf(table: Table) {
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

function replaceRows({ rows, images, search }: Store, rowsOf: RowsOf): void {
  images.outsideHistory(() => {
    for (const table of TABLES) {
      for (const { id } of rows.list(table)) rows.remove(table, id)
      for (const row of checkedRows(rowsOf, getTableName(table), shapeOf(table)))
        rows.insert(table, row as Row<Table>)
    }
  })
  search.update(images.takeTouched())
}

/** `exported` has its lists empty, and their rows wait in `spool`. */
function fill(campaign: Campaign, exported: unknown, spool: Spool, source: string): void {
  const { store } = campaign
  const { db } = store
  const broken = (problem: string) =>
    refuse('import.badValue', { name: source, field: problem, problem: '' })
  const head =
    z.object({ version: z.int().min(1) }).safeParse(exported).data ??
    refuse('import.damaged', { file: source })
  if (head.version > versionOf(db)) refuse('fileNewer', { file: source })

  try {
    const given = z
      .looseObject({
        campaign: z.looseObject({ system: z.enum(SYSTEMS) }),
        pictures: z.array(z.unknown()),
      })
      .parse(exported)
    const rowsOf: RowsOf = (table) => {
      if (table === 'campaign') return [given.campaign]
      return Array.isArray(given[table]) ? spool.itemsOf(table) : undefined
    }
    if (head.version === versionOf(db)) replaceRows(store, rowsOf)
    else withUpgraded(rowsOf, head.version, (upgraded) => replaceRows(store, upgraded))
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

/** Makes a campaign of an export on the disk, which may be of any size. */
export function importCampaignFrom(file: string, from: string, source = from): void {
  const spool = new Spool()
  try {
    filling(file, (campaign) => {
      const exported = readExport(from, source, {
        picture: (base64) => campaign.store.pictures.add(base64),
        row: (table, row) => spool.add(table, row),
        forgetRows: () => spool.clear(),
      })
      fill(campaign, exported, spool, source)
    })
  } finally {
    spool.close()
  }
}
