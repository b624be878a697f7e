import type { LineKind } from '@wording/story/sheet-lines'
import { excerptOf, type Report } from '../reading'
import { audit } from './audit'
import { takeBody } from './body'
import { isRule, type Line } from './lines'
import { STRUCK } from './markup'
import { doubting, meaning, type Meaning, type ReadLine, type Said } from './meanings'
import { readMoney } from './money'
import {
  takeAdvancement,
  takeLateName,
  takeLevelIn,
  takeName,
  takeScores,
  takeTop,
} from './opening'
import { isRanked, Progress } from './progress'
import { isName } from './prose'
import { rejoined, respell, type Respelled } from './respelling'
import type { SheetRules } from './rules'
import { scoresAt } from './scores'
import {
  isCompanion,
  isProse,
  listsGear,
  readHeading,
  type Heading,
  type Section,
} from './sections'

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

/** Goes down a sheet, follows its headings, and offers each line to its readers in turn. */
class Walk<Key extends string> extends Progress<Key> {
  readonly read: ReadLine[] = []
  /** Lines in a form that can mean one thing only. */
  readonly inForm = new Set<number>()
  /** The block is about a companion. */
  private companion: { within: Section | undefined } | undefined
  private sublist: { indent: number; within: Section; isBegun: boolean } | undefined

  constructor(lines: Line[], rules: SheetRules<Key>, said: Said) {
    super(lines, rules)
    for (let index = 0; index < lines.length; index++) index = this.step(index, said)
  }

  /** Returns the index of the last line that it has read. */
  private step(index: number, said: Said): number {
    const { lines, rules, standing } = this
    const line = lines[index]
    if (!line?.text) {
      standing.isApart = true
      if (this.companion && standing.section === 'notes') standing.section = this.companion.within
      this.companion = undefined
      rules.describing.close()
      return index
    }
    this.leaveSublist(line)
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
    const isWhole = scores?.found.hasRest === false
    const told = kind || isWhole || rules.isExact ? undefined : takeAdvancement(this, line)
    const taken = scores && !told ? takeScores(this, scores.found, line) : undefined
    const found =
      told ??
      taken ??
      (kind
        ? this.takeSaid(kind, line)
        : (this.takeStruck(line) ?? takeLateName(this, line, index) ?? this.take(line)))
    const last = taken && scores ? scores.last : index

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

  /** A list that is set in under a bullet ends at the next such bullet. */
  private leaveSublist({ indent }: Line): void {
    const { sublist } = this
    if (!sublist) return
    if (indent > sublist.indent) sublist.isBegun = true
    else {
      if (sublist.isBegun) this.standing.section = sublist.within
      this.sublist = undefined
    }
  }

  private takeSaid(kind: LineKind, line: Line): Meaning {
    if (kind === 'note' || kind === 'skipped') return meaning(kind)
    const heading = readHeading(line.text)
    if (kind === 'heading') {
      this.begin(heading ?? { section: 'more', label: '', aside: '', rest: '' })
      return meaning(kind)
    }
    const text = heading?.rest || line.text
    if (kind === 'name') return meaning(kind, [(this.name = text)])
    const sums = kind === 'money' ? readMoney(text, true, this.language) : undefined
    const taken =
      kind === 'description'
        ? this.rules.describing.add(line.written ?? line.text, { isSaid: true })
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
    const top = heading ? undefined : takeTop(this, line)
    const form = top ? undefined : rules.takeForm(line, standing)
    if (form) this.inForm.add(line.at)
    return top ?? form ?? (heading && this.takeHeading(heading, line)) ?? takeBody(this, line)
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
      return (this.hasLists ? undefined : takeLevelIn(this, line)) ?? meaning('note')
    if (section === 'name' && rest) {
      if (this.hasLists && this.name) return undefined
      // What stood above it was a title.
      for (const each of this.read)
        if (each.kind === 'name' && this.name) Object.assign(each, meaning('note'))
      return takeName(this, rest, line)
    }
    // `Фамильяр — ворон` is one of the features or perks that it stands among.
    const isListed = standing.section === 'features' || standing.section === 'perks'
    if (
      section === 'notes' &&
      rest &&
      isListed &&
      !standing.isApart &&
      (line.bullet || standing.after === 'heading')
    )
      return undefined
    // Among things, `Фамильяр (ворон)` does not end their list.
    if (section === 'notes' && heading.aside && listsGear(standing.section) && !standing.isApart)
      return meaning('unread')
    const above = standing.section
    this.begin(heading)
    const found = isProse(standing.section)
      ? meaning('note')
      : rest
        ? takeBody(this, { ...line, text: rest })
        : meaning('heading')
    const isEntry = listsGear(above) && line.bullet !== '' && line.bullet !== '1'
    if (above && isEntry && !rest)
      this.sublist = { indent: line.indent, within: above, isBegun: false }
    if (isName(rest, 4) && standing.isApart && isCompanion(heading))
      this.companion = { within: above }
    else if (rest && (isEntry || FOR_ONE_LINE.includes(section))) standing.section = above
    else if (rest && (listsGear(section) || (listsGear(above) && !isProse(section))))
      standing.section = 'gear'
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
  const plain: Respelled = rules.isExact
    ? { lines, said, origins: new Map() }
    : respell(lines.map(corrected), said, (label) => rules.scoreNamed(label) !== undefined)
  const walk = new Walk(plain.lines, rules, plain.said)
  const ours = rules.isExact ? walk.inForm : undefined
  const remark = audit(walk.read, plain.lines, plain.said, rules, ours)
  const [{ name }, read] = [walk, rejoined(walk.read, plain)]
  const alsoNoted = new Set(Array.from(walk.alsoNoted, (at) => plain.origins.get(at) ?? at))
  const texts = new Map(lines.map(({ at, text }) => [at, text]))
  const noted: string[] = []
  for (const line of read) {
    const text = texts.get(line.at) ?? ''
    // `[s]Хромота[/s] зажила` leaves words that belonged to what is gone.
    if (/[,:;] ~~[^~]+~~ \p{Ll}/u.test(text))
      line.doubts.push({ code: 'linePartlyRead', params: {} })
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
