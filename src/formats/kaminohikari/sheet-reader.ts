import type { CharacterSheet } from '@api/kaminohikari/packed-sheet'
import type { PartKind } from '@rules/kaminohikari/character'
import { SHEET_WORDS } from '@wording/story/file-words'
import type { LineKind } from '@wording/story/sheet-lines'
import type { Report } from '../reading'
import { advancementIn } from '../sheet/advancement'
import type { Describing } from '../sheet/describing'
import { readRankedList } from '../sheet/figures'
import { SPACED_DASH, splitOnce, type Line } from '../sheet/lines'
import { doubting, together, type Meaning, type Said } from '../sheet/meanings'
import { namedIn, readNamed } from '../sheet/named'
import { purseAmong } from '../sheet/purse'
import type { SheetRules, Standing } from '../sheet/rules'
import type { Scores } from '../sheet/scores'
import { listsGear, type Heading, type Section } from '../sheet/sections'
import type { Thing } from '../sheet/things'
import { walkSheet } from '../sheet/walk'
import { lexicon } from '../text/words'
import { FIELD_WORDS, kindOfThing, rankedDraftOf, readWritten } from './loose-part'
import { ArtsReader } from './sheet-arts'
import { Figures, isDerived, saysPhysicalFirst, scoreNamed, type ScoreKey } from './sheet-figures'
import { GearReader } from './sheet-gear'
import { Parts } from './sheet-parts'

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
/** Says in which order a line is offered to the readers of figures, arts and gear. */
class CharacterRules implements SheetRules<ScoreKey> {
  readonly scoreNamed = scoreNamed
  readonly isThing = (name: string) => kindOfThing({ name, count: 1, details: [] }) !== 'counter'
  readonly fieldWords = FIELD_WORDS
  readonly describing: Describing
  readonly figures = new Figures()
  readonly parts: Parts
  private readonly arts: ArtsReader
  private readonly gear: GearReader

  constructor(
    readonly isExact: boolean,
    private readonly isPhysicalFirst: boolean,
  ) {
    this.parts = new Parts(isExact)
    this.describing = this.parts.describing
    this.arts = new ArtsReader(this.parts)
    this.gear = new GearReader(this.parts, this.figures)
  }

  /** A character keeps only the experience that is not spent. */
  advancementIn = (text: string) =>
    advancementIn(text)?.flatMap((score) =>
      score.key === 'freeXp' ? { ...score, key: 'experience' as const } : [],
    )

  takeMoney = (sums: Thing[]) => this.gear.takeMoney(sums)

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
    if (typeof divider !== 'string') this.arts.pass(divider)
  }

  takeForm(line: Line, { section }: Standing): Meaning | undefined {
    const [label, value] = splitOnce(line.text, /:/)
    const isTechnique = value !== undefined && techniqueLabel(label) !== undefined
    const text = isTechnique ? value : line.text
    const [name, description = ''] = splitOnce(text, SPACED_DASH)
    // A bare number in brackets may be one of a list, or a count.
    const written = this.isExact || /\(\p{L}[^()]*: /u.test(text) ? readWritten(text) : undefined
    if (isTechnique)
      return this.parts.addTechnique(
        written ?? (this.isExact ? { name, description } : { ...readNamed(text) }),
      )
    const kind = section && (KINDS[section] ?? (listsGear(section) ? 'counter' : undefined))
    return (
      this.parts.takeWorking(text) ?? (kind && written && this.parts.add(kind, written, line, true))
    )
  }

  takeEntry(line: Line, standing: Standing): Meaning | undefined {
    const { section, isInRun } = standing
    const kind = section && KINDS[section]
    if (this.isExact && kind === 'perk') {
      const [name, description = ''] = splitOnce(line.text, SPACED_DASH)
      return this.parts.add(kind, { name, description })
    }
    if (section === 'techniques' || section === 'spells')
      return this.arts.takeTechniques(line, standing)
    if (kind === 'style') return this.arts.takeStyle(line, standing)
    if (kind === 'perk' || kind === 'ritual')
      return this.parts.takeNamed(kind, line, !this.describing.thing || line.bullet !== '')
    if (kind && kind !== 'skill') return this.gear.takeThings(line, kind)
    if (listsGear(section)) return this.gear.takeThings(line)
    const technique = this.arts.takeUnderStyle(line, standing)
    if (technique) return technique
    const { ranked } = readRankedList(line.text)
    const read = this.arts.takeRanked('skill', line)
    const isSure = kind === 'skill' || read?.kind === 'style' || isInRun || ranked.length > 1
    if (read) return isSure ? read : doubting(read, 'skillGuessed', { name: ranked[0]?.name ?? '' })
    return kind ? undefined : this.gear.takeThings(line, undefined, true)
  }

  takeAs(kind: LineKind, line: Line): Meaning | undefined {
    const { text } = line
    if (kind === 'technique')
      return together(
        namedIn(text, true).flatMap((each) => this.parts.addTechnique({ ...each }) ?? []),
      )
    if (kind === 'skill' || kind === 'style')
      return (
        this.arts.takeRanked(kind, line) ??
        this.parts.add(kind, rankedDraftOf(kind, text, ''), line)
      )
    if (kind === 'perk' || kind === 'ritual') return this.parts.takeNamed(kind, line, true)
    const own = (['weapon', 'armour', 'ofuda', 'artifact'] as const).find((each) => each === kind)
    return own || kind === 'item' ? this.gear.takeAs(own ?? 'counter', text) : undefined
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
  const { others, money } = purseAmong(rules.parts.list, (part) =>
    'count' in part ? part.count : 1,
  )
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
