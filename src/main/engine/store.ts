import type { Database } from 'better-sqlite3'
import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import { LANGUAGES, type Language } from '@api/base/fields'
import { validate } from '@api/base/validate'
import { FileGuard } from '@main/store/file-guard'
import { Finder } from '@main/store/finder'
import { History } from '@main/store/history'
import { Images } from '@main/store/images'
import { Pictures } from '@main/store/pictures'
import { SearchIndex } from '@main/store/search-index'
import { SqliteRows } from '@main/store/sqlite-rows'
import { Transactions } from '@main/store/transactions'
import { SYSTEMS, type System } from '@rules/systems'
import { describeEntry } from '@wording/base/entries'
import type { Translator } from '@wording/base/translator'
import type { View } from './context'
import type { Environment } from './environment'
import { commandNamed, handlerOf, type Registry } from './registry'

/** An open file with everything that works on it. */
export interface Store extends View {
  db: Database
  registry: Registry
  system: System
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
  /** The ids that the steps of a retcon once gave, by those that they would give today. */
  formerIds: Map<string, string>
}

export function storeOf(db: Database, registry: Registry, environment: Environment): Store {
  const guard = db.memory || db.readonly || db.inTransaction ? undefined : new FileGuard(db)
  const transactions = new Transactions(db, guard)
  const images = new Images(db, (table, id) => transactions.written(table, id))
  const [rows, history, pictures] = [
    new SqliteRows(db, transactions),
    new History(db, images),
    new Pictures(db),
  ]

  // Asked each time, since an import may replace the campaign. It goes past `rows`, or else every
  // query and step would seem to depend on the campaign's row, and so on the clock.
  const storedSystem = db.prepare('SELECT system FROM campaign').pluck()
  function system(): System {
    const stored = storedSystem.get()
    return SYSTEMS.find((each) => each === stored) ?? refuse('fileDamaged', { file: db.name })
  }

  // A new translator gathers every teller anew, which costs more than wording an entry.
  const translators = new Map<string, Translator>()
  function translatorFor(language: Language): Translator {
    const game = system()
    const translator = translators.get(game + language) ?? registry.translatorFor(language, game)
    translators.set(game + language, translator)
    return translator
  }
  const readingsOf = (entry: Entry) =>
    LANGUAGES.map((language) => describeEntry(translatorFor(language), entry))

  return {
    get system() {
      return system()
    },
    get game() {
      return registry.games[system()]
    },
    topicOf: (kind) => registry.topics[kind],
    translatorFor,
    play(context, { name, input }) {
      const checked = validate(commandNamed(registry, name).input, input)
      return handlerOf(registry, system(), name)(registry.surround(context), checked)
    },
    registry,
    db,
    guard,
    transactions,
    rows,
    images,
    history,
    pictures,
    environment,
    formerIds: new Map(),
    finder: new Finder(db, rows.read),
    search: new SearchIndex(db, rows, () => registry.games[system()].search, readingsOf),
  }
}
