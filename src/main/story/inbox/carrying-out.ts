import { refuse } from '@api/base/errors'
import type { Deed } from '@api/story/inbox'
import type { Context } from '@main/engine/context'
import { deeds } from '@main/store/schema'

/** Plays a deed's command, and returns with its value the ids of the entries that it wrote. */
export function playDeed(context: Context, { order, rolls }: Deed) {
  const entryIds: string[] = []
  for (const { key, dice } of rolls) context.dice.provide(key, dice)
  function newId(kind: string, subject?: string): string {
    const id = context.newId(kind, subject)
    if (kind.startsWith('entry.')) entryIds.push(id)
    return id
  }
  return { value: context.play({ ...context, newId }, order), entryIds }
}

/**
 * What is used is noted in the same step as the deed, so undo frees a roll, and a retcon that
 * would use it twice meets a refusal. It reads no post, since those stand outside history.
 */
export function carryOut(context: Context, deed: Deed): unknown {
  const { rows, dice } = context
  const { postId, order, rolls, thing, words } = deed
  if (order.name === 'inbox.carryOut') refuse('unknownName', { name: order.name })
  const spent = [thing, words].flatMap((each) =>
    each ? { id: `${postId}/${each}`, thing: each } : [],
  )
  const rollIds = new Set(rolls.map(({ id }) => id))
  if (rollIds.size < rolls.length || rolls.some(({ id }) => rows.find(deeds, id)))
    refuse('rollUsed')
  if (spent.some(({ id }) => rows.find(deeds, id))) refuse('deedDone')

  const { value, entryIds } = playDeed(context, deed)
  // A blow that is carried into the next round is rolled there.
  const isRolled = rolls.some(({ key }) => dice.wasTyped(key))
  const used = isRolled ? rolls.map(({ id }) => ({ id, thing: null })) : []
  for (const [index, row] of [...used, ...spent].entries())
    rows.insert(deeds, { ...row, postId, entryIds: index === 0 ? entryIds : [] })
  return value
}
