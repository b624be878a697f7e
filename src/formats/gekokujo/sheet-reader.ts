import type { HeroSheet, SheetItem } from '@api/gekokujo/packed-sheet'
import { REFRESH_RULES } from '@rules/gekokujo/hero'
import { GEKOKUJO_WORDS } from '@wording/gekokujo/words'
import { SHEET_WORDS } from '@wording/story/file-words'
import type { LineKind } from '@wording/story/sheet-lines'
import { excerptOf, Report } from '../reading'
import { advancementIn } from '../sheet/advancement'
import { Describing } from '../sheet/describing'
import { splitOnce, type Line } from '../sheet/lines'
import { holding, meaning, type Meaning, type Said } from '../sheet/meanings'
import { purseAmong } from '../sheet/purse'
import type { SheetRules, Standing } from '../sheet/rules'
import type { Scores } from '../sheet/scores'
import { listsGear, type Heading } from '../sheet/sections'
import type { Thing } from '../sheet/things'
import { walkSheet } from '../sheet/walk'
import { lexicon } from '../text/words'
import { readCounted } from './item'
import { typeByName } from './item-types'
import { FeatureReader } from './sheet-features'
import { Figures, isSkillNamedAsStat, scoreNamed, type ScoreKey } from './sheet-figures'
import { GearReader } from './sheet-gear'
import { isBranch, SkillReader } from './sheet-skills'
import { Tree } from './sheet-tree'
import { FIELD_WORDS, isMagic, traitOf, usesIn } from './skill-lines'

export const HERO_LINE_KINDS: LineKind[] = [
  'skill',
  'feature',
  'spell',
  'technique',
  'effect',
  'item',
  'worn',
  'packed',
]

const labelNamed = lexicon(['effect', 'counter'], (label) => [SHEET_WORDS[label]])
const refreshNamed = lexicon(REFRESH_RULES, (rule) => [GEKOKUJO_WORDS[`refresh.${rule}`]])

/** Says in which order a line is offered to the readers of figures, skills and gear. */
class HeroRules implements SheetRules<ScoreKey> {
  readonly scoreNamed = scoreNamed
  readonly isThing = (name: string) => typeByName(name) !== undefined
  readonly fieldWords = FIELD_WORDS
  readonly isSchool = isMagic
  readonly advancementIn = advancementIn
  readonly describing = new Describing()
  readonly figures = new Figures()
  readonly tree: Tree
  readonly gear: GearReader
  readonly counters: HeroSheet['counters'] = []
  private readonly features: FeatureReader
  private readonly skills: SkillReader

  constructor(readonly isExact: boolean) {
    this.tree = new Tree(this.describing, isExact)
    this.gear = new GearReader(this.tree, this.describing)
    this.features = new FeatureReader(this.tree, isExact)
    this.skills = new SkillReader(this.tree, this.features, isExact)
  }

  takeLevel = (level: number) => this.figures.takeLevel(level)
  takeMoney = (sums: Thing[]) => this.gear.takeMoney(sums)
  takeAs = (kind: LineKind, line: Line) =>
    this.skills.takeAs(kind, line) ?? this.gear.takeAs(kind, line)

  takeScores(
    { scores }: Scores<ScoreKey>,
    standing: Standing,
    { text }: Line,
  ): Meaning | undefined {
    const isOther = (this.isExact && this.describing.thing) || isSkillNamedAsStat(text)
    return isOther ? undefined : this.figures.take(scores, standing)
  }

  pass(divider: 'rule' | 'scores' | Heading, { isApart, after }: Standing): void {
    const { tree } = this
    if (divider === 'rule') tree.isPastRule = true
    else if (divider !== 'scores' && isBranch(divider.section))
      tree.openBranch(divider, !isApart || (after !== 'skill' && tree.branch?.isNested === true))
    else tree.leave()
  }

  takeForm(line: Line, standing: Standing): Meaning | undefined {
    const [{ skills, gear }, { text }] = [this, line]
    return (
      this.takeLabelled(text) ??
      skills.takeAbility(text) ??
      gear.takeRecord(text, standing.section) ??
      this.features.takeLabelled(text) ??
      skills.takeInForm(line, standing)
    )
  }

