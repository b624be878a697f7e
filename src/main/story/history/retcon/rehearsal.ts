import { isDeepStrictEqual } from 'node:util'
import { Refusal } from '@api/base/errors'
import { perform } from '@main/engine/perform'
import type { DiceSources } from '@main/engine/step-dice'
import type { Store } from '@main/engine/store'
import type { CommandRecord, Trace } from '@main/store/history'
import type { Columns, Image } from '@main/store/images'
import { WatchedRows, type Reads } from '@main/store/watched-rows'
import { inOrderOfPosition } from './divergence'
import { checkedInput } from './edits'

/** What today's rules make of a command. */
export interface Rehearsal {
  reads: Reads
  images: Image[]
  ids: Trace['ids']
  refusal?: Refusal
}

class TakenBack extends Error {
  constructor(readonly trace: Trace) {
    super()
  }
}

/** Runs a command on the tables as they stand, and takes it back. */
export function rehearse(
  store: Store,
  command: CommandRecord,
  dice: DiceSources,
  numbered = false,
): Rehearsal {
  const rows = new WatchedRows(store.rows)
  try {
    return store.transactions.writing(() => {
      const input = checkedInput(store, command.name, command.input)
      const options = { rows, replayMark: '.rehearsed', numbered }
      throw new TakenBack(perform(store, { ...command, input }, dice, options).trace)
    })
  } catch (error) {
    if (error instanceof TakenBack)
      return { reads: rows.reads, images: error.trace.images, ids: error.trace.ids }
    if (error instanceof Refusal) return { reads: rows.reads, images: [], ids: {}, refusal: error }
    throw error
  }
}

/** An entry's id and its index of heroes are no part of what happened. */
function gistOf({ table, id, before, after }: Image) {
  const isNewEntry = table === 'chronicle' && !before
  const ignored = isNewEntry ? ['position', 'id', 'hero_id', 'hero_ids'] : ['position']
  const kept = (row: Columns | null) =>
    row && Object.fromEntries(Object.entries(row).filter(([name]) => !ignored.includes(name)))
  return { key: `${table} ${isNewEntry ? '' : id}`, before: kept(before), after: kept(after) }
}

export function haveSameEffect(...both: Pick<Rehearsal, 'images' | 'refusal'>[]): boolean {
  const [one, other] = both.map(({ images, refusal }) => ({
    refusal: refusal?.code,
    rows: inOrderOfPosition(images)
      .map(gistOf)
      .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)),
  }))
  return isDeepStrictEqual(one, other)
}
