import { takeBody } from './body'
import type { Line } from './lines'
import { meaning, type Meaning } from './meanings'
import { takeLevelIn, takeName } from './opening'
import type { Progress } from './progress'
import { isName } from './prose'
import { isCompanion, isProse, listsGear, type Heading, type Section } from './sections'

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

const KINDS_OF_THINGS: Section[] = ['artifacts', 'ofuda']

/** Follows a sheet's headings, and knows how far each one reaches. */
export class Outline<Key extends string> {
  /** The block is about a companion. */
  private companion: { within: Section | undefined } | undefined
  /** A list that is set in under a bullet. */
  private sublist: { indent: number; within: Section; isBegun: boolean } | undefined

  constructor(private readonly sheet: Progress<Key>) {}

  /** Ends what the line is past. */
  reach({ text, indent }: Line): void {
    const [{ companion, sublist }, { standing }] = [this, this.sheet]
    if (!text) {
      if (companion && standing.section === 'notes') standing.section = companion.within
      this.companion = undefined
    } else if (sublist && indent > sublist.indent) sublist.isBegun = true
    else if (sublist) {
      if (sublist.isBegun) standing.section = sublist.within
      this.sublist = undefined
    }
  }

  begin(heading: Heading): void {
    const { standing, hasLists } = this.sheet
    this.sheet.pass(heading)
    if (heading.section !== 'more')
      standing.section = heading.section === 'profile' ? 'story' : heading.section
    else if (!standing.section || standing.section === 'scores')
      standing.section = hasLists ? 'notes' : undefined
    else if (listsGear(standing.section) || KINDS_OF_THINGS.includes(standing.section))
      standing.section = 'gear'
  }

  /** `undefined` where the line only looks like a heading. */
  take(heading: Heading, line: Line): Meaning | undefined {
    const { sheet } = this
    const [{ rules, standing }, { section, rest }] = [sheet, heading]
    if (section === 'profile' && rules.describing.thing) return undefined
    if (section === 'profile' && rest)
      return (sheet.hasLists ? undefined : takeLevelIn(sheet, line)) ?? meaning('note')
    if (section === 'name' && rest) {
      if (sheet.hasLists && sheet.name) return undefined
      // What stood above it was a title.
      for (const each of sheet.read)
        if (each.kind === 'name' && sheet.name) Object.assign(each, meaning('note'))
      return takeName(sheet, rest, line)
    }
    const above = standing.section
    if (section === 'notes' && !standing.isApart) {
      // `Фамильяр — ворон` is one of the features or perks that it stands among.
      const isListed = line.bullet !== '' || standing.after === 'heading'
      if (rest && isListed && (above === 'features' || above === 'perks')) return undefined
      // Among things, `Фамильяр (ворон)` does not end their list.
      if (heading.aside && listsGear(above)) return meaning('unread')
    }
    this.begin(heading)
    const found = isProse(standing.section)
      ? meaning('note')
      : rest
        ? takeBody(sheet, { ...line, text: rest })
        : meaning('heading')
    this.limit(heading, line, above)
    return found
  }

  /** Some headings hold only for their line, their block, or what is set in beneath them. */
  private limit(heading: Heading, { bullet, indent }: Line, above: Section | undefined): void {
    const [{ standing }, { section, rest }] = [this.sheet, heading]
    const isAmongThings = listsGear(above) && bullet !== '' && bullet !== '1'
    if (!rest) {
      if (above && isAmongThings) this.sublist = { indent, within: above, isBegun: false }
    } else if (isName(rest, 4) && standing.isApart && isCompanion(heading))
      this.companion = { within: above }
    else if (isAmongThings || FOR_ONE_LINE.includes(section)) standing.section = above
    else if (listsGear(section) || (listsGear(above) && !isProse(section)))
      standing.section = 'gear'
  }
}
