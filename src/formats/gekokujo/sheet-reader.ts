import type { HeroSheet, SheetItem, SheetSkill } from '@api/gekokujo/packed-sheet'
import type { NewAbility } from '@api/gekokujo/skill'
import { REFRESH_RULES } from '@rules/gekokujo/hero'
import { fold } from '@wording/base/fold'
import { GEKOKUJO_WORDS } from '@wording/gekokujo/words'
import { SHEET_WORDS } from '@wording/story/file-words'
import type { LineKind } from '@wording/story/sheet-lines'
import { excerptOf, Report } from '../reading'
import {
  bareRest,
  LEVEL_WORD,
  readLevelled,
  readRanked,
  readRankedList,
  type Ranked,
} from '../sheet/figures'
import { addLine, SPACED_DASH, splitOnce, type Line } from '../sheet/lines'
import { doubting, meaning, together, type Meaning, type Said } from '../sheet/meanings'
import { namedIn, readNamed, type Named } from '../sheet/named'
import { endsSentence, isName, isProperty, isWordy } from '../sheet/prose'
import type { Scores } from '../sheet/scores'
import { listsGear, type Heading, type Section } from '../sheet/sections'
import { readMoney, type Thing } from '../sheet/things'
import { walkSheet, type SheetRules, type Standing } from '../sheet/walk'
import { DASH, lexicon } from '../text/words'
import { isRecordHeader, readItemDetail, readItemRecord } from './item'
import { typeByName } from './item-types'
import { looseItemOf, readLooseItem, readLooseThings } from './loose-item'
import { Figures, scoreNamed, type ScoreKey } from './sheet-figures'
import { Gear } from './sheet-gear'
import { abilityOf, isMagic, skillOf, traitOf, type Owner } from './sheet-skills'

const labelNamed = lexicon(['effect', 'counter'], (label) => [SHEET_WORDS[label]])
const refreshNamed = lexicon(REFRESH_RULES, (rule) => [GEKOKUJO_WORDS[`refresh.${rule}`]])

const ABILITY = new RegExp(
  String.raw`^(при[её]м|заклинание|technique|spell)( ?/ ?\p{L}+)?(?: ?: ?| ${DASH} | (?=[«"]))(.+)$`,
  'iu',
)
const FEATURE = new RegExp(
  String.raw`^(?:особенность|feature)(?: \d| ?\([^()]{1,20}\))?(?: ?: ?| ${DASH} | (?=[«"]))`,
  'iu',
)
const LEVEL_LABEL = new RegExp(
  String.raw`^(?:(\d{1,2}) ?${LEVEL_WORD}|${LEVEL_WORD} ?(\d{1,2})): ?`,
  'iu',
)

type Kind = NewAbility['kind']
const styleOf = ({ indent, bullet }: Line) => `${indent}${bullet}`
const isTree = (section: Section | undefined) =>
  section === 'spells' || section === 'techniques' || section === 'features'

/** Reads a hero's lists, and knows what the next line would belong to. */
class HeroRules implements SheetRules<ScoreKey> {
  readonly scoreNamed = scoreNamed
  readonly figures = new Figures()
  readonly gear = new Gear()
  readonly lists: Pick<HeroSheet, 'skills' | 'effects' | 'counters'> = {
    skills: [],
    effects: [],
    counters: [],
  }
  private readonly magic: SheetSkill[] = []
  private readonly skillsByName = new Map<string, SheetSkill>()
  /** The skill or the item whose block this is. */
  private skill: SheetSkill | undefined
  private item: SheetItem | undefined
  private skillLine: Line | undefined
  /** The skill is one of a list on a line, so what follows need not be its own. */
  private isOneOfSeveral = false
  private described: { name: string; description?: string | undefined } | undefined
  private lastDescribed: HeroRules['described']
  /** It is written in the rule text's form, which has a description beneath. */
  private expectsDescription = false
  private isPastRule = false
  /** Under a heading of spells, techniques or features. */
  private branch: { isNested: boolean; owner: SheetSkill | undefined; style?: string } | undefined

  constructor(
    readonly isExact: boolean,
    private readonly report: Report,
  ) {}

  isDescribing = () => this.described !== undefined
  takeLevel = (level: number) => this.figures.takeLevel(level)

  takeScores({ scores }: Scores<ScoreKey>, _: string, standing: Standing): Meaning | undefined {
    return this.isExact && this.described ? undefined : this.figures.take(scores, standing)
  }

