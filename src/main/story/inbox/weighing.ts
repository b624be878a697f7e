import type { Entry } from '@api/base/entries'
import { headOf, namesakeOf } from '@main/base/namesake'
import type { View } from '@main/engine/context'
import { WEIGHTS, type FreeRoll, type Mention, type PlayerMove } from '@main/engine/intent'
import { chronicle } from '@main/store/schema'
import { fold } from '@wording/base/fold'
import { shortNameOf } from '@wording/base/short-name'
import { isDealt, isWanted } from './dealing'
import { plainest } from './words'

const ENTRIES_SEARCHED = 200
/** Of one thing in one post. */
const MOST_MENTIONS = 20

export const ATTACK =
  /(?<!\p{L})(?:атак|удар|бью|бьет|добива|руб[лиа]|колю|колет|режу|пина[юе]|стрел[яь]|выстрел|попадани|attack|strik|hit|shoot|stab|slash|smash|swing)/u
const I_STRIKE =
  /(?<!\p{L})(?:атакую|ударяю|ударю|бью|добиваю|рублю|рубану|колю|режу|пинаю|стреляю|выстрелю|наношу|i(?:['’]ll| will| then| now)? (?:attack|strike|hit|shoot|stab|slash|smash|swing))(?!\p{L})/u
const STRIKES =
  /(?<!\p{L})(?:атакует|ударяет|бьет|добивает|рубит|колет|пинает|стреляет|наносит|attacks|strikes|hits|shoots|stabs|slashes|smashes|swings)(?!\p{L})/u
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

interface Named<Thing> {
  mention: Mention
  /** Those that the same words may mean. */
  things: Thing[]
}

/** Every place where a post names one of the things, in order. */
export function namedAmong<Thing extends { name: string }>(
  { words }: PlayerMove,
  things: Thing[],
  takesHint: (thing: Thing) => boolean,
  fits: (mention: Mention) => boolean = () => true,
): Named<Thing>[] {
  const named = things.flatMap((thing) => {
    const head = takesHint(thing) ? headOf(thing.name) : undefined
    const [whole, hints] = [words.allNaming(thing.name), head ? words.allNaming(head) : []]
    return [
      ...whole.slice(0, MOST_MENTIONS).map((mention) => ({ thing, mention, isWhole: true })),
      ...hints.slice(0, MOST_MENTIONS).map((mention) => ({ thing, mention, isWhole: false })),
    ]
  })
  const groups = Map.groupBy(withoutShadowed(named), ({ mention }) => mention.from)
  return [...groups.values()]
    .flatMap((group) =>
      group[0] ? { mention: group[0].mention, things: group.map(({ thing }) => thing) } : [],
    )
    .filter(({ mention }) => fits(mention))
    .sort((a, b) => a.mention.from - b.mention.from)
}

/** Of the places that name one thing, only the plainest. */
export const onceEach = <Thing>(named: Named<Thing>[]): Named<Thing>[] =>
  named.filter(
    ({ mention, things: [thing] }) =>
      mention ===
      plainest(named.filter(({ things }) => things[0] === thing).map((each) => each.mention)),
  )

/** A roll with no comment is a blow only in a post that speaks of one, or of a weapon. */
export function weightAsBlow({ words }: PlayerMove, roll: FreeRoll, isArmed: boolean): number {
  if (roll.words.saying(ATTACK)) return WEIGHTS.comment
  if (roll.comment) return WEIGHTS.doubt
  const said = words.saying(ATTACK)
  const isOfOther = said ? said.isDenied : DOINGS.some(([, doing]) => words.saying(doing))
  return weightIf(!isOfOther && (said ?? isArmed), WEIGHTS.awaited)
}

/** With no dice to show for it, only the hero's own verb is a blow: «жду атаки» is none. */
export function weightOfBlow({ words }: PlayerMove, hero: string, said: Mention): number {
  const isSubject = ({ from, sentence }: Mention) =>
    words.naming(shortNameOf(hero), (name) => name.sentence === sentence && name.to < from)
      ?.text === fold(shortNameOf(hero))
  const own = words.saying(I_STRIKE) ?? words.allSaying(STRIKES).find(isSubject)
  return own ? weightOf(own) : Math.min(weightOf(said), WEIGHTS.doubt)
}

/** The number that follows the pattern's words in the GM's request, or else in the roll's comment. */
export function statedNumber({ asked }: PlayerMove, roll: FreeRoll | undefined, pattern: RegExp) {
  const mention = asked.saying(pattern) ?? roll?.words.saying(pattern)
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
