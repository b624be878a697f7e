import { LEVEL_WORD, ORDINAL, readRanked, readRankedList } from '../sheet/figures'
import { SPACED_DASH, splitOnce, type Line } from '../sheet/lines'
import { doubting, holding, together, type Meaning } from '../sheet/meanings'
import { namedIn } from '../sheet/named'
import { endsSentence, isName } from '../sheet/prose'
import type { Standing } from '../sheet/rules'
import type { Heading } from '../sheet/sections'
import { rankedDraftOf, techniquesIn, type Draft } from './loose-part'
import type { Parts } from './sheet-parts'

const ALL_BROAD = /^(?:навыки )?(?:широкие|broad)(?: навыки| умения| skills)?$/i
const STYLE_NAME = /^(?:(?:боевой |магический )?стиль|школа) | (?:style|school)$/i

/** `Каменный Страж, Земля, ур. 3` */
const WITH_COMMAS = new RegExp(
  String.raw`^([^,()\d]+), (?:(?:элемент|стихия|element):? )?(\p{L}+), ((?:${LEVEL_WORD} ?)?\d+(?: ?${LEVEL_WORD})?)(?=$|\. )`,
  'iu',
)
const LEARNT_AT = new RegExp(
  String.raw`^(?=\D{0,9}(\d))(?:\d${ORDINAL} ?${LEVEL_WORD}|${LEVEL_WORD} \d)(?::| [-–—]) `,
  'iu',
)

/** Reads what a character has learnt: skills, styles and their techniques. */
export class ArtsReader {
  /** The heading of a list of broad skills. */
  private broad: Heading | undefined

  /** The styles stand under a heading of magic. */
  private isMagic = false

  constructor(private readonly parts: Parts) {}

  pass(heading: Heading): void {
    const isBroad = [heading.label, heading.aside].some((words) => ALL_BROAD.test(words))
    this.broad = isBroad ? heading : undefined
    if (heading.section !== 'techniques' && heading.section !== 'spells')
      this.isMagic = heading.section === 'magic'
  }

  /** With no heading, a technique is known by how it stands beneath its style. */
  takeUnderStyle(line: Line, standing: Standing): Meaning | undefined {
    if (standing.after !== 'style' && standing.after !== 'technique') return undefined
    const isDescribed =
      !standing.isApart &&
      SPACED_DASH.test(line.text) &&
      (!readRanked(line.text) ||
        (!STYLE_NAME.test(line.text) && /\) [-–—] \p{Ll}+ /u.test(line.text)))
    return this.isUnderStyle(line) || isDescribed || LEARNT_AT.test(line.text)
      ? this.takeTechniques(line, standing)
      : undefined
  }

  takeRanked(kind: 'skill' | 'style', line: Line): Meaning | undefined {
    const isStyle = kind === 'style' || STYLE_NAME.test(line.text)
    const text = isStyle ? line.text.replace(WITH_COMMAS, '$1 ($2) $3') : line.text
    const { ranked, unranked } = readRankedList(text)
    const all = ranked.map(({ name, level, rest }) => {
      const own = STYLE_NAME.test(name.replace(/ ?\(.*/, '')) ? 'style' : kind
      const draft = { ...rankedDraftOf(own, name, rest), level }
      return own === 'style'
        ? this.addStyle(draft, line)
        : this.parts.add(own, { ...(this.broad && { broad: true }), ...draft }, line)
    })
    // `Широкие: обман 4` says nothing of the lines below it.
    if (this.broad?.rest) this.broad = undefined
    const read = together(all.filter((each) => each !== undefined))
    if (ranked.length > 1) this.parts.describing.close()
    return read && (unranked.length > 0 || all.includes(undefined))
      ? doubting(read, 'linePartlyRead')
      : read
  }

  private addStyle(draft: Draft, line: Line): Meaning | undefined {
    const named = techniquesIn(draft.description ?? '')
    const style = this.parts.add(
      'style',
      {
        ...draft,
        ...(named.length > 0 && { description: '' }),
        ...(this.isMagic && { magic: true }),
      },
      line,
    )
    return (
      style &&
      together([style, ...named.flatMap((each) => this.parts.addTechnique({ ...each }) ?? [])])
    )
  }

  private isUnderStyle({ indent, bullet }: Line): boolean {
    const above = this.parts.style?.line
    return (
      above !== undefined &&
      (indent > above.indent + 1 || (bullet !== '' && bullet !== above.bullet))
    )
  }

  takeStyle(line: Line, standing: Standing): Meaning | undefined {
    const { after, isApart } = standing
    const isFollowing = after === 'style' || after === 'technique' || after === 'description'
    if (isFollowing && this.isUnderStyle(line)) return this.takeTechniques(line, standing)
    // `2 ур. — Круг` is the technique that was learnt at that level.
    if (isFollowing && LEARNT_AT.test(line.text)) return this.takeTechniques(line, standing)
    const [title, rest = ''] = splitOnce(line.text, /: | [-–—] (?=.{20})/)
    const isOpening = (isApart || !isFollowing || STYLE_NAME.test(title)) && isName(title)
    const read =
      this.takeRanked('style', line) ??
      (isOpening ? this.addStyle(rankedDraftOf('style', title, rest), line) : undefined)
    return (
      read ??
      (isFollowing && !endsSentence(title) && isName(title)
        ? this.takeTechniques(line, standing)
        : undefined)
    )
  }

  takeTechniques(line: Line, standing: Standing): Meaning | undefined {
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
    const named = namedIn(text, !this.parts.describing.thing || line.bullet !== '' || learnt !== '')
    const read = together(named.flatMap((each) => this.parts.addTechnique({ ...each }) ?? []))
    return read && level
      ? holding(read, { kind: 'derived', name: '', figures: [Number(level)] })
      : read
  }
}