  pass(divider: 'blank' | 'rule' | 'scores' | Heading, { isApart, after }: Standing): void {
    this.described = undefined
    if (divider === 'blank') return
    this.isPastRule = divider === 'rule'
    if (divider === 'rule') return
    if (divider !== 'scores' && isTree(divider.section)) {
      const isNested =
        this.skill !== undefined &&
        !this.isOneOfSeveral &&
        (!isApart || (after !== 'skill' && this.branch?.isNested === true))
      this.branch = { isNested, owner: this.skillsByName.get(fold(divider.aside)) }
    } else this.skill = this.item = this.branch = undefined
  }

  private open(described: HeroRules['described'], expectsDescription: boolean): void {
    this.described = this.lastDescribed = described
    this.expectsDescription = expectsDescription
  }

  describe({ text }: Line, isSaid: boolean): Meaning | undefined {
    const thing = isSaid ? this.lastDescribed : this.described
    if (!thing) return undefined
    thing.description = addLine(
      thing.description ?? '',
      text.replace(/^(?:описание|description): ?/i, ''),
    )
    const read = meaning('description', [thing.name])
    const isPlain =
      this.isExact ||
      isSaid ||
      (this.expectsDescription && (endsSentence(text) || isProperty(text) || !isName(text)))
    return isPlain ? read : doubting(read, 'lineAttached', { name: thing.name })
  }

  private addSkill(skill: SheetSkill, line: Line, isInForm: boolean): Meaning {
    this.lists.skills.push(skill)
    this.skillsByName.set(fold(skill.name), skill)
    if (isMagic(skill)) this.magic.push(skill)
    ;[this.skill, this.skillLine, this.item, this.branch] = [skill, line, undefined, undefined]
    this.isPastRule = this.isOneOfSeveral = false
    this.open(skill, isInForm)
    return meaning('skill', [skill.name, String(skill.level)])
  }

  private addItem(item: SheetItem, section: Section | undefined, isInForm: boolean): Meaning {
    ;[this.skill, this.item, this.branch, this.isPastRule] = [undefined, item, undefined, false]
    this.open(item, isInForm)
    return this.gear.add(item, section)
  }

  /** The block that it stands in, or else the skill that it most likely belongs to. */
  private ownerOf(kind: Kind): { owner: Owner | undefined; isSure: boolean } {
    const { branch, magic, lists } = this
    const above = this.skill ?? this.item
    if (branch?.owner) return { owner: branch.owner, isSure: true }
    const isInBlock = above && !this.isOneOfSeveral && (branch?.isNested ?? true)
    const isOdd = branch && kind === 'spell' && above && !isMagic(above) && magic.length > 0
    if (isInBlock && !isOdd) return { owner: above, isSure: true }
    if (kind === 'spell' && magic.length > 0)
      return { owner: magic.at(-1), isSure: magic.length === 1 }
    const [best] = lists.skills
      .slice(-50)
      .filter((each) => !isMagic(each))
      .sort((a, b) => b.level - a.level)
    return { owner: best ?? lists.skills.at(-1), isSure: lists.skills.length === 1 }
  }

  private addAbility(kind: Kind, ranked: Ranked, isInForm: boolean): Meaning | undefined {
    const { owner, isSure } = this.ownerOf(kind)
    if (!owner) return undefined
    const ability = abilityOf(kind, ranked)
    owner.abilities.push(ability)
    this.open(ability, isInForm)
    this.isPastRule = false
    const read = meaning(kind, [ability.name, String(ability.level), `← ${owner.name}`])
    return isSure ? read : doubting(read, 'ownerGuessed', { name: ability.name, owner: owner.name })
  }

  /** With their levels, with one level for all, or with none. */
  private addAbilities(kind: Kind, text: string, isMarked = false): Meaning | undefined {
    const [label = '', before, after] = LEVEL_LABEL.exec(text) ?? []
    const { ranked, unranked } = readRankedList(text.slice(label.length))
    const named = (
      ranked.length > 0 ? unranked.map(readNamed) : namedIn(text.slice(label.length), isMarked)
    ).flatMap(({ name, description }) => {
      const read = this.addAbility(
        kind,
        { name, level: Number(before ?? after ?? 1), rest: description },
        false,
      )
      return read ? [label ? read : doubting(read, 'levelGuessed', { name })] : []
    })
    return together([
      ...ranked.flatMap(
        (each) => this.addAbility(kind, each, readLevelled(text) !== undefined) ?? [],
      ),
      ...named,
    ])
  }

