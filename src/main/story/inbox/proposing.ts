import type { ParsedInput } from '@api/base/endpoints'
import { Refusal } from '@api/base/errors'
import type { Choice, Deed, Proposal } from '@api/story/inbox'
import type { QueryContext, View } from '@main/engine/context'
import {
  WEIGHTS,
  type Guess,
  type Intent,
  type Mention,
  type PlayerMove,
} from '@main/engine/intent'
import { chronicle, deeds, heroes } from '@main/store/schema'
import type { Translator } from '@wording/base/translator'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { campsOf } from './camps'
import { dealsOf } from './deals'
import { bodyOf, cameBefore, deedsOf, freeRollsOf, postOf, type Post } from './posts'
import { otherDiceOf, rehearseDeed } from './rehearsing'
import { requestsAnsweredBy } from './requests'
import { routesOf } from './routes'
import { turnOf } from './uses'
import { Text } from './words'

/** The best guess is proposed outright only if it leads the next by this much. */
const CLEAR_LEAD = 1
const MOST_LIKELY = 4
/** Of a longer list of rolls, the rest are proposed as the first are used. */
const MOST_ROLLS = 12
const MOST_OUTCOMES = 3
const WORDS_KEPT = 80
/** A copy of a thread gives no seconds. */
const MINUTE = 60_000

const QUOTED = /^>.*|\[quote[\]=][^]{0,5000}?\[\/quote\]/gim

/** What a player quotes is another's deed. It is blanked, so that the other words keep their places. */
const withoutQuotes = (text: string) => text.replace(QUOTED, ({ length }) => '\n'.repeat(length))

/** Players often say what they spend in a comment, or to the GM alone; both are read. */
function moveOf(view: View, translator: Translator, post: Post, heroId: string): PlayerMove {
  const { text, comment, aside, toGm, rolls, unread } = bodyOf(post)
  const whole = post.head.splitFrom ? view.rows.list(deeds, { postId: post.head.splitFrom }) : []
  const done = new Set([...deedsOf(view, post), ...whole].map(({ thing }) => thing))
  const free = freeRollsOf(view, post)
  return {
    heroId,
    translator,
    words: new Text([withoutQuotes(text), comment, aside, toGm].join('\n')),
    asked: new Text(
      requestsAnsweredBy(view, post)
        .map(({ what }) => what)
        .join('\n'),
    ),
    rolls: free.slice(0, MOST_ROLLS).map((roll) => ({ ...roll, words: new Text(roll.comment) })),
    hasRolls: rolls.length + unread.length > 0,
    hasOtherRolls: rolls.length + unread.length > free.length,
    isDone: (thing) => done.has(thing),
    cameBefore: (line) => cameBefore(view, post, line),
  }
}

