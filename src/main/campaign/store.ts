import type { Database } from 'better-sqlite3'
import { History } from '../store/history'
import { Images } from '../store/images'
import { Pictures } from '../store/pictures'
import { SqliteRows } from '../store/sqlite-rows'
import type { Environment } from './environment'
import { Finder } from '../store/finder'
import { SearchIndex } from '../store/search-index'

/** An open file with everything that works on it. */
export interface Store {
  db: Database
  rows: SqliteRows
  images: Images
  history: History
  pictures: Pictures
  finder: Finder
  search: SearchIndex
  environment: Environment
}

export function storeOf(db: Database, environment: Environment): Store {
  const images = new Images(db)
  const [rows, history, pictures] = [new SqliteRows(db), new History(db, images), new Pictures(db)]
  return {
    db,
    rows,
    images,
    history,
    pictures,
    environment,
    finder: new Finder(db, rows.read),
    search: new SearchIndex(db, rows),
  }
}