  private addTrait(given: string | Named, skill: SheetSkill | undefined): Meaning | undefined {
    const trait =
      typeof given === 'string' ? traitOf(given, this.isExact) : { ...given, bonuses: [] }
    if (!trait.name) return undefined
    ;(skill?.features ?? this.lists.effects).push(trait)
    this.open(trait, true)
    return skill
      ? meaning('feature', [trait.name, `← ${skill.name}`])
      : meaning('effect', [trait.name])
  }

  takeMoney(sums: Thing[]): Meaning {
    const held = sums
      .filter(({ count }) => count)
      .map((sum) =>
        this.gear.add({ name: sum.name, quantity: sum.count ?? 1, abilities: [] }, undefined),
      )
    this.described = undefined
    return { ...(together(held) ?? meaning('money')), kind: 'money' }
  }

  takeForm(line: Line, standing: Standing): Meaning | undefined {
    const { text } = line
    return (
      this.takeLabelled(text) ??
      this.takeAbility(text) ??
      this.takeRecord(text, standing.section) ??
      (FEATURE.test(text) ? this.addTrait(text.replace(FEATURE, ''), this.skill) : undefined) ??
      this.takeSkillInForm(line, standing)
    )
  }

  private takeLabelled(text: string): Meaning | undefined {
    const [words, value = ''] = splitOnce(text, /:/)
    const label = labelNamed(words)
    if (label === 'effect' && !this.skill && !this.item) return this.addTrait(value, undefined)
    const [, name, max, details = ''] =
      label === 'counter' ? (/^(.{1,200}) × (\d{1,3})(?:, (.+))?$/.exec(value) ?? []) : []
    if (!name) return undefined
    const [rule = '', level = ''] = details.split(', ')
    const worth = /\d+/.exec(level)?.[0]
    const refresh = refreshNamed(rule) ?? 'rest'
    this.lists.counters.push({
      name,
      max: Number(max),
      refresh,
      level: worth ? Number(worth) : null,
    })
    return meaning('counter', [`${name} × ${max}`])
  }

  private takeAbility(text: string): Meaning | undefined {
    const [, word, either, rest = ''] = ABILITY.exec(text) ?? []
    if (!word) return undefined
    const owner = this.skill ?? this.item
    const kind = (either ? owner && isMagic(owner) : /^[зs]/i.test(word)) ? 'spell' : 'technique'
    const levelled = readRankedList(rest).ranked.length > 1 ? undefined : readLevelled(rest)
    if (!levelled && this.isExact) return undefined
    const read = levelled ? this.addAbility(kind, levelled, true) : this.addAbilities(kind, rest)
    if (!read) return levelled && meaning('unread')
    return either && kind === 'technique'
      ? doubting(read, 'abilityKind', { name: levelled?.name ?? rest })
      : read
  }

  private takeRecord(text: string, section: Section | undefined): Meaning | undefined {
    if (isRecordHeader(text)) return meaning('heading')
    const { item: above } = this
    const detail = above && this.described === above ? readItemDetail(above, text) : undefined
    if (above && detail) return meaning('description', [Object.assign(above, detail).name])
    const item = readItemRecord(text, this.report)
    if (item) return this.addItem(item, section, true)
    // A record with a field that cannot be read must not pass for the description of the one above.
    return text.split(' / ').length >= 5 && readRankedList(text).ranked.length < 2
      ? meaning('unread')
      : undefined
  }

  /** `Огонь (7 ур.)` is a skill wherever it stands, but for a list that says otherwise. */
  private takeSkillInForm(line: Line, standing: Standing): Meaning | undefined {
    const { name = '', level = 0, rest = '' } = readLevelled(line.text) ?? {}
    const [, parent = null] = /^← ?(.+)$/.exec(rest) ?? []
    const isAlone = parent !== null || !rest || new RegExp(`^${DASH}`).test(rest)
    if (!name || !isAlone || SPACED_DASH.test(name) || name.split(' ').length > 8) return undefined
    if (!this.isExact) {
      const isItem = listsGear(standing.section) && typeByName(name) !== undefined
      const isListed =
        isTree(standing.section) || this.isUnderSkill(line) || standing.section === 'notes'
      if (isItem || isListed || !isName(name, 8) || name.includes(':')) return undefined
    }
    if (standing.section !== 'skills') standing.section = undefined
    return this.addSkill(
      skillOf({ name, level, rest: parent ? '' : bareRest(rest) }, parent),
      line,
      true,
    )
  }