/** The rehearsal meets the same refusal, and shows it. */
function unlessRefused<Value>(ask: () => Value): Value | undefined {
  try {
    return ask()
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

const notesOf = (guess: Guess, dial: number): string[] =>
  (unlessRefused(() => guess.notes?.(dial)) ?? []).flatMap((note) => note || [])

const rollsOf = ({ rolls = {} }: Guess) =>
  Object.entries(rolls).flatMap(([key, roll]) => (roll ? [[key, roll] as const] : []))

/** Whether the other players could not have read what a guess goes by. */
function isFromSecret(post: Post, guess: Guess): boolean {
  const { text, comment } = bodyOf(post)
  const places = (guess.mentions ?? []).flatMap((mention) => mention?.from ?? [])
  return (
    post.head.secret ||
    rollsOf(guess).some(([, { isSecret }]) => isSecret) ||
    places.some((from) => from > text.length + comment.length + 1)
  )
}

const wordsOf = (mention: Mention) =>
  turnOf(`words/${(mention.before + mention.text).slice(-WORDS_KEPT)}`, mention)

/** When a fight began, if that was after the post was written. The GM may have told of it sooner. */
function begunSince({ rows, finder }: QueryContext, { messages }: Post, encounterId: string) {
  const [opening] = rows.list(chronicle, { encounterId }, { limit: 1 })
  const began = opening ? finder.story.writtenAt(opening.id) : 0
  return messages.every(({ former, writtenAt }) => !former && writtenAt + MINUTE <= began) && began
}

function warningsOf(view: QueryContext, translator: Translator, post: Post, guess: Guess) {
  const began = guess.encounterId && begunSince(view, post, guess.encounterId)
  const roll = guess.rolls?.damage
  const dice = roll && unlessRefused(() => guess.damage?.())
  return [
    guess.warning ?? [],
    roll && dice ? otherDiceOf(translator, roll, dice) : [],
    began
      ? translator.say(INBOX_PHRASES.writtenEarlier, { when: translator.realMoment(began) })
      : [],
  ].flat()
}

function planOf(
  view: QueryContext,
  translator: Translator,
  post: Post,
  guess: Guess,
  given?: number,
) {
  const { key, title, thing, askedBy } = guess
  const dial = guess.dial ? { ...guess.dial, value: given ?? guess.dial.value } : null
  const [value, rolls] = [dial?.value ?? 0, rollsOf(guess)]
  const deed: Deed = {
    postId: post.head.id,
    order: guess.order(value),
    rolls: rolls.map(([own, { id, dice }]) => ({ id, key: own, dice })),
    ...(thing && { thing }),
    ...(askedBy && { words: wordsOf(askedBy) }),
  }
  const { outcome, ...rehearsed } = rehearseDeed(view, translator, deed, new Map(rolls))
  const notes = [...notesOf(guess, value), ...outcome.slice(-MOST_OUTCOMES)]
  const isHidden = (deed.order.input as { secret?: boolean }).secret
  const warnings = new Set([...warningsOf(view, translator, post, guess), ...rehearsed.warnings])
  if (!isHidden && isFromSecret(post, guess))
    warnings.add(translator.say(INBOX_PHRASES.saidInSecret))
  return { key, title, dial, notes, deed, ...rehearsed, warnings: [...warnings] }
}

function judge({ guesses }: Intent, choice: Choice = {}) {
  const ranked = guesses.toSorted((a, b) => b.score - a.score)
  const [best = 0, next = 0] = ranked.map(({ score }) => score)
  const isSure = best >= WEIGHTS.text && best - next >= CLEAR_LEAD
  const likely = ranked
    .filter(({ score }) => score > 0 && best - score <= WEIGHTS.figure)
    .slice(0, MOST_LIKELY)
  const picked = ranked.find(({ key }) => key === choice.key) ?? (isSure ? ranked[0] : undefined)
  return { ranked, likely, picked }
}

export function proposalsFor(
  view: QueryContext,
  { id, language, chosen }: ParsedInput<'inbox.proposals'>,
) {
  const [post, translator] = [postOf(view, id), view.translatorFor(language)]
  const hero = view.rows.find(heroes, post.head.heroId ?? '')
  if (!hero || post.head.state === 'dropped') return []
  const move = moveOf(view, translator, post, hero.id)
  const routes = routesOf(view, move)
  const intents = [
    ...view.game.intentsOf(view, move),
    ...dealsOf(view, move),
    ...routes,
    ...campsOf(view, move, routes),
  ].filter(
    ({ guesses }) => !guesses.some(({ askedBy }) => askedBy && move.isDone(wordsOf(askedBy))),
  )
  const judged = intents.map((intent) => ({
    id: intent.id,
    ...judge(intent, chosen[intent.id]),
  }))
  // A roll for damage goes with its blow, and a spell with the roll that casts it.
  const taken = new Set(
    judged.flatMap(({ id: own, picked, likely }) =>
      (picked ? [picked] : likely)
        .flatMap((guess) => [guess.thing, ...rollsOf(guess).map(([, roll]) => roll.id)])
        .filter((each) => each !== own),
    ),
  )
  const { length } = bodyOf(post).text
  return judged
    .filter((each) => each.ranked.length > 0 && !taken.has(each.id))
    .map(({ id: own, ranked, likely, picked }): Proposal => ({
      id: own,
      rollId: move.rolls.find((roll) => roll.id === own)?.id ?? null,
      options: ranked.map((guess) => ({
        key: guess.key,
        title: guess.title,
        isLikely: likely.includes(guess),
      })),
      plan: picked ? planOf(view, translator, post, picked, chosen[own]?.dial) : null,
      marks: (picked ? [picked] : likely)
        .flatMap(({ mentions = [] }) => mentions)
        .flatMap((mention) =>
          mention && mention.to <= length ? { from: mention.from, to: mention.to } : [],
        ),
    }))
}
