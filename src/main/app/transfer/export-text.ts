import type { Store } from '@main/engine/store'
import { hashesIn } from '@main/store/pictures'
import { exportRows, exportedPicture } from './whole'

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

/**
 * The JSON export in pieces, since no string could hold a large one. The rows come from one read;
 * each picture that they use is read in its turn, so a slow reader holds no lock on the file.
 */
export function* exportText(store: Store): Generator<string> {
  const used = new Set<string>()
  yield '{'
  for (const [key, value] of Object.entries(exportRows(store))) {
    yield `\n  ${JSON.stringify(key)}: `
    for (const piece of Array.isArray(value) ? listText(value) : [indented(value, 1)]) {
      for (const hash of hashesIn(piece)) used.add(hash)
      yield piece
    }
    yield ','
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