  /** It is set further in than the skill above it, or has a bullet where that has another or none. */
  private isUnderSkill({ indent, bullet }: Line): boolean {
    const above = this.skill && this.skillLine
    if (!above || this.isOneOfSeveral) return false
    return (
      indent > above.indent + 1 ||
      (indent >= above.indent && bullet !== '' && bullet !== above.bullet)
    )
  }

  takeEntry(line: Line, standing: Standing): Meaning | undefined {
    if (this.isExact && this.described)
      return (
        (this.item ? this.takeThings(line, standing, true) : undefined) ??
        this.takeFeaturePastRule(line)
      )
    if (listsGear(standing.section)) return this.takeThings(line, standing, false)
    if (isTree(standing.section) && !this.leavesBranch(line, standing))
      return this.takeBranch(line, standing)
    return (
      this.takeSkills(line, standing) ??
      this.takeFeaturePastRule(line) ??
      (standing.section === 'skills' && standing.after !== 'item'
        ? undefined
        : this.takeThings(line, standing, true))
    )
  }

  private takeFeaturePastRule({ text }: Line): Meaning | undefined {
    const isShaped = this.isPastRule && SPACED_DASH.test(text) && text.search(SPACED_DASH) < 80
    return this.skill && isShaped ? this.addTrait(text, this.skill) : undefined
  }

  /** A skill's own list of spells ends at a line that is set out as that skill was. */
  private leavesBranch(line: Line, standing: Standing): boolean {
    const { branch, skillLine } = this
    if (!branch || !skillLine || !readRanked(line.text)) return false
    const isAsSkill = styleOf(line) === styleOf(skillLine)
    const isOver =
      branch.style !== undefined &&
      isAsSkill &&
      (branch.style !== styleOf(line) || (branch.isNested && standing.isApart))
    if (isOver) standing.section = 'skills'
    return isOver
  }

  private takeBranch(line: Line, { section, isApart, after }: Standing): Meaning | undefined {
    const { branch } = this
    const { text, bullet } = line
    const isFirst = branch?.style === undefined
    const isMarked = bullet !== '' || isFirst || isApart || after === 'heading'
    let read: Meaning | undefined
    if (section === 'features') {
      const skill = branch?.owner ?? (branch?.isNested ? this.skill : undefined)
      const pieces = text.endsWith('}') ? [text] : namedIn(text, isMarked)
      read = together(pieces.flatMap((piece) => this.addTrait(piece, skill) ?? []))
    } else if (isMarked || !endsSentence(text) || readRanked(text))
      read = this.addAbilities(section === 'spells' ? 'spell' : 'technique', text, bullet !== '')
    if (read && branch) branch.style ??= styleOf(line)
    return read
  }

  private takeSkills(line: Line, { section, isInRun }: Standing): Meaning | undefined {
    // `Боевые: лук 5, меч 3`
    const [group, listed = ''] = splitOnce(line.text, /: /)
    const whole = readRankedList(line.text)
    const grouped =
      whole.ranked.length === 0 || whole.unranked.length > 0 ? readRankedList(listed) : undefined
    const { ranked, unranked } =
      grouped && grouped.ranked.length > 1 && isName(group, 3) ? grouped : whole
    const [first] = ranked
    if (!first) return undefined
    const { skill } = this
    if (skill && this.isUnderSkill(line) && ranked.every(({ level }) => level <= skill.level)) {
      const read = this.addAbilities(isMagic(skill) ? 'spell' : 'technique', line.text)
      const doubt = isMagic(skill) ? 'ownerGuessed' : 'abilityKind'
      return read && doubting(read, doubt, { name: first.name, owner: skill.name })
    }
    const read = together(ranked.map((each) => this.addSkill(skillOf(each), line, false)))
    if (ranked.length > 1) [this.isOneOfSeveral, this.described] = [true, undefined]
    if (read && unranked.length > 0) return doubting(read, 'linePartlyRead')
    const isSure =
      section === 'skills' ||
      section === 'magic' ||
      section === 'styles' ||
      isInRun ||
      ranked.length > 1
    return read && !isSure ? doubting(read, 'skillGuessed', { name: first.name }) : read
  }

