import type { LineKind } from '@wording/story/sheet-lines'
import { excerptOf, type Report } from '../reading'
import { audit } from './audit'
import { takeBody } from './body'
import { isRule, type Line } from './lines'
import { STRUCK } from './markup'
import { doubting, meaning, type Meaning, type Said } from './meanings'
import { readMoney } from './money'
import { takeAdvancement, takeLateName, takeScores, takeTop } from './opening'
import { Outline } from './outline'
import { isRanked, Progress } from './progress'
import { rejoined, respell, type Respelled } from './respelling'
import type { SheetRules } from './rules'
import { scoresAt } from './scores'
import { isContainer, listsGear, readHeading } from './sections'

/** Goes down a sheet, and offers each line to its readers in turn. */
class Walk<Key extends string> extends Progress<Key> {
  /** Lines in a form that can mean one thing only. */
  readonly inForm = new Set<number>()
  private readonly outline = new Outline(this)

  constructor(lines: Line[], rules: SheetRules<Key>, said: Said) {
    super(lines, rules)
    for (let index = 0; index < lines.length; index++) index = this.step(index, said)
  }

  /** Returns the index of the last line that it has read. */
  private step(index: number, said: Said): number {
    const { lines, rules, standing } = this
    const line = lines[index]
    if (line) this.outline.reach(line)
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

  private takeSaid(kind: LineKind, line: Line): Meaning {
    if (kind === 'note' || kind === 'skipped') return meaning(kind)
    const heading = readHeading(line.text)
    if (kind === 'heading') {
      this.outline.begin(heading ?? { section: 'more', label: '', aside: '', rest: '' })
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

  /** Away from the things, a bag can only head them. */
  private isBagAlone({ text }: Line): boolean {
    const { section, isApart } = this.standing
    return isApart && !listsGear(section) && isContainer(text)
  }

  private take(line: Line): Meaning {
    const { rules, standing } = this
    const isDescription = rules.isExact && rules.describing.thing !== undefined
    const heading = isDescription
      ? undefined
      : readHeading(this.isBagAlone(line) ? `${line.text}:` : line.text)
    const top = heading ? undefined : takeTop(this, line)
    const form = top ? undefined : rules.takeForm(line, standing)
    if (form) this.inForm.add(line.at)
    return top ?? form ?? (heading && this.outline.take(heading, line)) ?? takeBody(this, line)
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
