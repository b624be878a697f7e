import { refuse } from '@api/base/errors'
import type { KeptRoll, Pasted, PostedRoll } from '@api/story/inbox'
import { readBody } from '@formats/forum/thread/body'
import { keyOf } from '@formats/forum/thread/headers'
import { readThread, type Message } from '@formats/forum/thread/read'
import { momentOf } from '@formats/forum/thread/times'
import type { SaveContext } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { chronicle, playerPosts } from '@main/store/schema'
import { setState } from './answering'
import { Authors, GM } from './authors'
import { postOf, type MessageRow } from './posts'
import { digestOf, Recogniser, substanceOf, type Arrival, type Match } from './recognising'
import { noteAnswers } from './requests'
import { pairRolls, rollIdsBeside } from './roll-ids'

const MINUTE = 60_000
/** In a chat, what one player writes with no longer pause than this is one post. */
const LONGEST_PAUSE = 10 * MINUTE

/** A bare clock is of the last day that keeps the thread in order. With no time, a post is just before the next. */
function momentsOf(messages: Message[], now: number): number[] {
  let next = now
  return messages
    .toReversed()
    .map(({ written }) => {
      const isDated = written?.date ?? written?.daysAgo
      return (next = written ? momentOf(written, isDated === undefined ? next : now) : next)
    })
    .reverse()
}

function arrivalsOf(context: SaveContext, authors: Authors, messages: Message[]) {
  const moments = momentsOf(messages, context.realTime)
  return messages.map((message, index): Arrival => {
    const { written, names } = message
    const author = authors.of(names)
    return {
      ...message,
      heroId: author === GM ? null : author,
      isGm: author === GM,
      clock: written?.clock ?? null,
      isDated: Boolean(written && (written.date ?? written.daysAgo) !== undefined),
      writtenAt: moments[index] ?? context.realTime,
      digest: digestOf(message.lines),
      isLast: index === messages.length - 1,
    }
  })
}

/** Two pages that overlap may be pasted as one. Only a chat's like rolls can be truly two. */
function withoutRepeats(arrivals: Arrival[]): Arrival[] {
  const seen = new Set<string>()
  const keyOfMessage = ({ names, writtenAt, digest, number }: Arrival) =>
    JSON.stringify([names, writtenAt, digest, number])
  return arrivals.filter((each, index) => {
    const [key, before] = [keyOfMessage(each), arrivals[index - 1]]
    const isRolledAgain = each.isChat && !each.text && before && !before.text
    return isRolledAgain || (!seen.has(key) && seen.add(key))
  })
}

class Paste {
  readonly changedIds = new Set<string>()
  readonly added: MessageRow[] = []
  private readonly newRollId
  /** Of rolls that were cut off a message since erased. Pasting it again must not double them. */
  private readonly strayIds: Set<string>

  constructor(
    private readonly context: SaveContext,
    stored: MessageRow[],
  ) {
    const storedIds = new Set(stored.map(({ id }) => id))
    const rollIdsOf = (some: MessageRow[]) =>
      new Set(some.flatMap(({ body }) => body.rolls.map(({ id }) => id)))
    this.strayIds = rollIdsOf(
      stored.filter(({ splitFrom }) => splitFrom && !storedIds.has(splitFrom)),
    )
    this.newRollId = rollIdsBeside(rollIdsOf(stored).difference(this.strayIds))
  }

  /** `before` is the stored message that it follows in the thread. */
  add(message: Arrival, before: string | undefined, isAnswered: boolean): string {
    const { context } = this
    const { names, heroId, heading, lines, clock, isDated, writtenAt, number } = message
    const body = {
      ...readBody(lines),
      rolls: message.rolls.flatMap((roll) => this.kept(message, roll)),
    }
    const head = before && this.continued(message, before)
    const row: MessageRow = {
      ...{ names, heroId, heading, lines, clock, isDated, writtenAt, number, body },
      id: `post-${context.origin}-${this.added.length + 1}`,
      joinedTo: head ? head.id : null,
      splitFrom: null,
      former: null,
      seen: [message.digest],
      realTime: context.realTime,
      at: nowOf(context),
      afterEntry: context.rows.list(chronicle, {}, { newestFirst: true, limit: 1 })[0]?.id ?? null,
      state: isAnswered ? 'answered' : 'waiting',
      answeredBy: null,
      // An unsigned text may begin in the middle of a message to the GM.
      secret: names.length === 0 || body.aside !== '',
    }
    context.rows.insert(playerPosts, row)
    this.added.push(row)
    if (head && row.secret) context.rows.update(playerPosts, head.id, { secret: true })
    if (head && !this.added.some(({ id }) => id === head.id)) this.changedIds.add(head.id)
    return row.id
  }

