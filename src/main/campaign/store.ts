import type { Database } from 'better-sqlite3'
import { History } from '../store/history'
import { Images } from '../store/images'
import { Pictures } from '../store/pictures'
import { SqliteRows } from '../store/sqlite-rows'
import { Transactions } from '../store/transactions'
import type { Environment } from './environment'
import { Finder } from '../store/finder'
import { SearchIndex } from '../store/search-index'

/** An open file with everything that works on it. */
export interface Store {
  db: Database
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
  const transactions = new Transactions(db)
  const images = new Images(db, (table, id) => transactions.written(table, id))
  const [rows, history, pictures] = [
    new SqliteRows(db, transactions),
    new History(db, images),
    new Pictures(db),
  ]
  return {
    db,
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
