import type { HeroSheet, SheetItem, SheetSkill } from '@api/gekokujo/packed-sheet'
import { REFRESH_RULES } from '@rules/gekokujo/hero'
import { ATTRIBUTES, type Attribute } from '@rules/gekokujo/stats'
import { GEKOKUJO_WORDS } from '@wording/gekokujo/words'
import { SHEET_WORDS } from '@wording/story/file-words'
import type { Report } from '../reading'
import { readLevelled } from '../sheet/figures'
import { addLine, isRule, noteOf, scoreIn, SPACED_DASH, splitOnce } from '../sheet/lines'
import { DASH, lexicon, simplify } from '../text/words'
import { readItemDetail, readItemRecord, withBonuses } from './item'
import { statNamed } from './terms'

const FIGURES = ['spentXp', 'freeXp', 'mythicLevel', 'mythicCharges', 'unlistedLoad'] as const
const SYNONYMS = {
  spentXp: ['потраченный опыт', 'spent xp'],
  freeXp: ['нераспределенный опыт', 'free xp'],
  mythicLevel: ['миф уровень'],
}

const figureNamed = lexicon(FIGURES, (figure) => [
  SHEET_WORDS[figure],
  ...(figure in SYNONYMS ? SYNONYMS[figure as keyof typeof SYNONYMS] : []),
])
const labelNamed = lexicon(['name', 'effect', 'counter'], (label) => [SHEET_WORDS[label]])
const refreshNamed = lexicon(REFRESH_RULES, (rule) => [GEKOKUJO_WORDS[`refresh.${rule}`]])
const sectionNamed = lexicon(['skills', 'gear', 'others'], (section) => [SHEET_WORDS[section]])

const SECTIONS =
  /^(характеристики|атрибуты|параметры|предметы|инвентарь|экипировка|attributes|stats|items|inventory|equipment)$/
const ABILITY = /^(при[её]м|заклинание|technique|spell)( ?\/ ?\p{L}+)? ?: ?(.+)$/iu
const FEATURE_LABEL = /^(особенность|feature) ?: ?/i

function attributeNamed(label: string): Attribute | undefined {
  const stat = statNamed(label)
  return ATTRIBUTES.find((each) => each === stat)
}

/** One to a line as a rule, but `Сил 13, Лов 12` is seen too. */
function scoresIn(line: string) {
  const several = line.split(/[,;|/] ?(?=\p{L})/u).map(scoreIn)
  const scores = several.every((each) => each && attributeNamed(each.label))
    ? several
    : [scoreIn(line)]
  return scores.flatMap((each) => each ?? [])
}

export const countAttributes = (lines: string[]): number =>
  new Set(lines.flatMap(scoresIn).flatMap(({ label }) => attributeNamed(label) ?? [])).size

function traitOf(text: string) {
  const { words, bonuses } = withBonuses(text)
  const [name, description = ''] = splitOnce(words, SPACED_DASH)
  return { name, description, bonuses }
}

/** Reads a sheet line by line, and knows what the next line would describe. */
class HeroReader {
  readonly unread: string[] = []
  readonly sheet: HeroSheet = {
    game: 'gekokujo',
    name: '',
    note: '',
    attributes: {},
    skills: [],
    items: [],
    effects: [],
    counters: [],
  }
  private skill: SheetSkill | undefined
  private item: SheetItem | undefined
  private described: { description?: string | undefined } | undefined
  private isPastRule = false

  constructor(private readonly report: Report) {}

  read(line: string): void {
    if (!line) this.described = undefined
    else if (isRule(line)) [this.isPastRule, this.described] = [true, undefined]
    else if (sectionNamed(line) ?? SECTIONS.test(simplify(line))) this.begin()
    else if (!(
      this.readScores(line) ||
      this.readLabelled(line) ||
      this.readAbility(line) ||
      this.readItem(line) ||
      this.readSkill(line) ||
      this.readFeature(line)
    )) {
      if (this.described)
        this.described.description = addLine(this.described.description ?? '', line)
      else if (
        !this.sheet.name &&
        Object.keys(this.sheet.attributes).length === 0 &&
        line.length < 80 &&
        !line.includes(':')
      )
        this.sheet.name = line
      else this.unread.push(line)
    }
  }

  private begin(skill?: SheetSkill, item?: SheetItem): void {
    ;[this.skill, this.item, this.described, this.isPastRule] = [skill, item, skill ?? item, false]
  }