  update(message: Arrival, { kind, row }: Match): void {
    const { rows } = this.context
    const { names, heroId, heading, clock, isDated, writtenAt } = message
    const isBetterTimed = clock && (!row.clock || (isDated && !row.isDated))
    const changes: Partial<MessageRow> = {
      ...(isBetterTimed && { clock, isDated, writtenAt }),
      ...(names.length > row.names.length && { names, heading, heroId: row.heroId ?? heroId }),
      ...(!row.seen.includes(message.digest) &&
        kind !== 'repeat' && { seen: [...row.seen, message.digest] }),
      ...(kind !== 'repeat' && this.reread(message, row, kind === 'edit')),
    }
    if (Object.keys(changes).length > 0) rows.update(playerPosts, row.id, changes)
    if (!changes.lines || substanceOf(changes.lines).join() === substanceOf(row.lines).join())
      return

    const post = postOf(this.context, row.id)
    this.changedIds.add(post.head.id)
    if (changes.body?.aside) rows.update(playerPosts, post.head.id, { secret: true })
    if (post.head.state === 'answered') setState(this.context, post, 'waiting')
  }

  /** What the GM has cut off the message stays cut off. */
  private reread(message: Arrival, row: MessageRow, isEdit: boolean): Partial<MessageRow> {
    const cuts = this.context.rows.list(playerPosts, { splitFrom: row.id })
    const cutLines = new Set(cuts.flatMap(({ heading, lines }) => [...heading, ...lines]))
    const ownLines = new Set(row.lines)
    const lines = message.lines.filter((line) => ownLines.has(line) || !line || !cutLines.has(line))
    const body = readBody(lines)
    const cutRolls = cuts.flatMap((cut) => cut.body.rolls)
    const paired = pairRolls(body.rolls, [...row.body.rolls, ...cutRolls])
    const rolls = body.rolls.flatMap((roll, index) => {
      const old = paired[index]
      if (!old) return this.kept(message, roll)
      return cutRolls.includes(old) ? [] : { ...roll, id: old.id }
    })
    // A folded list only hides its middle.
    const gone = row.body.rolls
      .filter((roll) => !paired.includes(roll))
      .map((roll): KeptRoll => (body.isFolded ? roll : { ...roll, isWithdrawn: true }))
    const former = isEdit ? (row.former ?? row.lines) : row.former
    return {
      lines,
      former,
      number: message.number ?? row.number,
      body: { ...body, rolls: [...rolls, ...gone] },
    }
  }

  private kept(
    { names, writtenAt, isDated, digest, clock }: Arrival,
    roll: PostedRoll,
  ): KeptRoll[] {
    const signature = JSON.stringify([keyOf(names[0] ?? ''), isDated ? writtenAt : [clock, digest]])
    const id = this.newRollId(signature, roll)
    return this.strayIds.has(id) ? [] : [{ ...roll, id }]
  }

  private continued(message: Arrival, beforeId: string): MessageRow | undefined {
    const [before, { head }] = [
      this.context.rows.get(playerPosts, beforeId),
      postOf(this.context, beforeId),
    ]
    const goesOn =
      message.isChat &&
      head.state === 'waiting' &&
      message.names.length > 0 &&
      message.names[0] === before.names[0] &&
      Math.abs(message.writtenAt - before.writtenAt) <= LONGEST_PAUSE
    return goesOn ? head : undefined
  }
}

export function paste(context: SaveContext, text: string): Pasted {
  const authors = new Authors(context)
  const { messages, leftOut } = readThread(text, authors.known)
  if (messages.length === 0) refuse('noPosts')
  for (const { names } of messages) {
    const author = authors.of(names)
    if (author && names.length > 1) authors.learn(context, names, author, false)
  }
  const all = withoutRepeats(arrivalsOf(context, authors, messages))
  const arrivals = all.filter(({ isGm }) => !isGm)
  // In a chat the GM also just talks.
  const answeredUpTo = all.findLastIndex(({ isGm, isChat }) => isGm && !isChat)
  const stored = context.rows.list(playerPosts)
  const matches = new Recogniser(stored).matchAll(arrivals)

  const work = new Paste(context, stored)
  const lastOf = new Map<string | undefined, string>()
  let lastId: string | undefined
  // A message that is known says which day the bare clocks after it are of.
  let shift = 0
  for (const [index, arrival] of arrivals.entries()) {
    const match = matches[index]
    if (match?.row.clock && arrival.clock && !arrival.isDated)
      shift = match.row.writtenAt - arrival.writtenAt
    const writtenAt = arrival.writtenAt + (arrival.isDated ? 0 : shift)
    const message = { ...arrival, writtenAt }
    // Others may have written between a player's asking a bot and its answer.
    const before = message.text ? lastId : lastOf.get(message.names[0])
    if (match) work.update(message, match)
    lastId = match?.row.id ?? work.add(message, before, all.indexOf(arrival) < answeredUpTo)
    lastOf.set(message.names[0], lastId)
  }

  const heads = work.added.filter(({ joinedTo }) => !joinedTo)
  const waiting = work.added.filter(({ state }) => state === 'waiting')
  noteAnswers(
    context,
    waiting.map(({ id }) => id),
  )
  const knownIds = new Set(
    matches.flatMap((match) => (match ? (match.row.joinedTo ?? match.row.id) : [])),
  )
  return {
    added: heads.length,
    answered: heads.filter(({ state }) => state === 'answered').length,
    changed: work.changedIds.size,
    repeated: knownIds.difference(work.changedIds).size,
    ofGm: all.length - arrivals.length,
    leftOut,
  }
}
