import type { CharacterSheet } from '@api/kaminohikari/packed-sheet'
import {
  CHARACTERISTICS,
  ELEMENTS,
  isElement,
  PAIRS,
  type Basis,
} from '@rules/kaminohikari/elements'
import { DERIVED, STATS, type Stat } from '@rules/kaminohikari/stats'
import { KAMINOHIKARI_WORDS } from '@wording/kaminohikari/words'
import { SHEET_WORDS } from '@wording/story/file-words'
import type { Report } from '../reading'
import type { Line } from '../sheet/lines'
import { markersIn, type Marker } from '../sheet/markers'
import { holding, meaning, together, type Meaning } from '../sheet/meanings'
import type { Score } from '../sheet/score'
import { misspelt } from '../sheet/slips'
import { lexicon } from '../text/words'

export const FIGURES = ['experience', 'bandages', 'legs'] as const
type Figure = (typeof FIGURES)[number]
export type ScoreKey = Stat | Figure | 'initiative'

const SYNONYMS: Partial<Record<ScoreKey, string[]>> = {
  intellect: ['инт', 'интелект', 'intelligence', 'int'],
  reflexes: ['реф', 'рефл', 'рефлекс', 'реакция', 'reflex', 'ref'],
  perception: ['восп', 'вос', 'воспр', 'per'],
  agility: ['лов', 'ловк', 'dexterity', 'agi', 'dex'],
  charisma: ['хар', 'обаяние', 'cha'],
  vitality: [
    'жс',
    'жиз сила',
    'жизн сила',
    'жизнсила',
    'живучесть',
    'жизнь',
    'жиз',
    'жизн',
    'жизненная',
    'life force',
    'vit',
  ],
  will: ['воля', 'св', 'willpower', 'wil'],
  endurance: ['вын', 'вынос', 'выносл', 'stamina', 'end'],
  wisdom: ['муд', 'мдр', 'мудр', 'wis'],
  strength: ['сил', 'str'],
  fire: ['огня'],
  water: ['воды'],
  wood: ['дерева'],
  metal: ['метал', 'металла'],
  earth: ['земли'],
  threshold: ['hp', 'хиты'],
  defence: ['defense', 'базовая защита'],
  bandages: ['бинт'],
  experience: ['xp', 'опыта', 'свободный опыт'],
}

/** The rules set no ceiling, but more dice than this are likelier a slip than a character. */
export const MOST_LIKELY = 10

const isFigure = (key: ScoreKey): key is Figure => FIGURES.some((each) => each === key)
export const isDerived = (key: ScoreKey): boolean =>
  key === 'initiative' || DERIVED.some((each) => each === key)
const wordOf = (key: ScoreKey) =>
  isFigure(key) ? SHEET_WORDS[key] : KAMINOHIKARI_WORDS[`source.${key}`]
const spelt = lexicon<ScoreKey>([...STATS, ...FIGURES, 'initiative'], (key) => [
  wordOf(key),
  ...(SYNONYMS[key] ?? []),
])
const characteristicMeant = misspelt(CHARACTERISTICS, wordOf)
export const scoreNamed = (label: string): ScoreKey | undefined =>
  spelt(label) ?? characteristicMeant(label)

/** `Физ./мент.`, in a header or beside the numbers. */
export const saysPhysicalFirst = (text: string): boolean =>
  /(?<!\p{L})(?:физ|phys|тело)\p{L}{0,10}\P{L}{1,12}(?:мент|ment|разум|дух)/iu.test(text)

/** The scores that the other game lacks. There a mage may have skills named after some elements. */
export function findOwnScores(lines: Line[]): Marker[] {
  const all = markersIn(lines, scoreNamed)
  const own = all.filter(
    ({ key }) => isElement(key) || ['vitality', 'reflexes', 'will'].includes(key),
  )
  const keys = new Set(own.map(({ key }) => key))
  const hasShared = all.some(({ key }) => key === 'strength' || key === 'wisdom')
  return hasShared && keys.size < ELEMENTS.length && !keys.has('vitality') && !keys.has('reflexes')
    ? []
    : own
}

/** The numbers at the head of a sheet. Only the first mention of each counts. */
export class Figures {
  private readonly given: Partial<Record<Basis | Figure, number>> = {}

  set(key: Basis | Figure, value: number): Meaning[] {
    if (key in this.given || !Number.isInteger(value)) return []
    this.given[key] = value
    const read = meaning('scores', [wordOf(key), String(value)])
    const most = isFigure(key) ? undefined : MOST_LIKELY
    return [holding(read, { kind: 'scores', name: key, figures: [value], most, key })]
  }

  take(scores: Score<ScoreKey>[], isPhysicalFirst: boolean): Meaning | undefined {
    const taken = scores.flatMap(({ key, label, values }) => {
      const [first = 0] = values
      if (!isElement(key)) {
        const own = isFigure(key) ? key : CHARACTERISTICS.find((each) => each === key)
        return own
          ? this.set(own, first)
          : holding(meaning('derived'), { kind: 'derived', name: label, figures: values })
      }
      // `Огонь 3/4` gives its mental and physical halves, and `Огонь 3 (3/4)` the element too.
      const halves = values.length > 1 ? values.slice(-2) : []
      if (isPhysicalFirst) halves.reverse()
      return [
        ...(values.length === 2 ? [] : this.set(key, first)),
        ...halves.flatMap((value, at) => this.set(PAIRS[key][at === 0 ? 0 : 1], value)),
      ]
    })
    return together(taken.toSorted((a, b) => b.became.length - a.became.length))
  }

  finish(report: Report): Pick<CharacterSheet, 'characteristics' | 'elements' | Figure> {
    const { given } = this
    const only = <Key extends Basis | Figure>(keys: readonly Key[]) =>
      Object.fromEntries(
        keys.flatMap((key) => (key in given ? [[key, given[key]]] : [])),
      ) as Partial<Record<Key, number>>
    const nameOf = (key: Basis) => wordOf(key).slice(0, 2).join(' / ')
    const isShort = CHARACTERISTICS.every((each) => !(each in given))
    for (const element of isShort ? [] : ELEMENTS) {
      const written = given[element]
      if (written === undefined) continue
      const lower = Math.min(...PAIRS[element].map((half) => (given[half] ??= written)))
      if (lower !== written)
        report.warn('elementDiffers', { written, lower, text: nameOf(element) })
    }
    const missing = (isShort ? [...ELEMENTS] : CHARACTERISTICS).filter((each) => !(each in given))
    if (missing.length > 0) report.warn('notOnSheet', { text: missing.map(nameOf).join(', ') })
    return {
      ...only(FIGURES),
      ...(isShort
        ? { elements: only(ELEMENTS) }
        : { characteristics: only(CHARACTERISTICS), elements: null }),
    }
  }
}
