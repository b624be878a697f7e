import { WEIGHTS, type Mention, type PlayerMove } from '@main/engine/intent'
import { fold } from '@wording/base/fold'
import { countOf } from './dealing'
import { isTaken } from './taking'
import { namedAmong, weightOf } from './weighing'

/** Of one thing in one post. */
const MOST_USES = 10
const USING =
  /(?<!\p{L})(?:(?:вы|от|до|за|рас)?п(?:ью|ьет|ива|ил|ить|ей(?!\p{L}))|(?:про|за)?гл[оа]т|(?:от)?хлеб[ан]|осуш|опрокид|в?лива|волью|лью|(?:от|с)паива|использ|примен|(?:по|ис)?тра[чт]|(?:из)?расход|спис|спиш|(?:до|за)?ки[дн]|бро[сш]|швыр|мета[юе]|(?:про|за)?чита|(?:с|за)?ж[иг]|актив|съе|ем(?!\p{L})|жую|маж|смазыв|вкл[ао]|жертв|плачу|лечу|лечит|юза|сры|рву|drink|drank|quaff|gulp|down|swig|chug|swallow|pour|feed|us(?:e|ing)|appl|spend|throw|toss|hurl|read|burn|eat|offer|pop)/u
const TALK =
  /(?<!\p{L})(?:у (?:меня|нас|тебя|кого)|остал\p{L}+|(?<!что )есть|нахо[жд]\p{L}+|(?:под|за|у)бира\p{L}+|кладу|finds?|имеется|знаю|умею|учу|изуча\p{L}+|выучи\p{L}+|могу|может|можно|пусть|хочу (?:вы|из|на)учить|have|has|left|know|learn\p{L}*|can)(?!\p{L})/u
const AGAIN =
  /(?<!\p{L})(?:еще|снова|опять|повтор\p{L}+|втор\p{L}+|трет\p{L}+|another|again|second|third)(?!\p{L})/u
const TIMES: [RegExp, number][] = [
  [/дважды|(?:2|два) раза|twice|(?:2|two) times/, 2],
  [/трижды|(?:3|три) раза|thrice|(?:3|three) times/, 3],
]
/** «Выпиваю зелье, второе вливаю в Талена»: the thing is not named again. */
const ANOTHER = /(?<!\p{L})(?:еще од(?:ин|н[оу])|втор(?:ое|ую|ой)|another(?: one)?)(?!\p{L})/u

interface Use<Thing> {
  mention: Mention
  /** Those that its words may mean. */
  things: Thing[]
  score: number
}

/** The name under which a use is noted as done. The first goes by the thing's own. */
export const turnOf = (thing: string, { nth }: Mention): string => (nth ? `${thing}#${nth}` : thing)

export const timesOf = (mention: Mention): number =>
  countOf(mention) ?? TIMES.find(([words]) => words.test(mention.clause))?.[1] ?? 1

/** A spell may be told in any words, but a potion is mostly just spoken of unless it is drunk. */
function scoreOf(mention: Mention, isCarried: boolean): number {
  const isBare = mention.sentence.replace(mention.text, '').match(/\p{L}{3,}/gu) === null
  if (isCarried && isTaken(mention) && !USING.test(mention.sentence)) return 0
  const isUsed = USING.test(mention.clause)
  const isTold = isCarried ? isUsed || isBare || isTakenUp(mention) : true
  const isSure = isTold && !TALK.test(mention.clause)
  return Math.min(weightOf(mention), isSure ? WEIGHTS.text : WEIGHTS.doubt)
}

/** «Достаю зелье и выпиваю», «пью зелье и настой». */
function isTakenUp({ sentence, clause }: Mention): boolean {
  return USING.test(sentence) && (sentence.startsWith(clause) || clause.split(' ').length <= 3)
}

function oneMore<Thing>({ words }: PlayerMove, last: Use<Thing> | undefined): Use<Thing>[] {
  const mention = words.saying(ANOTHER)
  const isUsed = mention && !mention.isDenied && USING.test(mention.clause)
  return isUsed && last?.score && mention.from > last.mention.to
    ? [{ ...last, mention, score: WEIGHTS.doubt }]
    : []
}

/** The uses of one thing, each as many times as it is asked for, and numbered. */
export const repeated = <Said extends { mention: Mention }>(
  uses: Said[],
  times: (use: Said) => number,
): Said[] =>
  uses
    .flatMap((use) => Array<Said>(Math.min(times(use), MOST_USES)).fill(use))
    .slice(0, MOST_USES)
    .map((use, nth) => ({ ...use, mention: { ...use.mention, nth } }))

/** Each time that a post uses one of the things: «две стрелы» are two uses. */
export function usesAmong<Thing extends { name: string }>(
  move: PlayerMove,
  things: Thing[],
  isCarried: (thing: Thing) => boolean,
  isFree: (mention: Mention) => boolean = () => true,
): Use<Thing>[] {
  const all = namedAmong(move, things, isCarried).map((named) => ({
    ...named,
    score: scoreOf(named.mention, named.things.every(isCarried)),
  }))
  return [...Map.groupBy(all, ({ things: [first] }) => first).values()].flatMap((same) => {
    const free = same.filter(({ mention }) => isFree(mention))
    const [best] = free.toSorted((a, b) => b.score - a.score)
    const unnamed = oneMore(move, same.at(-1))
    if (!best) return unnamed
    const later = free.filter(({ mention }) => mention.from > best.mention.from)
    const repeats = later.flatMap((use): Use<Thing>[] => {
      if (use.score < WEIGHTS.text) return use.mention.isConditional && isAgain(use) ? [use] : []
      if (isAgain(use)) return [use]
      // A post often tells a deed and then sums it up.
      return USING.test(use.mention.clause) ? [{ ...use, score: WEIGHTS.doubt }] : []
    })
    return repeated([best, ...repeats, ...unnamed], ({ mention, score }) =>
      score < WEIGHTS.text ? 1 : timesOf(mention),
    ).map((use) =>
      use.mention.nth && mayBeLevel(use)
        ? { ...use, score: Math.min(use.score, WEIGHTS.doubt) }
        : use,
    )
  })
}

function isAgain({ mention: { clause, text } }: Use<unknown>): boolean {
  return AGAIN.test(USING.test(clause) ? clause : clause.slice(0, clause.indexOf(text)))
}

/** In «круг 2 волшебная стрела» the name does not agree with the number. */
const mayBeLevel = ({ mention: { before, text }, things }: Use<{ name: string }>): boolean =>
  /\d $/.test(before) && (things.some(({ name }) => fold(name) === text) || /ую /.test(text))