  /** Only a figure's first mention counts, since a description may name it again. */
  private readScores(line: string): boolean {
    const { sheet } = this
    const taken = scoresIn(line).filter(({ label, value }) => {
      const [attribute, figure] = [attributeNamed(label), figureNamed(label)]
      if (attribute && !(attribute in sheet.attributes)) sheet.attributes[attribute] = value
      else if (figure && !(figure in sheet)) sheet[figure] = value
      else return false
      return true
    })
    if (taken.some(({ rest }) => rest)) this.unread.push(line)
    if (taken.length > 0) this.begin()
    return taken.length > 0
  }

  private readLabelled(line: string): boolean {
    const [words, value] = splitOnce(line, /:/)
    const label = labelNamed(words)
    const [, name, max, details = ''] = /^(.+) × (\d{1,3})(?:, (.+))?$/.exec(value ?? '') ?? []
    if (label === 'name' && value && !this.described) {
      if (this.sheet.name) this.unread.push(this.sheet.name)
      this.sheet.name = value
    } else if (label === 'effect' && value && !this.skill && !this.item) {
      this.sheet.effects.push((this.described = traitOf(value)))
    } else if (label === 'counter' && name) {
      const [rule = '', level] = details.split(', ')
      const worth = /\d+/.exec(level ?? '')?.[0]
      this.sheet.counters.push({
        name,
        max: Number(max),
        refresh: refreshNamed(rule) ?? 'rest',
        level: worth ? Number(worth) : null,
      })
    } else return false
    return true
  }

  private readAbility(line: string): boolean {
    const [, word = '', either, rest = ''] = ABILITY.exec(line) ?? []
    const [levelled, owner] = [readLevelled(rest), this.skill ?? this.item]
    if (!levelled) return false
    if (!owner) return this.unread.push(line) > 0
    const { name, level } = levelled
    const [counted = '', uses] = /^[×xх] ?(\d{1,3})/.exec(levelled.rest) ?? []
    const description = levelled.rest.slice(counted.length).replace(new RegExp(`^ ?${DASH}* ?`), '')
    const kind = /^[зs]/i.test(word) && !either ? 'spell' : 'technique'
    if (either) this.report.warn('abilityKind', { name })
    const ability = { kind, name, level, description, uses: uses ? Number(uses) : null } as const
    owner.abilities.push(ability)
    ;[this.described, this.isPastRule] = [ability, false]
    return true
  }

  private readItem(line: string): boolean {
    const detail =
      this.item && this.described === this.item ? readItemDetail(this.item, line) : undefined
    const item = detail ? undefined : readItemRecord(line, this.report)
    if (this.item && detail) Object.assign(this.item, detail)
    if (item) {
      this.sheet.items.push(item)
      this.begin(undefined, item)
    }
    // A record with a field that cannot be read must not pass for the description of the one above.
    const isBroken = !detail && !item && line.split(' / ').length >= 4
    if (isBroken) {
      this.unread.push(line)
      this.begin()
    }
    return isBroken || (detail ?? item) !== undefined
  }

  private readSkill(line: string): boolean {
    const { name = '', level = 0, rest = '' } = readLevelled(line) ?? {}
    const [, parent = null] = /^← ?(.+)$/.exec(rest) ?? []
    const [before, description = ''] = parent ? [''] : splitOnce(` ${rest}`, SPACED_DASH)
    if (!name || before.trim() || SPACED_DASH.test(name) || name.split(' ').length > 8) return false
    const skill = { name, level, description, parent, features: [], abilities: [] }
    this.sheet.skills.push(skill)
    this.begin(skill)
    return true
  }

  private readFeature(line: string): boolean {
    const isLabelled = FEATURE_LABEL.test(line)
    const feature = traitOf(line.replace(FEATURE_LABEL, ''))
    const isShaped = this.isPastRule && SPACED_DASH.test(line) && feature.name.length < 80
    if (!this.skill || !feature.name || !(isLabelled || isShaped)) return false
    this.skill.features.push((this.described = feature))
    return true
  }
}

export function readHeroSheet(lines: string[], report: Report): HeroSheet {
  const reader = new HeroReader(report)
  for (const line of lines) reader.read(line)
  const { sheet, unread } = reader
  const missing = ATTRIBUTES.filter((each) => !(each in sheet.attributes)).map((each) =>
    GEKOKUJO_WORDS[`source.${each}`].slice(0, 2).join(' / '),
  )
  if (missing.length > 0) report.warn('notOnSheet', { text: missing.join(', ') })
  return { ...sheet, name: sheet.name || report.stem, note: noteOf(unread, report) }
}
