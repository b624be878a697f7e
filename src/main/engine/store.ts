import type { Database } from 'better-sqlite3'
import { FileGuard } from '@main/store/file-guard'
import { Finder } from '@main/store/finder'
import { History } from '@main/store/history'
import { Images } from '@main/store/images'
import { Pictures } from '@main/store/pictures'
import { SearchIndex } from '@main/store/search-index'
import { SqliteRows } from '@main/store/sqlite-rows'
import { Transactions } from '@main/store/transactions'
import type { Environment } from './environment'

/** An open file with everything that works on it. */
export interface Store {
  db: Database
  /** A copy in memory, a backup that is only read and a file in the making need none. */
  guard: FileGuard | undefined
  transactions: Transactions
  rows: SqliteRows
  images: Images
  history: History
  pictures: Pictures
  finder: Finder
  search: SearchIndex
  environment: Environment
}

export function storeOf(db: Database, environment: Environment): Store {
  const guard = db.memory || db.readonly || db.inTransaction ? undefined : new FileGuard(db)
  const transactions = new Transactions(db, guard)
  const images = new Images(db, (table, id) => transactions.written(table, id))
  const [rows, history, pictures] = [
    new SqliteRows(db, transactions),
    new History(db, images),
    new Pictures(db),
  ]
  return {
    db,
    guard,
    transactions,
    rows,
    images,
    history,
    pictures,
    environment,
    finder: new Finder(db, rows.read),
    search: new SearchIndex(db, rows),
  }
}
