import { LIMITS } from '@api/base/fields'
import type { HeroSheet } from '@api/gekokujo/packed-sheet'
import { XP_PER_LEVEL } from '@rules/gekokujo/advancement'
import { ATTRIBUTES, type Stat } from '@rules/gekokujo/stats'
import { GEKOKUJO_WORDS } from '@wording/gekokujo/words'
import { SHEET_WORDS } from '@wording/story/file-words'
import type { Report } from '../reading'
import { LEVEL_WORD, readRanked } from '../sheet/figures'
import type { Line } from '../sheet/lines'
import { markersIn, type Marker } from '../sheet/markers'
import { doubting, holding, meaning, together, type Meaning } from '../sheet/meanings'
import type { Score } from '../sheet/score'
import { misspelt } from '../sheet/slips'
import type { Standing } from '../sheet/rules'
import { keysOf, lexicon } from '../text/words'
import { statNamed } from './terms'

const FIGURES = {
  spentXp: [
    'потраченный опыт',
    'опыт потрачен',
    'опыт потрачено',
    'потрачено опыта',
    'потрачено',
    'распределено',
    'вложено',
    'spent xp',
    'xp spent',
    'spent',
  ],
  freeXp: [
    'нераспределенный опыт',
    'нераспределенный',
    'нераспределенного',
    'свободного опыта',
    'свободно',
    'свободный',
    'свободных',
    'свободного',
    'не распределено',
    'не потрачено',
    'остаток',
    'free xp',
    'unspent xp',
    'free',
    'unspent',
  ],
  experience: [
    'опыта',
    'всего опыта',
    'опыт всего',
    'общий опыт',
    'экспа',
    'xp',
    'exp',
    'total xp',
  ],
  level: ['ур', 'уровня', 'уровень персонажа', 'лвл', 'lvl', 'lv', 'character level'],
  mythicLevel: ['миф уровень', 'миф ур', 'мифический ранг', 'мифический', 'миф', 'мифик', 'mythic'],
  mythicCharges: [],
  unlistedLoad: [],
}
type Figure = keyof typeof FIGURES
export type ScoreKey = Stat | Figure

const figureNamed = lexicon(keysOf(FIGURES), (figure) => [SHEET_WORDS[figure], ...FIGURES[figure]])
const attributeMeant = misspelt(ATTRIBUTES, (each) => GEKOKUJO_WORDS[`source.${each}`])
export const scoreNamed = (label: string): ScoreKey | undefined =>
  statNamed(label) ?? figureNamed(label) ?? attributeMeant(label)

/** The rules set no ceiling, but more than this is likelier a slip than a hero. */
export const MOST_LIKELY = 60

const isFigure = (key: ScoreKey): key is Figure => key in FIGURES
const attributeOf = (key: ScoreKey) => ATTRIBUTES.find((each) => each === key)

const SAYS_LEVEL = new RegExp(String.raw`(?<!\p{L})${LEVEL_WORD}`, 'iu')

/** A derived value has no level, so `Внимание (5 ур.)` is a skill wherever it stands. */
export function isSkillNamedAsStat(text: string): boolean {
  const { name = '', rest = '' } = readRanked(text) ?? {}
  const stat = statNamed(name)
  return stat !== undefined && !attributeOf(stat) && SAYS_LEVEL.test(text.replace(rest, ''))
}

export const findAttributes = (lines: Line[]): Marker[] =>
  markersIn(lines, scoreNamed).filter(({ key }) => ATTRIBUTES.some((each) => each === key))

/** The numbers at the head of a sheet. Only the first mention of each counts. */
export class Figures {
  private readonly attributes: HeroSheet['attributes'] = {}
  private readonly figures: Partial<Record<Figure, number[]>> = {}
  /** The experience is called a total, so what is free is a part of it. */
  private isTotal = false

