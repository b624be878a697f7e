import type { Entry } from '@api/base/entries'
import { namesakeOf } from '@main/base/namesake'
import type { View } from '@main/engine/context'
import { WEIGHTS, type FreeRoll, type Mention, type PlayerMove } from '@main/engine/intent'
import { chronicle } from '@main/store/schema'
import { fold } from '@wording/base/fold'
import { isDealt, isWanted } from './dealing'

const ENTRIES_SEARCHED = 200

export const ATTACK =
  /(?<!\p{L})(?:атак|удар|бью|руб[лиа]|колю|стрел[яь]|выстрел|попадани|attack|strik|hit|shoot|stab|slash)/u
export const DAMAGE = /(?<!\p{L})(?:урон|поврежд|дамаг|лечени|damage|dmg|heal)/u

/** The skills that players call for with a verb: what the skill is named, and how they say it. */
const DOINGS: [skill: RegExp, doing: RegExp][] = [
  [/скрытн|stealth/, /пряч|прят|крад[уе]|красть|незаметн|sneak|\bhid[ei]/],
  [/восприят|вниман|perception/, /осм[оа]тр|оглядыв|прислуш|замеч|замет[иь]|notic|\bspot|listen/],
  [/выживан|следопыт|survival/, /след[ыао]|охо[тч]|\btrack|hunt|forag/],
  [/медицин|врачеван|medicine/, /перевяз|бинту|bandag/],
  [/атлетик|акробатик|athletic|acrobatic/, /(?<!\p{L})лез[уе]|караб|прыг|прыж|climb|jump|leap/u],
  [/убежден|дипломат|краснореч|persua|diploma/, /убежда|угов[оа]р|convinc/],
]

export const isPlain = ({ isDenied, isConditional }: Mention): boolean =>
  !isDenied && !isConditional

/** What a thing's being named counts for. */
export const sureness = (mention: Mention): number =>
  isPlain(mention) ? WEIGHTS.text : mention.isDenied ? 0 : WEIGHTS.doubt

/** The same for its being used: a potion that is bought, sold or asked for is not drunk. */
export const weightOf = (mention: Mention): number =>
  isDealt(mention, 'buy') || isDealt(mention, 'sell') || isWanted(mention) ? 0 : sureness(mention)

/** How much the words of a post, of a roll and of the GM's request speak for a named thing. */
export function evidenceFor({ words, asked }: PlayerMove, roll: FreeRoll, ...names: string[]) {
  const mention = names.map((name) => words.naming(name)).find(Boolean)
  const doing = DOINGS.find(([skill]) => names.some((name) => skill.test(fold(name))))?.[1]
  const isKindred =
    (doing && roll.words.saying(doing)) ??
    names.some((name) => roll.words.hinting(name) ?? namesakeOf(roll.comment, [{ name }]))
  const byComment = names.some((name) => roll.words.naming(name))
    ? WEIGHTS.comment
    : weightIf(isKindred, WEIGHTS.kindred)
  const byText =
    mention && !mention.isDenied
      ? WEIGHTS.text
      : weightIf(doing && words.saying(doing), WEIGHTS.doubt)
  const byRequest = names.some((name) => asked.naming(name)) ? WEIGHTS.asked : 0
  // A comment speaks of this one roll, and the rest of the post perhaps of another.
  const byRest = Math.max(byText, byRequest)
  return {
    mention,
    score: byComment > 0 ? byComment + byRest / 4 : roll.comment ? byRest / 2 : byRest,
  }
}

export const weightIf = (holds: unknown, weight: number): number => (holds ? weight : 0)

/** A name that lies within a longer one is not what is meant: «Стена» in «Стена пламени». */
function withoutShadowed<Named extends { mention: Mention; isWhole: boolean }>(
  named: Named[],
): Named[] {
  const covers = (one: Named, other: Named) =>
    one.mention.from <= other.mention.from &&
    one.mention.to >= other.mention.to &&
    (one.mention.to - one.mention.from > other.mention.to - other.mention.from ||
      (one.isWhole && !other.isWhole))
  return named.filter((each) => !named.some((other) => covers(other, each)))
}

/** The things that a post names, with those that the same words may mean together. */
export function namedAmong<Thing extends { name: string }>(
  { words }: PlayerMove,
  things: Thing[],
  takesHint: (thing: Thing) => boolean,
  fits?: (mention: Mention) => boolean,
): { mention: Mention; things: Thing[] }[] {
  const named = things.flatMap((thing) => {
    const whole = words.naming(thing.name, fits)
    const mention = whole ?? (takesHint(thing) ? words.hinting(thing.name, fits) : undefined)
    return mention ? { thing, mention, isWhole: whole !== undefined } : []
  })
  const groups = Map.groupBy(withoutShadowed(named), ({ mention }) => mention.from)
  return [...groups.values()]
    .flatMap((group) =>
      group[0] ? { mention: group[0].mention, things: group.map(({ thing }) => thing) } : [],
    )
    .sort((a, b) => a.mention.from - b.mention.from)
}

/** The number that follows the pattern's words in the GM's request, or else in the roll's comment. */
export function statedNumber({ asked }: PlayerMove, roll: FreeRoll, pattern: RegExp) {
  const mention = asked.saying(pattern) ?? roll.words.saying(pattern)
  const digits = mention && pattern.exec(mention.sentence)?.slice(1).find(Boolean)
  return digits ? Number(digits) : undefined
}

/** What the latest entry that says anything of it says. */
export function lastUsed({ rows }: View, read: (entry: Entry) => number | undefined) {
  return rows
    .list(chronicle, {}, { newestFirst: true, limit: ENTRIES_SEARCHED })
    .map(({ entry }) => read(entry))
    .find((value) => value !== undefined)
}
