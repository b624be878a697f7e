import type { DocNode } from '@api/base/document'
import type { Saved, TextAddress } from '@api/base/version'
import { nodesIn } from '@formats/document/tree'
import type { SaveContext } from '@main/engine/context'
import { textVersions } from '@main/store/schema'
import { fingerprintOf, wordsOf } from './passages'
import { thinnedOut } from './thinning'

const SITTING_MILLISECONDS = 10 * 60_000
/** An edit that takes out this many characters is more than a correction. */
const LARGE_CUT = 40

const isBlank = (body: DocNode): boolean =>
  !wordsOf(body).trim() && !nodesIn(body).some(({ type }) => type === 'picture' || type === 'image')

function charactersCut(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shorter && before[head] === after[head]) head++
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  return before.length - head - tail
}

/** FNV-1a of 64 bits, since handlers run without Node. */
export function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n
  for (let at = 0; at < text.length; at++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(at))) * 0x100000001b3n)
  return hash.toString(16)
}

export function keepVersion(
  { rows, realTime }: SaveContext,
  address: TextAddress,
  body: DocNode,
  clashed = false,
): void {
  if (isBlank(body)) return
  // Named by what it holds, so that the file and a visit to the past agree on the id.
  const id = `version-${hashOf(address.ownerId + address.part + fingerprintOf(body))}`
  rows.remove(textVersions, id)
  rows.insert(textVersions, { id, ...address, realTime, clashed, body })
  for (const old of thinnedOut(rows.list(textVersions, address, { newestFirst: true }), realTime))
    rows.remove(textVersions, old.id)
}

interface Overwrite {
  stored: DocNode
  next: DocNode
  /** What the writer saw, if they say. */
  base: DocNode | undefined
}

/** Sets aside whichever text a save would lose. On a clash, the caller must leave the stored one. */
export function beforeOverwriting(
  context: SaveContext,
  address: TextAddress,
  { stored, next, base }: Overwrite,
): Saved | null {
  const present = fingerprintOf(stored)
  if (fingerprintOf(next) === present) return base ? { clashed: false } : null
  if (base && fingerprintOf(base) !== present) {
    keepVersion(context, address, next, true)
    return { clashed: true }
  }

  const [last] = context.rows.list(textVersions, address, { newestFirst: true, limit: 1 })
  const isSameSitting = last && Math.abs(context.realTime - last.realTime) < SITTING_MILLISECONDS
  const words = wordsOf(stored)
  const cut = charactersCut(words, wordsOf(next))
  if (!base || !isSameSitting || last.clashed || cut >= Math.min(LARGE_CUT, words.length))
    keepVersion(context, address, stored)
  return base ? { clashed: false } : null
}
