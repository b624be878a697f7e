import type { CharacterSheet } from '@api/kaminohikari/packed-sheet'
import { MAX_SCORE, part as partSchema } from '@api/kaminohikari/sheet'
import type { PartKind } from '@rules/kaminohikari/character'
import { fold } from '@wording/base/fold'
import { SHEET_WORDS } from '@wording/story/file-words'
import type { LineKind } from '@wording/story/sheet-lines'
import type { Report } from '../reading'
import { Describing } from '../sheet/describing'
import { figuresOf, type Entry } from '../sheet/entries'
import { LEVEL_WORD, ORDINAL, readRanked, readRankedList } from '../sheet/figures'
import { SPACED_DASH, splitOnce, type Line } from '../sheet/lines'
import { doubting, holding, meaning, together, type Meaning, type Said } from '../sheet/meanings'
import { namedIn, readNamed } from '../sheet/named'
import { endsSentence, isName, isWordy } from '../sheet/prose'
import { isMainCoin, PURSE, purseAmong } from '../sheet/purse'
import type { SheetRules, Standing } from '../sheet/rules'
import type { Scores } from '../sheet/scores'
import { listsGear, type Heading, type Section } from '../sheet/sections'
import { readThing, readThings, type Thing } from '../sheet/things'
import { walkSheet } from '../sheet/walk'
import { lexicon } from '../text/words'
import {
  draftOf,
  FIELD_WORDS,
  isDetail,
  kindOfThing,
  rankedDraftOf,
  readWritten,
  techniquesIn,
  withBonusApart,
  withUpgrades,
  type Draft,
} from './loose-part'
import {
  Figures,
  isDerived,
  MOST_LIKELY,
  saysPhysicalFirst,
  scoreNamed,
  type ScoreKey,
} from './sheet-figures'
import { tell } from './told-part'
import { readWorking } from './workings'

type Part = CharacterSheet['parts'][number]
type Style = Extract<Part, { kind: 'style' }>

const KINDS: Partial<Record<Section, PartKind>> = {
  skills: 'skill',
  perks: 'perk',
  features: 'perk',
  styles: 'style',
  magic: 'style',
  weapons: 'weapon',
  armour: 'armour',
  ofuda: 'ofuda',
  rituals: 'ritual',
  artifacts: 'artifact',
}
const techniqueLabel = lexicon(['technique'], () => [SHEET_WORDS.technique])
const ALL_BROAD = /^(?:широкие|broad)(?: навыки| умения| skills)?$/i
const STYLE_NAME = /^(?:(?:боевой |магический )?стиль|школа) | (?:style|school)$/i

/** `Каменный Страж, Земля, ур. 3` */
const WITH_COMMAS = new RegExp(
  String.raw`^([^,()\d]+), (?:(?:элемент|стихия|element):? )?(\p{L}+), ((?:${LEVEL_WORD} ?)?\d+(?: ?${LEVEL_WORD})?)$`,
  'iu',
)
const LEARNT_AT = new RegExp(String.raw`^(\d)${ORDINAL} ?${LEVEL_WORD}(?::| [-–—]) `, 'iu')

function entryOf(
  kind: LineKind,
  { name, description, level, die, dice, count, ...rest }: Draft,
): Entry {
  const isRanked = kind === 'skill' || kind === 'style'
  return {
    kind,
    name,
    words: description,
    figures: figuresOf([level, dice, count === 1 ? [] : count, rest]),
    dice: figuresOf(die),
    most: isRanked || kind === 'armour' ? MOST_LIKELY : undefined,
    key: isRanked ? fold(`${kind}/${name}`) : isMainCoin({ name }) ? PURSE : undefined,
  }
}

/** Reads a character's lists, and knows what the next line would belong to. */
class CharacterRules implements SheetRules<ScoreKey> {
  readonly scoreNamed = scoreNamed
  readonly isThing = (name: string) => kindOfThing({ name, count: 1, details: [] }) !== 'counter'
  readonly fieldWords = FIELD_WORDS
  readonly describing = new Describing()
  readonly figures = new Figures()
  readonly parts: Part[] = []
  private style: { part: Style; line: Line } | undefined
  /** The heading of a list of broad skills. */
  private broad: Heading | undefined

  constructor(
    readonly isExact: boolean,
    private readonly isPhysicalFirst: boolean,
  ) {}