  /** Where no heading says that things are listed, they must show it: by a count, dice or a known name. */
  private takeThings(
    { text, bullet }: Line,
    { section, after }: Standing,
    mustShow: boolean,
  ): Meaning | undefined {
    const things = readLooseThings(text)
    if (!things) return undefined
    const items = things.map((thing) => {
      const [sum] =
        thing.details.length === 0 ? (readMoney(`${thing.count ?? ''} ${thing.name}`) ?? []) : []
      return sum ? { name: sum.name, quantity: sum.count ?? 1, abilities: [] } : looseItemOf(thing)
    })
    const isCounted = things.some(({ count }) => count !== undefined)
    const shows = isCounted || items.some(({ type }) => type)
    if (this.isExact && this.described ? !/[×xх] ?\d+$|\d шт\.?$/i.test(text) : mustShow && !shows)
      return undefined
    const isUnderRecord = this.described !== undefined && this.expectsDescription && bullet === ''
    const isSentence =
      endsSentence(text) && !isCounted && things.length === 1 && things[0]?.details.length === 0
    if (
      (isSentence && (isUnderRecord || !shows) && bullet === '') ||
      (mustShow && this.described && !this.item && !isCounted)
    )
      return undefined

    const read = together(
      items
        .filter(({ quantity }) => quantity !== 0)
        .map((item) => this.addItem(item, section, false)),
    )
    if (items.length > 1) this.described = undefined
    const isOdd =
      isUnderRecord || (bullet === '' && things.length === 1 && isWordy(things[0]?.name ?? ''))
    const isGuess = (isOdd && !shows) || (mustShow && after !== 'item' && !isCounted)
    return read && isGuess ? doubting(read, 'itemGuessed', { name: text }) : read
  }

  takeAs(kind: LineKind, line: Line): Meaning | undefined {
    const text = line.text.replace(FEATURE, '').replace(ABILITY, '$3')
    if (kind === 'spell' || kind === 'technique') return this.addAbilities(kind, text, true)
    if (kind === 'feature')
      return this.lists.skills.length > 0
        ? this.addTrait(text, this.lists.skills.at(-1))
        : undefined
    if (kind === 'effect') return this.addTrait(text, undefined)
    if (kind === 'skill') {
      const { ranked } = readRankedList(text)
      if (ranked.length > 0)
        return together(ranked.map((each) => this.addSkill(skillOf(each), line, false)))
      const [, name = text, level] = /^(.{1,120}?)\W{0,5}(\d{1,3})\D*$/u.exec(text) ?? []
      const read = this.addSkill(
        skillOf({ name, level: Number(level ?? 1), rest: '' }),
        line,
        false,
      )
      return level ? read : doubting(read, 'levelGuessed', { name })
    }
    if (kind !== 'item' && kind !== 'worn' && kind !== 'packed') return undefined
    const record = readItemRecord(text, this.report)
    const items = record
      ? [record]
      : (readLooseThings(text)?.map(looseItemOf) ?? [readLooseItem(text)])
    const place = kind === 'item' ? {} : ({ place: kind === 'worn' ? 'worn' : 'pack' } as const)
    const read = together(
      items.map((item) => this.addItem({ ...item, ...place }, undefined, false)),
    )
    return read && { ...read, kind }
  }
}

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

/** Only our own sheets give both kinds of experience under these very labels. */
const isOurs = (lines: Line[]): boolean =>
  [SHEET_WORDS.spentXp, SHEET_WORDS.freeXp].every((labels) =>
    lines.some(({ text }) => labels.some((label) => text.startsWith(`${label}: `))),
  ) && lines.some(({ text }) => /^(?:Сила|Strength): \d+$/.test(text))

/** A list of things that belongs to no hero. Whatever else its lines hold is told. */
export function readLoot(lines: Line[], report: Report): SheetItem[] {
  const rules = new HeroRules(false, report)
  const heading = { at: -1, text: SHEET_WORDS.gear[0], indent: 0, bullet: '' }
  const { read } = walkSheet([heading, ...lines], rules, {}, new Report(''))
  const texts = new Map(lines.map(({ at, text }) => [at, excerptOf([text])]))
  for (const { at, kind, doubts } of read) {
    if (!['item', 'money', 'description', 'heading'].includes(kind))
      report.warn('lineSkipped', { line: at + 1, text: texts.get(at) ?? '' })
    else for (const { code, params } of doubts) report.warn(code, params)
  }
  return rules.gear.finish(false)
}

export function readHeroSheet(lines: Line[], said: Said, report: Report) {
  const rules = new HeroRules(isOurs(lines), report)
  const { name, note, read } = walkSheet(lines, rules, said, report)
  const sheet: HeroSheet = {
    game: 'gekokujo',
    name,
    note,
    ...rules.figures.finish(report),
    ...rules.lists,
    items: rules.gear.finish(!rules.isExact),
  }
  return { sheet, read }
}