  private takeLabelled(text: string): Meaning | undefined {
    const { tree } = this
    const [words, value = ''] = splitOnce(text, /:/)
    const label = labelNamed(words)
    if (label === 'effect' && !tree.skill && !tree.item)
      return tree.addTrait(traitOf(value, this.isExact), undefined)
    const [, name, max, details = ''] = /^(.{1,200}) × (\d{1,3})(?:, (.+))?$/.exec(value) ?? []
    if (label !== 'counter' || !name) return undefined
    const [rule = '', level = ''] = details.split(', ')
    const worth = /\d+/.exec(level)?.[0]
    const refresh = refreshNamed(rule) ?? 'rest'
    this.counters.push({ name, max: Number(max), refresh, level: worth ? Number(worth) : null })
    const figures = [Number(max), Number(worth)]
    return holding(meaning('counter', [`${name} × ${max}`]), { kind: 'counter', name, figures })
  }

  takeEntry(line: Line, standing: Standing): Meaning | undefined {
    const [{ skills, gear, tree }, { text }, { section, isApart }] = [this, line, standing]
    const isCounted = readCounted(text).name !== text
    // A player may add a line to a sheet of ours; but for a count, it is a description there.
    if (this.isExact && this.describing.thing)
      return tree.item && isCounted
        ? gear.takeLoose(line, standing, true)
        : this.features.takePastRule(text)
    if (listsGear(section)) return gear.takeLoose(line, standing, false)
    if (isBranch(section) && !skills.leavesBranch(line, standing))
      return skills.takeBranch(line, standing)
    const followsItem = tree.item !== undefined && !isApart
    return (
      (followsItem ? gear.takeLoose(line, standing, true) : undefined) ??
      skills.takeLoose(line, standing) ??
      this.features.takePastRule(text) ??
      (section !== 'skills' || isCounted ? gear.takeLoose(line, standing, true) : undefined)
    )
  }
}

/** Only our own sheets follow the last attribute with both kinds of experience, under these labels. */
const isOurs = (lines: Line[]): boolean =>
  lines.some((_, at) =>
    [GEKOKUJO_WORDS['source.charisma'], SHEET_WORDS.spentXp, SHEET_WORDS.freeXp].every(
      (labels, below) => labels.some((label) => lines[at + below]?.text.startsWith(`${label}: `)),
    ),
  )

/** A list of things that belongs to no hero. Whatever else its lines hold is told. */
export function readLoot(lines: Line[], report: Report): SheetItem[] {
  const rules = new HeroRules(false)
  const heading = { at: -1, text: SHEET_WORDS.gear[0], cells: [], indent: 0, bullet: '' }
  const { read } = walkSheet([heading, ...lines], rules, {}, new Report(''))
  const texts = new Map(lines.map(({ at, text }) => [at, excerptOf([text])]))
  for (const { at, kind, doubts } of read) {
    if (['item', 'money', 'description', 'heading'].includes(kind))
      for (const { code, params } of doubts) report.warn(code, params)
    else report.warn('lineSkipped', { line: at + 1, text: texts.get(at) ?? '' })
  }
  return rules.gear.finish({ dresses: false }, report)
}

export function readHeroSheet(lines: Line[], said: Said, report: Report) {
  const rules = new HeroRules(isOurs(lines))
  const { name, note, read } = walkSheet(lines, rules, said, report)
  const { figures, tree, gear, counters, isExact } = rules
  for (const ability of isExact ? [] : tree.skills.flatMap(({ abilities }) => abilities))
    if (ability.kind === 'technique') ability.uses ??= usesIn(ability.description)
  const { others, money } = purseAmong(
    gear.finish({ dresses: !isExact }, report),
    ({ quantity = 1 }) => quantity,
  )
  const sheet: HeroSheet = {
    game: 'gekokujo',
    name,
    note,
    ...figures.finish(report),
    skills: tree.skills,
    items: others,
    ...money,
    effects: tree.effects,
    counters,
  }
  return { sheet, read }
}
