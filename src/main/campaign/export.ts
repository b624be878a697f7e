import { getTableName } from 'drizzle-orm'
import { versionOf } from '../store/migrate'
import type { Table } from '../store/rows'
import * as schema from '../store/schema'
import type { Store } from './store'

/** The whole campaign as it stands, without its history, from one consistent read. */
export function exportCampaign({ db, rows, pictures }: Store) {
  return db.transaction(() => {
    const { campaigns, ...tables } = schema
    const lists = Object.values<Table>(tables).map((t) => [getTableName(t), rows.list(t)] as const)
    return {
      format: 'stavka',
      version: versionOf(db),
      campaign: rows.list(campaigns)[0],
      ...Object.fromEntries(lists),
      pictures: pictures
        .all()
        .map(({ bytes, ...picture }) => ({ ...picture, base64: bytes.toString('base64') })),
    }
  })()
}
