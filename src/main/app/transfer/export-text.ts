import { getTableName } from 'drizzle-orm'
import type { Store } from '@main/engine/store'
import { eachRow } from '@main/store/each-row'
import { versionOf } from '@main/store/migrate'
import { hashesIn, type Picture } from '@main/store/pictures'
import type { Table } from '@main/store/rows'
import { Spool } from '@main/store/spool'
import * as schema from '@main/store/schema'

const { campaigns, ...others } = schema
/** The campaign's own row stands apart from the lists. */
export const LISTED_TABLES = Object.values<Table>(others)

const PIECE_LENGTH = 2 ** 16

const indented = (value: unknown, depth: number) =>
  JSON.stringify(value, null, 2).replaceAll('\n', `\n${'  '.repeat(depth)}`)

function* listText(items: Iterable<unknown>): Generator<string> {
  let [text, isEmpty] = ['[', true]
  for (const item of items) {
    text += `${isEmpty ? '' : ','}\n    ${indented(item, 2)}`
    isEmpty = false
    if (text.length < PIECE_LENGTH) continue
    yield text
    text = ''
  }
  yield `${text}${isEmpty ? '' : '\n  '}]`
}

/** Takes the campaign as it stands in one read, so that a slow reader holds no lock on the file. */
function* rowsText({ db, transactions }: Store): Generator<string> {
  const spool = new Spool()
  try {
    const head = transactions.reading(() => {
      for (const table of LISTED_TABLES)
        for (const row of eachRow(db, table)) spool.add(getTableName(table), row)
      const [campaign] = eachRow(db, campaigns)
      return { format: 'stavka', version: versionOf(db), campaign }
    })
    for (const [key, value] of Object.entries(head))
      yield `\n  ${JSON.stringify(key)}: ${indented(value, 1)},`
    for (const name of LISTED_TABLES.map(getTableName)) {
      yield `\n  ${JSON.stringify(name)}: `
      yield* listText(spool.itemsOf(name))
      yield ','
    }
  } finally {
    spool.close()
  }
}

export const exportedPicture = ({ bytes, ...picture }: Picture) => ({
  ...picture,
  base64: bytes.toString('base64'),
})

/** The JSON export in pieces, since no string could hold a large one. It has no unused picture. */
export function* exportText(store: Store): Generator<string> {
  const used = new Set<string>()
  yield '{'
  for (const piece of rowsText(store)) {
    for (const hash of hashesIn(piece)) used.add(hash)
    yield piece
  }
  yield '\n  "pictures": '
  yield* listText(
    [...used]
      .sort()
      .values()
      .flatMap((hash) => {
        const picture = store.transactions.reading(() => store.pictures.find(hash))
        return picture ? [exportedPicture(picture)] : []
      }),
  )
  yield '\n}\n'
}

/** The same JSON in ASCII alone, which no code page can garble. */
export const asAscii = (json: string): string =>
  json.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
