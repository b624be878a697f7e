import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import type { KeptRoll } from '@api/story/inbox'
import { hasSomething, readBody } from '@formats/forum/thread/body'
import { keyOf } from '@formats/forum/thread/headers'
import { readThread } from '@formats/forum/thread/read'
import type { SaveContext } from '@main/engine/context'
import { heroes, playerPosts } from '@main/store/schema'
import type { KeptBody } from '@main/store/schema/inbox'
import { setState } from './answering'
import { Authors, GM, type Author } from './authors'
import { byTime, postOf, type MessageRow, type Post } from './posts'
import { digestOf } from './recognising'
import { shareAnswers } from './requests'
import { pairRolls } from './roll-ids'

const FOR_GM = 'Сообщение мастеру:'

/** Learns the names that the post is signed with, and gives that author the other strays of theirs. */
export function setAuthor(context: SaveContext, { head }: Post, author: Author): void {
  const { rows } = context
  if (author && author !== GM && rows.get(heroes, author).status === 'foe')
    refuse('notFound', { id: author })
  const authors = new Authors(context)
  authors.learn(context, head.names, author, true)
  const keys = new Set(head.names.map(keyOf))
  const strays = rows
    .list(playerPosts, { joinedTo: null, heroId: null })
    .filter(
      ({ names }) => names.some((name) => keys.has(keyOf(name))) && authors.of(names) === author,
    )
  for (const { id } of [head, ...strays]) {
    rows.update(playerPosts, id, { heroId: author === GM ? null : author })
    if (author === GM) setState(context, postOf(context, id), 'dropped')
  }
}

/** Reads lines anew. Their rolls are taken out of `rolls`, with the ids that they had. */
function reread(lines: string[], rolls: Set<KeptRoll>): KeptBody {
  const body = readBody(lines)
  const kept = pairRolls(body.rolls, [...rolls]).flatMap((old, index) => {
    const fresh = body.rolls[index]
    return old && fresh && rolls.delete(old) ? { ...fresh, id: old.id } : []
  })
  return { ...body, rolls: kept }
}

/** Cuts a message in two, and returns the second. Its first lines may be a header that was missed. */
function cut(context: SaveContext, { head }: Post, message: MessageRow, at: number): MessageRow {
  const [authors, rolls] = [new Authors(context), new Set(message.body.rolls)]
  const [above, below] = [message.lines.slice(0, at), message.lines.slice(at)]
  const [first] = readThread(below.join('\n'), authors.known).messages
  const isSigned = first?.heading[0] === below.find(Boolean) && first?.names.length
  const { names = [], heading = [] } = isSigned ? first : {}
  // A header may also share its line with the first words.
  const rest = below.slice(below.indexOf(heading.at(-1) ?? '\n') + 1)
  const lines =
    isSigned && !rest.includes(first.lines[0] ?? '') ? [first.lines[0] ?? '', ...rest] : rest
  const [kept, body] = [reread(above, rolls), reread(lines, rolls)]
  if (!hasSomething(kept) || !hasSomething(body)) refuse('nothingToSplit')

  const author = authors.of(names)
  const row: MessageRow = {
    ...message,
    ...{ names, heading, lines, body },
    id: `post-${context.origin}`,
    splitFrom: message.splitFrom ?? message.id,
    heroId: author === GM ? null : author,
    former: null,
    seen: [digestOf(lines)],
    clock: null,
    number: null,
    // Unless someone else's post begins here, it may be more of the message to the GM.
    secret: head.secret || (kept.toGm !== '' && !isSigned),
  }
  const own = { ...kept, rolls: [...kept.rolls, ...rolls] }
  context.rows.update(playerPosts, message.id, { lines: above, body: own, former: null })
  context.rows.insert(playerPosts, row)
  shareAnswers(context, message.id, row.id)
  return row
}

export function split(context: SaveContext, post: Post, line: number): Created {
  let at = line
  const index = post.messages.findIndex(({ lines }) => (at -= lines.length) < 0)
  const message = post.messages[index] ?? refuse('nothingToSplit')
  const within = at + message.lines.length
  const { state, answeredBy, secret } = post.head
  const { id, ...own } = within > 0 ? cut(context, post, message, within) : message
  context.rows.update(playerPosts, id, {
    joinedTo: null,
    state,
    answeredBy,
    secret: secret || own.secret,
  })
  for (const later of post.messages.slice(index + 1))
    context.rows.update(playerPosts, later.id, { joinedTo: id })
  return { id }
}

export function join(context: SaveContext, { head, messages }: Post): Created {
  const { rows } = context
  const heads = rows
    .list(playerPosts, { joinedTo: null })
    .filter(({ id, state }) => state !== 'dropped' || id === head.id)
    .sort(byTime)
  // A date that was taken for a header may be of any day, so in one paste the order is the page's.
  const pasted = rows.list(playerPosts, { joinedTo: null, realTime: head.realTime })
  const order = !head.heroId && !head.splitFrom && pasted[0]?.id !== head.id ? pasted : heads
  const before = order[order.findIndex(({ id }) => id === head.id) - 1] ?? refuse('noPostBefore')
  const earlier = postOf(context, before.id)
  const last = earlier.messages.at(-1) ?? before

  if (!head.heroId) {
    // What was taken for its header is the earlier post's words, and as secret as their end.
    const lines = [...(last.body.toGm ? [FOR_GM] : []), ...head.heading, ...head.lines]
    const rolls = new Set(head.body.rolls)
    const body = reread(lines, rolls)
    rows.update(playerPosts, head.id, {
      lines,
      heading: [],
      body: { ...body, rolls: [...body.rolls, ...rolls] },
    })
  }
  for (const { id, writtenAt } of messages)
    rows.update(playerPosts, id, {
      joinedTo: before.id,
      ...(writtenAt < last.writtenAt && { isDated: false, writtenAt: last.writtenAt }),
    })
  if (head.secret) rows.update(playerPosts, before.id, { secret: true })
  setState(context, postOf(context, before.id), head.state === 'waiting' ? 'waiting' : before.state)
  return { id: before.id }
}
