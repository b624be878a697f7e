import type { LineKind } from '@wording/story/sheet-lines'
import { excerptOf, type Report } from '../reading'
import { audit } from './audit'
import { LEVEL_WORD, ORDINAL, readRankedList, SEPARATOR } from './figures'
import { isRule, splitList, splitOnce, STRUCK, trimmed, type Line } from './lines'
import {
  doubting,
  holding,
  meaning,
  together,
  type Meaning,
  type ReadLine,
  type Said,
} from './meanings'
import { isDebt, languageOf, readMoney } from './money'
import { carriedIn, introducedIn, isGreeting, tellsCurrent, tellsNone } from './phrases'
import { isName } from './prose'
import type { SheetRules, Standing } from './rules'
import { countLabels, scoresAt, scoresIn, type Scores } from './scores'
import { listsGear, readHeading, type Heading, type Section } from './sections'

const LEVEL_MENTION = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(\d{1,3})${ORDINAL} ?${LEVEL_WORD}|${LEVEL_WORD}:? ?(\d{1,3})(?!\d))`,
  'iu',
)
/** `340 зм (долг 50)` */
const DEBT_ASIDE = / \((?=долг|долж|debt|owe)/i
/** Named on a line with its contents, these say nothing of the lines below. */
const FOR_ONE_LINE: Section[] = [
  'spells',
  'techniques',
  'features',
  'notes',
  'profile',
  'name',
  'money',
  'scores',
  'more',
]

const isProse = (section: Section | undefined) => section === 'story' || section === 'notes'
const isRanked = (line: Line | undefined) => readRankedList(line?.text ?? '').ranked.length > 0

/** Goes down a sheet, and keeps what every game's has: a name, headings, prose and money. */
class Walk<Key extends string> {
  name = ''
  readonly read: ReadLine[] = []
  private readonly standing: Standing = {
    section: undefined,
    after: undefined,
    isApart: true,
    isInRun: false,
  }
  /** No score or list has been met yet. */
  private isAtTop = true
  private hasLists = false
  /** Lines that go to the note though something was read from them. */
  readonly alsoNoted = new Set<number>()
  /** Lines in a form that can mean one thing only. */
  readonly inForm = new Set<number>()
  private readonly language: 0 | 1

  constructor(
    private readonly lines: Line[],
    private readonly rules: SheetRules<Key>,
    said: Said,
  ) {
    this.language = languageOf(lines.map(({ text }) => text).join(''))
    for (let index = 0; index < lines.length; index++) index = this.step(index, said)
  }

  /** Returns the index of the last line that it has read. */
  private step(index: number, said: Said): number {
    const { lines, rules, standing } = this
    const line = lines[index]
    if (!line?.text) {
      standing.isApart = true
      rules.describing.close()
      return index
    }
    const kind = said[line.at]
    if (!kind && isRule(line.text)) {
      this.pass('rule')
      return index
    }
    const isAboveScores = this.isAtTop && scoresAt(lines, index + 1, rules.scoreNamed)
    standing.isInRun =
      (standing.after === 'skill' && !standing.isApart) ||
      (isRanked(lines[index + 1]) && !isAboveScores)
    const scores = !kind || kind === 'scores' ? scoresAt(lines, index, rules.scoreNamed) : undefined
    const taken = scores && this.takeScores(scores.found, line)
    const found =
      taken ??
      (kind
        ? this.takeSaid(kind, line)
        : (this.takeStruck(line) ?? this.takeLateName(line, index) ?? this.take(line)))
    const last = taken ? scores.last : index

    // Where labels stand above their numbers, the entries are the lower line's.
    const { entries = [], ...upper } = found
    if (last === index) this.read.push({ ...found, at: line.at })
    else
      this.read.push(
        { ...upper, at: line.at },
        { ...meaning(found.kind), entries, at: lines[last]?.at ?? line.at },
      )
    if (
      !['name', 'note', 'heading', 'unread', 'skipped', 'scores', 'derived', 'money'].includes(
        found.kind,
      )
    )
      [this.isAtTop, this.hasLists] = [false, true]
    if (['note', 'unread'].includes(found.kind)) rules.describing.close()
    ;[standing.after, standing.isApart] = [found.kind, false]
    return last
  }

  private pass(divider: 'rule' | 'scores' | Heading): void {
    this.rules.describing.close()
    this.rules.pass?.(divider, this.standing)
  }

  private takeScores(scores: Scores<Key>, line: Line): Meaning | undefined {
    const { rules, standing } = this
    // A companion's scores are not the hero's.
    if (standing.section === 'notes' && !this.isAtTop) return undefined
    const taken = rules.takeScores(scores, standing, line)
    if (!taken) return undefined
    this.pass('scores')
    // `Бинты 3` among the things does not end their list.
    const isAmongGear =
      listsGear(standing.section) &&
      !standing.isApart &&
      standing.after !== 'scores' &&
      scores.scores.length === 1
    if (standing.section !== 'skills' && !isAmongGear) standing.section = undefined
    // `Горо — борец. Земля у него 4, …`
    const [opening] = splitOnce(line.text, /\. /)
    const isOpened = this.isAtTop && !this.name && scores.hasRest && !/\d/.test(opening)
    const named = isOpened ? this.takeName(opening, { ...line, text: opening }) : undefined
    if (scores.scores.length > 1 || this.name) this.isAtTop = false
    const read = (named && together([taken, named])) ?? taken
    return scores.hasRest ? doubting(read, 'linePartlyRead') : read
  }

  private takeSaid(kind: LineKind, line: Line): Meaning {
    if (kind === 'note' || kind === 'skipped') return meaning(kind)
    const heading = readHeading(line.text)
    if (kind === 'heading') {
      this.begin(heading ?? { section: 'more', aside: '', rest: '' })
      return meaning(kind)
    }
    const text = heading?.rest || line.text
    if (kind === 'name') return meaning(kind, [(this.name = text)])
    const sums = kind === 'money' ? readMoney(text, true, this.language) : undefined
    const taken =
      kind === 'description'
        ? this.rules.describing.add(line.text, { isSaid: true })
        : sums
          ? this.rules.takeMoney(sums)
          : this.rules.takeAs(kind, { ...line, text })
    return taken ?? doubting(meaning('unread'), 'lineNotThat')
  }

  /** Tildes around the name only adorn it. */
  private takeStruck({ text }: Line): Meaning | undefined {
    const isStruck = this.name && !this.rules.isExact && text.search(STRUCK) === 0
    return isStruck ? doubting(meaning('note'), 'lineStruck') : undefined
  }

  private take(line: Line): Meaning {
    const { rules, standing } = this
    const isDescription = rules.isExact && rules.describing.thing !== undefined
    const heading = isDescription ? undefined : readHeading(line.text)
    const top = heading ? undefined : this.takeTop(line)
    const form = top ? undefined : rules.takeForm(line, standing)
    if (form) this.inForm.add(line.at)
    return top ?? form ?? (heading && this.takeHeading(heading, line)) ?? this.takeBody(line)
  }

  private takeBody(line: Line): Meaning {
    const { rules, standing } = this
    // Skills may follow a story with no heading of their own.
    const ranked = standing.section === 'story' ? readRankedList(line.text).ranked.length : 0
    if (ranked > (standing.isInRun ? 0 : 1)) standing.section = undefined
    if (isProse(standing.section)) return meaning('note')
    if (countLabels(line.text, rules.scoreNamed) > 0 && !this.hasLists) return meaning('heading')
    if (/^(?:возраст|рост|вес|age|height|weight) \d/i.test(line.text) && !rules.describing.thing)
      return meaning('note')
    if (tellsNone(line.text)) return meaning('skipped')
    if (!rules.isExact && tellsCurrent(line.text)) return doubting(meaning('note'), 'currentLeft')
    const sums = readMoney(line.text, standing.section === 'money', this.language)
    return (
      this.takeCarried(line) ??
      (sums && rules.takeMoney(sums)) ??
      this.takeDebt(line) ??
      rules.takeEntry(line, standing) ??
      rules.describing.add(line.text, { isSaid: false, isSure: rules.isExact }) ??
      meaning('unread')
    )
  }

  /** Beneath the rule text's form, such a sentence is a description. */
  private takeCarried(line: Line): Meaning | undefined {
    const { rules, standing } = this
    const { thing, isInForm } = rules.describing
    const text = rules.isExact || (thing && isInForm) ? undefined : carriedIn(line.text)
    return text ? rules.takeEntry({ ...line, text }, { ...standing, section: 'gear' }) : undefined
  }

  /** A debt is neither money nor a thing, so only the rest of its line is read. It may be a perk. */
  private takeDebt(line: Line): Meaning | undefined {
    const { section } = this.standing
    if (this.rules.isExact || section === 'perks' || section === 'features') return undefined
    const pieces = splitList(line.text).flatMap((piece) => piece.split(DEBT_ASIDE))
    const others = pieces.filter((piece) => !isDebt(piece, section === 'money'))
    if (others.length === pieces.length) return undefined
    this.alsoNoted.add(line.at)
    const rest = others.length > 0 && this.takeBody({ ...line, text: others.join(', ') })
    return doubting(rest || meaning('note'), 'debtNoted')
  }

  /** The lines that open a sheet: `Борг, дварф-воин 6 уровня`. */
  private takeTop(line: Line): Meaning | undefined {
    const { section, after } = this.standing
    const isOpening =
      !this.hasLists && (section === undefined || section === 'scores' || section === 'name')
    if (!isOpening || line.text.length > 120) return undefined
    if (!this.name && !this.rules.isExact) {
      const introduced = introducedIn(line.text)
      if (introduced) this.alsoNoted.add(line.at)
      if (introduced) return this.takeName(introduced, line)
      if (isGreeting(line.text)) return meaning('note')
    }
    if (!this.name && (this.isAtTop || section === 'name') && !/:| \/ .* \/ /.test(line.text)) {
      const named = this.takeName(line.text, line)
      if (named) return named
    }
    // Further down, `Огонь (7 ур.)` is a skill.
    const isBesideName = after === 'name' || (this.isAtTop && after === 'note')
    if (
      !isBesideName ||
      !this.isAtTop ||
      (isRanked(line) && (this.standing.isInRun || line.text.includes('(')))
    )
      return undefined
    const isCalling =
      after === 'name' && !/[\d:]/.test(line.text) && isName(line.text) && !this.standing.isApart
    return (
      this.takeScoresAfterCalling(line) ??
      this.takeLevelIn(line) ??
      (isCalling && countLabels(line.text, this.rules.scoreNamed) === 0
        ? meaning('note')
        : undefined)
    )
  }

  /** A story may come first, and the name stand right above the scores. */
  private takeLateName(line: Line, index: number): Meaning | undefined {
    const { section, isApart } = this.standing
    if (this.name || section !== 'story' || !isApart || readHeading(line.text)) return undefined
    return scoresAt(this.lines, index + 1, this.rules.scoreNamed) && this.takeName(line.text, line)
  }

  /** `Жрица Саренрэй. Уровень — 7. Мифический уровень — 1.` */
  private takeScoresAfterCalling(line: Line): Meaning | undefined {
    const [calling, rest = ''] = splitOnce(line.text, /[.,] /)
    const scores = /\d/.test(calling) ? undefined : scoresIn(rest, this.rules.scoreNamed)
    const taken = scores && this.takeScores(scores, line)
    if (taken) this.alsoNoted.add(line.at)
    return taken
  }

  private takeLevelIn({ text, at }: Line): Meaning | undefined {
    const [, before, after] = LEVEL_MENTION.exec(text.slice(0, 200)) ?? []
    const taken = (before ?? after) ? this.rules.takeLevel?.(Number(before ?? after)) : undefined
    if (taken) this.alsoNoted.add(at)
    return taken
  }

  private takeName(text: string, line: Line): Meaning | undefined {
    const whole = trimmed(text, /[\s=~*#_—–-]/)
    const [head, rest] = this.rules.isExact ? [text] : splitOnce(whole, /,| [-–—|] | ?\(/)
    const name = this.rules.isExact ? head : trimmed(head.replace(LEVEL_MENTION, ''), SEPARATOR)
    const isLabelled = text !== line.text
    if (
      !name ||
      !(
        isLabelled ||
        this.rules.isExact ||
        (isName(name) && countLabels(name, this.rules.scoreNamed) === 0)
      )
    )
      return undefined
    if (rest) this.alsoNoted.add(line.at)
    this.name = name
    if (this.standing.section === 'name') this.standing.section = undefined
    const named = holding(meaning('name', [name]), { kind: 'name', name, figures: [] })
    return together([named, this.takeLevelIn(line) ?? meaning('name')])
  }

  private begin(heading: Heading): void {
    const { standing } = this
    this.pass(heading)
    if (heading.section !== 'more')
      standing.section = heading.section === 'profile' ? 'story' : heading.section
    else if (!standing.section || standing.section === 'scores')
      standing.section = this.hasLists ? 'notes' : undefined
    else if (listsGear(standing.section)) standing.section = 'gear'
  }

  private takeHeading(heading: Heading, line: Line): Meaning | undefined {
    const { rules, standing } = this
    const { section, rest } = heading
    if (section === 'profile' && rules.describing.thing) return undefined
    if (section === 'profile' && rest)
      return (this.hasLists ? undefined : this.takeLevelIn(line)) ?? meaning('note')
    if (section === 'name' && rest) {
      if (this.hasLists && this.name) return undefined
      // What stood above it was a title.
      for (const each of this.read)
        if (each.kind === 'name' && this.name) Object.assign(each, meaning('note'))
      return this.takeName(rest, line)
    }
    const above = standing.section
    this.begin(heading)
    const found = isProse(standing.section)
      ? meaning('note')
      : rest
        ? this.takeBody({ ...line, text: rest })
        : meaning('heading')
    if (rest && FOR_ONE_LINE.includes(section)) standing.section = above
    else if (rest && listsGear(section)) standing.section = 'gear'
    return found
  }
}

/** `Лук ~~5~~ 6` */
const corrected = (line: Line): Line =>
  line.text.startsWith('~~') ? line : { ...line, text: line.text.replace(STRUCK, '') }

/** Reads the lines into `rules`. Whatever is not understood is told, and kept in the note. */
export function walkSheet<Key extends string>(
  lines: Line[],
  rules: SheetRules<Key>,
  said: Said,
  report: Report,
) {
  const standing = rules.isExact ? lines : lines.map(corrected)
  const { name, read, alsoNoted, inForm } = new Walk(standing, rules, said)
  const texts = new Map(lines.map(({ at, text }) => [at, text]))
  const remark = audit(read, standing, said, rules, rules.isExact ? inForm : undefined)
  const noted: string[] = []
  for (const line of read) {
    delete line.entries
    const text = texts.get(line.at) ?? ''
    if (line.kind === 'unread' && line.doubts.length === 0)
      line.doubts.push({ code: 'lineKept', params: {} })
    for (const doubt of line.doubts) {
      doubt.params = { text: excerptOf([text]), ...doubt.params }
      report.warn(doubt.code, doubt.params)
    }
    const isPartlyRead =
      alsoNoted.has(line.at) || line.doubts.some(({ code }) => code === 'linePartlyRead')
    if (isPartlyRead || line.kind === 'note' || line.kind === 'unread') noted.push(text)
  }
  if (remark) report.warn(remark, {})
  if (!name) report.warn('nameMissing', {})
  return { name: name || report.stem, note: noted.join('\n'), read }
}