  takeScores({ scores }: Scores<ScoreKey>, { section, after }: Standing): Meaning | undefined {
    // The site's field of skills may open with the scores, but `Защита 2` there is a skill.
    const opensScores = after === 'heading' && !scores.every(({ key }) => isDerived(key))
    const isListed =
      section && KINDS[section] && after !== 'scores' && after !== 'derived' && !opensScores
    const isOwnLine = scores.every(({ key }) => key === 'experience' || key === 'bandages')
    return isListed && scores.length === 1 && !isOwnLine
      ? undefined
      : this.figures.take(scores, this.isPhysicalFirst)
  }

  pass(divider: 'rule' | 'scores' | Heading): void {
    if (typeof divider === 'string') return
    const isBroad = [divider.label, divider.aside].some((words) => ALL_BROAD.test(words))
    this.broad = isBroad ? divider : undefined
  }

  /** What we write has its description on its own line. */
  private open(thing: { name: string; description: string }): void {
    if (!this.isExact) this.describing.open(thing)
  }

  private add(kind: PartKind, draft: Draft, line?: Line, isWritten = false): Meaning | undefined {
    const part = partSchema.safeParse({ kind, ...draft }).data
    if (!part) return undefined
    this.parts.push(part)
    this.open(part)
    if (part.kind === 'style' && line) this.style = { part, line }
    const { name } = part
    const lineKind = kind === 'counter' ? 'item' : kind
    let read = holding(meaning(lineKind, tell(part)), entryOf(lineKind, draft))
    if (this.isExact && isWritten) return read
    if ('level' in part && !('level' in draft)) read = doubting(read, 'levelGuessed', { name })
    if (kind === 'style' && !('nature' in draft)) read = doubting(read, 'natureGuessed', { name })
    if (kind === 'armour' && !('dice' in draft)) read = doubting(read, 'defenceGuessed', { name })
    return kind === 'weapon' && !('die' in draft) ? doubting(read, 'damageGuessed', { name }) : read
  }

  private addTechnique(given: Draft): Meaning | undefined {
    const draft = this.isExact ? given : withUpgrades(given)
    const style = this.style?.part
    if (!style || style.techniques.length >= MAX_SCORE) return undefined
    const checked = partSchema.safeParse({
      kind: 'style',
      name: style.name,
      techniques: [draft],
    }).data
    const technique = checked?.kind === 'style' ? checked.techniques[0] : undefined
    if (!technique) return undefined
    style.techniques.push(technique)
    this.open(technique)
    const read = meaning('technique', [technique.name, `← ${style.name}`])
    return holding(read, entryOf('technique', draft))
  }

  takeMoney(sums: Thing[]): Meaning {
    const held = sums.flatMap(({ name, count = 0 }) => this.add('counter', { name, count }) ?? [])
    this.describing.close()
    return { ...(together(held) ?? meaning('money')), kind: 'money' }
  }

  private takeWorking(text: string): Meaning | undefined {
    const part = this.parts.at(-1)
    if (!part || !['style', 'ofuda', 'ritual'].includes(part.kind)) return undefined
    const above = (part.kind === 'style' && part.techniques.at(-1)) || part
    const read = readWorking(text, above)
    if (!read || (read.making && part.kind !== 'ofuda')) return undefined
    return meaning('description', [Object.assign(above, read).name])
  }