  take(scores: Score<ScoreKey>[], { section, after, isApart }: Standing): Meaning | undefined {
    const isInList =
      !isApart &&
      !['scores', 'derived', 'heading', 'name', 'note', 'unread', 'skipped', undefined].includes(
        after,
      )
    const isAmongScores = scores.length > 1 || after === 'scores' || after === 'derived'
    const taken = scores.flatMap(({ key, label, values }) => {
      const [attribute, [value = 0]] = [attributeOf(key), values]
      if (attribute) {
        if (
          attribute in this.attributes ||
          !Number.isInteger(value) ||
          value < 1 ||
          value > LIMITS.level
        )
          return []
        this.attributes[attribute] = value
        const read = holding(
          meaning('scores', [GEKOKUJO_WORDS[`source.${attribute}`], String(value)]),
          { kind: 'scores', name: label, figures: [value], most: MOST_LIKELY, key },
        )
        return values.length > 1 ? doubting(read, 'scoreGuessed', { value }) : read
      }
      if (isFigure(key)) {
        // Under a spell, `Уровень: 3` is not the hero's.
        if (key in this.figures || (key === 'level' && isInList && scores.length === 1)) return []
        this.figures[key] = values
        if (key === 'experience') this.isTotal = /всего|общий|total/i.test(label)
        const isPair = key === 'experience' || key === 'mythicCharges'
        return holding(meaning('scores', [SHEET_WORDS[key], values.join('/')]), {
          kind: 'scores',
          name: label,
          figures: values.slice(0, isPair ? 2 : 1),
          most: key === 'level' ? MOST_LIKELY : undefined,
        })
      }
      // Among skills, `Уклонение 5` is one more.
      const isSkill =
        label.length > 3 && (isInList || (section === 'skills' && !(isAmongScores && !isApart)))
      return isSkill || (isInList && scores.length === 1 && !/\p{Lu}{2}/u.test(label))
        ? []
        : holding(meaning('derived'), { kind: 'derived', name: label, figures: values })
    })
    return together(taken.toSorted((a, b) => b.became.length - a.became.length))
  }

  takeLevel(level: number): Meaning | undefined {
    if (this.figures.level) return undefined
    this.figures.level = [level]
    return holding(meaning('scores', [SHEET_WORDS.level, String(level)]), {
      kind: 'scores',
      name: '',
      figures: [level],
      most: MOST_LIKELY,
    })
  }

  /** A level stands for its experience, where the sheet gives none that agrees with it. */
  private experience(report: Report): Pick<HeroSheet, 'spentXp' | 'freeXp' | 'level'> {
    const [[level], [spent], [free]] = [
      this.figures.level ?? [],
      this.figures.spentXp ?? [],
      this.figures.freeXp ?? [],
    ]
    const [first, second] = this.figures.experience ?? []
    const makesLevel = (xp: number) =>
      level === undefined ||
      [Math.floor, Math.round].some((round) => round(xp / XP_PER_LEVEL) === level)
    const both = (spentXp: number, freeXp = free) => ({
      spentXp,
      ...(freeXp !== undefined && { freeXp }),
    })

    if (spent !== undefined) {
      if (!makesLevel(spent)) report.warn('levelDiffers', { level: level ?? 0, spent })
      return both(
        spent,
        free ?? (first !== undefined && first >= spent ? first - spent : undefined),
      )
    }
    if (first !== undefined && second !== undefined) {
      const [less, more] = [Math.min(first, second), Math.max(first, second)]
      // `520/600` counts towards the next level, `520/560` is spent of earned, and `40/560` free of earned.
      const isProgress = more % XP_PER_LEVEL === 0 && more > less && more - less <= XP_PER_LEVEL
      if (less * 2 >= more && makesLevel(less)) return both(less, isProgress ? free : more - less)
      if (makesLevel(more - less)) return both(more - less, less)
    }
    const rest = this.isTotal && first !== undefined ? first - (free ?? 0) : -1
    if (rest >= 0 && makesLevel(rest)) return both(rest)
    if (first !== undefined && makesLevel(first)) {
      if (free) report.warn('experienceSpent', { spent: first, free })
      return both(first)
    }
    if (level === undefined) {
      report.warn('levelMissing', {})
      return free === undefined ? {} : { freeXp: free }
    }
    const implied = level * XP_PER_LEVEL
    if (first === undefined) return { ...both(implied), level }
    const left = first > implied ? first - implied : first
    report.warn('experienceFree', { free: left, level })
    return { ...both(implied, free ?? left), level }
  }

  finish(report: Report) {
    const { attributes, figures } = this
    const missing = ATTRIBUTES.filter((each) => !(each in attributes)).map((each) =>
      GEKOKUJO_WORDS[`source.${each}`].slice(0, 2).join(' / '),
    )
    if (missing.length > 0) report.warn('notOnSheet', { text: missing.join(', ') })
    const plain = (['mythicLevel', 'mythicCharges', 'unlistedLoad'] as const).flatMap((key) => {
      // Of `2/3` charges, the sheet keeps how many there are in all.
      const value = figures[key]?.at(-1)
      return value === undefined ? [] : [[key, value] as const]
    })
    return { attributes, ...this.experience(report), ...Object.fromEntries(plain) }
  }
}
