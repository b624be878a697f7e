import type { PackedInput } from '@api/story/parcel'
import { MAX_FOE_COUNT } from '@api/world/event'
import { fold } from '@wording/base/fold'

type Table = PackedInput<'tables'>
type Row = NonNullable<Table['rows']>[number]

const wordsOf = (english: string, russian: string) =>
  new RegExp(`(?<!\\p{L})(?:(?:${english})(?:e?s)?(?!\\p{L})|${russian})`, 'u')

const OF_ENCOUNTERS = wordsOf(
  'encounter|monster|creature|foe|enem(?:y|ie)|beast|wandering',
  'встреч|монстр|существ|враг|противник|звер|чудовищ',
)
const ATTACK = wordsOf('ambush|attack(?:ing)?|raid', 'засад|напад|атаку')
const HOSTILE = wordsOf(
  'bandit|brigand|raider|robber|marauder|cultist|wolf|wolve|bear|boar|spider|goblin|orc|ogre|troll|kobold|gnoll|bugbear|undead|skeleton|zombie|ghoul|wight|wraith|vampire|demon|dragon|wyvern|harp(?:y|ie)|werewol(?:f|ve)',
  'разбойн|бандит|грабител|мародер|культист|волк(?!одав)|медвед|кабан|паук|гоблин|орк(?!естр)|огр(?:а|ы|ов)?(?!\\p{L})|тролл|кобольд|гнолл|нежит|скелет|зомби|упыр|гул(?:ь|и|ей)(?!\\p{L})|вампир|демон|дракон|виверн|гарпи|оборот(?:ень|н)',
)
/** What makes a row no fight, whatever creature it names. */
const TRACE = wordsOf(
  'track|trace|sign|spoor|footprint|remain|corpse|carcass|bone|skull|dead|statue|pelt|hide|tooth|rumou?r|abandoned|friendly|nothing|no encounter',
  'след(?:ы|ов)?(?!\\p{L})|останк|труп|кост(?:и|ей)(?!\\p{L})|череп(?!ах)|мертв(?!ец)|стату|шкур|слух|брошенн|заброшенн|дружелюбн|ничего',
)
const PEACEFUL = wordsOf(
  'refugee|merchant|trader|pedd?l[ae]r|caravan|pilgrim|travell?er|farmer|peasant|villager|shepherd|hermit|monk|messenger|beggar|child(?:ren)?|minstrel|hunter|fisher(?:m[ae]n)?|fog|mist|rain|storm|snow|wind|weather|shrine|ruin|camp|cart|wagon|quiet|calm|none',
  'бежен|торгов|купц|купец|караван|обоз|паломни|путни|странни|крестьян|пастух|отшельни|монах|гонец|гонц|нищ|дет(?:и|ей)|ребен|охотни|рыбак|туман|дожд|гроз[аы]|бур[яи]|снег|ветер|погод|святилищ|руин|лагер|телег|повозк|тих|тишин|спокой',
)

const ENDING =
  /(?<=\p{L}{3})(?:[аяи]ми|[ое]го|[оеы]м[уи]?|[аяыи]х|[аяи]м|[ое][вйе]|[ыи][йе]|ая|яя|ую|[аяыиеуюоьй]|e?s|[ey])$/u
const IRREGULAR: [RegExp, string][] = [
  [/ves$|fe$/, 'f'],
  [/ies$|ie$/, 'y'],
  [/men$/, 'man'],
  [/ец$/, 'ц'],
  [/(?<=\p{L}{3})ок$/u, 'к'],
  [/ень$/, 'н'],
]

/** What the forms of a word share, near enough to find `2d4 wolves` or `3 волка` in a bestiary. */
const rootsOf = (text: string): string[] =>
  (fold(text).match(/\p{L}+/gu) ?? []).map((word) =>
    IRREGULAR.reduce((each, [ending, plain]) => each.replace(ending, plain), word).replace(
      ENDING,
      '',
    ),
  )

const MOST_WORDS = 5
const MOST_FOES = 20

/** Makes a function that finds the foes that a text names, the longest name first. */
function finderOf(bestiary: { key: string; name: string }[]) {
  const keys = new Map(bestiary.map(({ key, name }) => [rootsOf(name).join(' '), key]))
  return (text: string): { key: string; count: number | null }[] => {
    const found = new Map<string, number | null>()
    for (const [index, phrase] of text.split(/[,;+]| (?:and|with|и|с) /).entries()) {
      const roots = rootsOf(phrase)
      // A row gives the first foe the number that it rolls; any other has its own, or is one.
      const count =
        index === 0 || found.size === 0 ? null : Number(/^\s*([1-9]\d?) /.exec(phrase)?.[1] ?? 1)
      for (let at = 0; at < roots.length; at++)
        for (let length = Math.min(MOST_WORDS, roots.length - at); length > 0; length--) {
          const key = keys.get(roots.slice(at, at + length).join(' '))
          if (key === undefined) continue
          if (!found.has(key))
            found.set(key, found.size > 0 ? Math.min(count ?? 1, MAX_FOE_COUNT) : null)
          at += length - 1
          break
        }
    }
    return [...found].slice(0, MOST_FOES).map(([key, count]) => ({ key, count }))
  }
}

/** A count and a few words, or only the words: `2d4 leeches`, `Mud hound`. */
const isBareName = (text: string) =>
  /^(\[\[|\d)/.test(text) ? text.split(' ').length <= 6 : text.split(' ').length <= 3

/**
 * Says of each row whether it is a fight, and with whom. It is one if it names a foe of the
 * bestiary or a usual enemy, or is a bare name in a table of encounters; and not if it is only a trace.
 */
export function withFights(
  tables: Table[],
  bestiary: { key: string; name: string }[],
  headers: string[],
): Table[] {
  const foesIn = finderOf(bestiary)
  return tables.map((table, index) => {
    const rows = (table.rows ?? []).map((row) => {
      const words = fold(row.text).replace(/\[[^\][]*\]/g, (inside) => (row.links ? '' : inside))
      const foes = foesIn(words)
      const isCalm =
        !ATTACK.test(words) &&
        (TRACE.test(words) || (foes.length === 0 && PEACEFUL.test(words) && !HOSTILE.test(words)))
      return {
        row,
        foes,
        isCalm,
        isFight: !isCalm && (foes.length > 0 || ATTACK.test(words) || HOSTILE.test(words)),
      }
    })
    const isOfEncounters =
      OF_ENCOUNTERS.test(fold(`${table.name} ${headers[index] ?? ''}`)) ||
      rows.filter(({ isFight }) => isFight).length * 3 >= rows.length
    return {
      ...table,
      rows: rows.map(({ row, foes, isCalm, isFight }): Row => {
        const fights =
          isFight || (isOfEncounters && !isCalm && row.text !== '' && isBareName(row.text))
        return { ...row, kind: fights ? 'fight' : 'other', foes: fights ? foes : [] }
      }),
    }
  })
}