  takeForm(line: Line, { section }: Standing): Meaning | undefined {
    const [label, value] = splitOnce(line.text, /:/)
    const isTechnique = value !== undefined && techniqueLabel(label) !== undefined
    const text = isTechnique ? value : line.text
    const [name, description = ''] = splitOnce(text, SPACED_DASH)
    // A bare number in brackets may be one of a list, or a count.
    const written = this.isExact || /\(\p{L}[^()]*: /u.test(text) ? readWritten(text) : undefined
    if (isTechnique)
      return this.addTechnique(
        written ?? (this.isExact ? { name, description } : { ...readNamed(text) }),
      )
    const kind = section && (KINDS[section] ?? (listsGear(section) ? 'counter' : undefined))
    return this.takeWorking(text) ?? (kind && written && this.add(kind, written, line, true))
  }

  takeEntry(line: Line, standing: Standing): Meaning | undefined {
    const { section, isInRun } = standing
    const kind = section && KINDS[section]
    if (this.isExact && kind === 'perk') {
      const [name, description = ''] = splitOnce(line.text, SPACED_DASH)
      return this.add(kind, { name, description })
    }
    if (section === 'techniques' || section === 'spells') return this.takeTechniques(line, standing)
    if (kind === 'style') return this.takeStyle(line, standing)
    if (kind === 'perk' || kind === 'ritual')
      return this.takeNamed(kind, line, !this.describing.thing || line.bullet !== '')
    if (kind && kind !== 'skill') return this.takeThings(line, kind)
    if (listsGear(section)) return this.takeThings(line)
    if (standing.after === 'style' || standing.after === 'technique') {
      const isDescribed = !standing.isApart && SPACED_DASH.test(line.text) && !readRanked(line.text)
      const technique =
        (this.isUnderStyle(line) || isDescribed || LEARNT_AT.test(line.text)) &&
        this.takeTechniques(line, standing)
      if (technique) return technique
    }
    const { ranked } = readRankedList(line.text)
    const read = this.takeRanked('skill', line)
    const isSure = kind === 'skill' || read?.kind === 'style' || isInRun || ranked.length > 1
    if (read) return isSure ? read : doubting(read, 'skillGuessed', { name: ranked[0]?.name ?? '' })
    return kind ? undefined : this.takeThings(line, undefined, true)
  }

  private takeRanked(kind: 'skill' | 'style', line: Line): Meaning | undefined {
    const isStyle = kind === 'style' || STYLE_NAME.test(line.text)
    const text = isStyle ? line.text.replace(WITH_COMMAS, '$1 ($2) $3') : line.text
    const { ranked, unranked } = readRankedList(text)
    const all = ranked.map(({ name, level, rest }) => {
      const own = STYLE_NAME.test(name.replace(/ ?\(.*/, '')) ? 'style' : kind
      const draft = { ...rankedDraftOf(own, name, rest), level }
      return own === 'style'
        ? this.addStyle(draft, line)
        : this.add(own, { ...(this.broad && { broad: true }), ...draft }, line)
    })
    // `Широкие: обман 4` says nothing of the lines below it.
    if (this.broad?.rest) this.broad = undefined
    const read = together(all.filter((each) => each !== undefined))
    if (ranked.length > 1) this.describing.close()
    return read && (unranked.length > 0 || all.includes(undefined))
      ? doubting(read, 'linePartlyRead')
      : read
  }

  private addStyle(draft: Draft, line: Line): Meaning | undefined {
    const named = techniquesIn(draft.description ?? '')
    const style = this.add('style', named.length > 0 ? { ...draft, description: '' } : draft, line)
    return (
      style && together([style, ...named.flatMap((each) => this.addTechnique({ ...each }) ?? [])])
    )
  }

  private isUnderStyle({ indent, bullet }: Line): boolean {
    const above = this.style?.line
    return (
      above !== undefined &&
      (indent > above.indent + 1 || (bullet !== '' && bullet !== above.bullet))
    )
  }

  private takeStyle(line: Line, standing: Standing): Meaning | undefined {
    const { section, after, isApart } = standing
    const isFollowing = after === 'style' || after === 'technique' || after === 'description'
    if (isFollowing && this.isUnderStyle(line)) return this.takeTechniques(line, standing)
    // `2 ур. — Круг` is the technique that was learnt at that level.
    if (isFollowing && LEARNT_AT.test(line.text)) return this.takeTechniques(line, standing)
    const before = this.parts.length
    const [title, rest = ''] = splitOnce(line.text, /: | [-–—] (?=.{20})/)
    const isOpening = (isApart || !isFollowing || STYLE_NAME.test(title)) && isName(title)
    const read =
      this.takeRanked('style', line) ??
      (isOpening ? this.add('style', rankedDraftOf('style', title, rest), line) : undefined)
    for (const part of this.parts.slice(before))
      if (part.kind === 'style' && section === 'magic') part.magic = true
    return (
      read ??
      (isFollowing && !endsSentence(title) && isName(title)
        ? this.takeTechniques(line, standing)
        : undefined)
    )
  }

  private takeTechniques(line: Line, standing: Standing): Meaning | undefined {
    const [learnt = '', level] = LEARNT_AT.exec(line.text) ?? []
    const text = line.text.slice(learnt.length)
    const ranked = readRanked(text)
    // The next style may follow the techniques of the last.
    const isStyle =
      ranked &&
      !this.isUnderStyle(line) &&
      'nature' in rankedDraftOf('style', ranked.name, ranked.rest)
    if (isStyle && standing.after !== 'heading') {
      standing.section = 'styles'
      return this.takeRanked('style', line)
    }
    const named = namedIn(text, !this.describing.thing || line.bullet !== '' || learnt !== '')
    const read = together(named.flatMap((each) => this.addTechnique({ ...each }) ?? []))
    return read && level
      ? holding(read, { kind: 'derived', name: '', figures: [Number(level)] })
      : read
  }

  private takeNamed(kind: PartKind, { text }: Line, isMarked: boolean): Meaning | undefined {
    return together(namedIn(text, isMarked).flatMap((each) => this.add(kind, { ...each }) ?? []))
  }

  private addThing(thing: Thing, said?: PartKind): Meaning[] {
    const isAmmunition = said === 'weapon' && /^(?:стрелы|болты|arrows|bolts)$/i.test(thing.name)
    const kind = isAmmunition ? 'counter' : (said ?? kindOfThing(thing))
    const { name, count, details } = kind === 'armour' ? withBonusApart(thing) : thing
    const bandages =
      scoreNamed(name) === 'bandages' && count !== undefined
        ? this.figures.set('bandages', count)
        : []
    if (bandages.length > 0) return bandages
    const isCounted = kind === 'counter' || kind === 'ofuda'
    const draft = draftOf(
      kind,
      name,
      isCounted || (count ?? 1) === 1 ? details : [...details, `× ${count}`],
    )
    const read = this.add(kind, { ...draft, ...(isCounted && { count: count ?? 1 }) })
    if (!read) return [doubting(meaning('item'), 'linePartlyRead')]
    // A weapon has no count, so its description keeps how many there are.
    const isKept = kind === 'weapon' && count !== undefined
    return [isKept ? holding(read, { kind: 'counter', name, figures: [count] }) : read]
  }

  /** Where no heading says that things are listed, they must show it: by a count or a known name. */
  private takeThings(
    { text, bullet }: Line,
    kind?: PartKind,
    mustShow = false,
  ): Meaning | undefined {
    const things = readThings(text, isDetail) ?? []
    const shows = things.some(
      (thing) => thing.count !== undefined || kindOfThing(thing) !== 'counter',
    )
    const isSentence =
      !bullet && things.length === 1 && endsSentence(text) && things[0]?.details.length === 0
    if (!shows && (mustShow || isSentence)) return undefined
    const read = together(things.flatMap((thing) => this.addThing(thing, kind)))
    if (things.length > 1) this.describing.close()
    const isOdd =
      !shows && !kind && !bullet && things.length === 1 && isWordy(things[0]?.name ?? '')
    return read && (mustShow || isOdd) ? doubting(read, 'itemGuessed', { name: text }) : read
  }

  takeAs(kind: LineKind, line: Line): Meaning | undefined {
    const { text } = line
    if (kind === 'technique')
      return together(namedIn(text, true).flatMap((each) => this.addTechnique({ ...each }) ?? []))
    if (kind === 'skill' || kind === 'style')
      return this.takeRanked(kind, line) ?? this.add(kind, rankedDraftOf(kind, text, ''), line)
    if (kind === 'perk' || kind === 'ritual') return this.takeNamed(kind, line, true)
    const own = (['weapon', 'armour', 'ofuda', 'artifact'] as const).find((each) => each === kind)
    if (!own && kind !== 'item') return undefined
    const things = readThings(text, isDetail) ?? [readThing(text)]
    return together(things.flatMap((thing) => this.addThing(thing, own ?? 'counter')))
  }
}

export const CHARACTER_LINE_KINDS: LineKind[] = [
  'skill',
  'perk',
  'style',
  'technique',
  'weapon',
  'armour',
  'ofuda',
  'ritual',
  'artifact',
  'item',
]

/** Only our own sheets count the legs. */
const isOurs = (lines: Line[]): boolean =>
  lines.some(({ text }) => SHEET_WORDS.legs.some((legs) => text.includes(`, ${legs}: `)))

export function readCharacterSheet(lines: Line[], said: Said, report: Report) {
  const rules = new CharacterRules(
    isOurs(lines),
    lines.some(({ text }) => text.length < 80 && saysPhysicalFirst(text)),
  )
  const { name, note, read } = walkSheet(lines, rules, said, report)
  const { others, money } = purseAmong(rules.parts, (part) => ('count' in part ? part.count : 1))
  const sheet: CharacterSheet = {
    game: 'kaminohikari',
    name,
    note,
    parts: others,
    ...money,
    ...rules.figures.finish(report),
  }
  return { sheet, read }
}
