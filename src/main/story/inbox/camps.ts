import type { View } from '@main/engine/context'
import { WEIGHTS, type Guess, type Intent, type PlayerMove } from '@main/engine/intent'
import { chronicle, heroes } from '@main/store/schema'
import { REST_KINDS } from '@rules/travel/rest'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { sureness } from './weighing'

const CAMP = 'camp'
const ENTRIES_SEARCHED = 200
const CAMPING =
  /(?<!\p{L})(?:(?:вста|стан|став|постав|разб|устр|с?дела)\p{L}*(?: \p{L}+)? (?:лагер[ье]м?|привал|ночлег|ночевку)|отдыхаем|отдохнем|(?:за|пере)?ночуем|ложимся спать|(?:make|pitch|set up) camp|we (?:camp|rest|sleep))(?!\p{L})/u
const ALL_DAY = /сутки|(?:весь|целый) день|(?:whole|full|all) day/

/** A rest of the hero's group. `routes` are the post's marches, which come first. */
export function campsOf({ rows }: View, move: PlayerMove, routes: Intent[]): Intent[] {
  const mention = move.words.saying(CAMPING)
  if (!mention || move.isDone(CAMP)) return []
  const { groupId } = rows.get(heroes, move.heroId)
  // Several players ask for the same night.
  const hasRested = rows
    .list(chronicle, { groupId }, { newestFirst: true, limit: ENTRIES_SEARCHED })
    .some((line) => line.entry.kind === 'rested' && move.cameBefore(line))
  const isOnTheWay = routes.some(({ guesses }) =>
    guesses.some(({ score }) => score >= WEIGHTS.text),
  )
  const meant = ALL_DAY.test(mention.sentence) ? 'long' : 'normal'
  const guesses = REST_KINDS.map((rest): Guess => ({
    key: rest,
    title: move.translator.say(INBOX_PHRASES[`camp.${rest}`]),
    score: rest === meant && !hasRested && !isOnTheWay ? sureness(mention) : 0,
    thing: CAMP,
    mentions: [mention],
    order: () => ({ name: 'camp.rest', input: { groupId, rest } }),
  }))
  return [{ id: CAMP, guesses }]
}
