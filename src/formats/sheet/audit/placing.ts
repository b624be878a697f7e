import type { WarningCode } from '@wording/story/import-warnings'
import type { LineKind } from '@wording/story/sheet-lines'
import type { Line } from '../lines'
import type { ReadLine } from '../meanings'
import { endsSentence, isName } from '../prose'
import { isContainer, readHeading } from '../sections'

/** A line that was read, with how it is set out. */
export type Placed = ReadLine & Line

/** Any words at all pass for one of these, so only a heading tells them. */
const BY_HEADING: LineKind[] = ['perk', 'artifact', 'ritual', 'ofuda', 'effect']
const THINGS: LineKind[] = ['item', 'worn', 'packed', 'weapon', 'armour', 'ofuda', 'artifact']
const ABILITIES: LineKind[] = ['spell', 'technique']
const LISTED: LineKind[] = ['skill', 'style', ...ABILITIES, ...BY_HEADING, ...THINGS]
/** Dice, a marked count, or the rule text's form. */
const SHOWS = /[dкд]\d|[×xх] ?\d|\d ?шт| \/ .* \/ /i
/** A sheet with fewer lines of a kind may be only a fragment. */
const LEAST_LINES = 3

/** `Перки: красота` may say nothing of the lines below it. */
function pastOneLineLists(lines: Placed[]): Placed[] {
  let isPast = false
  return lines.filter(({ text, kind, bullet }) => {
    const heading = readHeading(text)
    if (heading) isPast = heading.rest !== ''
    return isPast && !heading && !bullet && BY_HEADING.includes(kind)
  })
}

/** A line with no bullet, after a list that had them, may be no part of it. */
const pastBullets = (lines: Placed[]): Placed[] =>
  lines.filter(({ kind, bullet, text }, index) => {
    const above = lines[index - 1]
    const isPast = above?.kind === kind && above.bullet !== '' && !bullet && !readHeading(text)
    return isPast && (kind === 'technique' || BY_HEADING.includes(kind))
  })

/** Where empty lines part the skills, one that follows a spell with none may be a spell too. */
function joinedToAbilities(lines: Placed[]): Placed[] {
  const skills = lines.flatMap((line, index) => (line.kind === 'skill' ? { line, index } : []))
  const isApart = ({ line, index }: (typeof skills)[number]) =>
    line.at > (lines[index - 1]?.at ?? 0) + 1
  if (!skills.slice(1).some(isApart)) return []
  return skills.flatMap((skill, order) => {
    const from = skills[order - 1]?.index ?? skill.index
    const above = lines.slice(from, skill.index).findLast(({ kind }) => kind !== 'description')
    const { bullet, indent } = skill.line
    const isAlike = above?.bullet === bullet && above.indent === indent
    return isAlike && ABILITIES.includes(above.kind) && !isApart(skill) ? skill.line : []
  })
}

/** The runs of lines that neither an empty line nor a heading parts. */
function blocksOf(lines: Placed[]): Placed[][] {
  const blocks: Placed[][] = []
  for (const [index, line] of lines.entries()) {
    const isJoined = lines[index - 1]?.at === line.at - 1 && !readHeading(line.text)
    if (isJoined) blocks.at(-1)?.push(line)
    else blocks.push([line])
  }
  return blocks
}

/** Past an empty line, other bullets may open another list than the techniques above. */
const pastTechniques = (lines: Placed[]): Placed[] =>
  blocksOf(lines).flatMap((block, index, blocks) => {
    const [first, above] = [block[0], blocks[index - 1]?.findLast(isTechnique)]
    const isOther = first && above && isTechnique(first) && first.bullet !== above.bullet
    return isOther && !readHeading(first.text) ? block.filter(isTechnique) : []
  })

/** A bag at the head of a block of things may be their heading. */
const headingBags = (lines: Placed[]): Placed[] =>
  blocksOf(lines).flatMap(([first, next]) =>
    first && next && !first.bullet && THINGS.includes(first.kind) && isContainer(first.text)
      ? first
      : [],
  )

const isTechnique = ({ kind }: Placed) => kind === 'technique'
const isSkill = ({ kind }: Placed) => kind === 'skill'

/** The lines from one known heading to the next. */
function sectionsOf(lines: Placed[]): Placed[][] {
  const sections: Placed[][] = []
  for (const line of lines) {
    if (
      sections.length === 0 ||
      readHeading(line.text)?.rest === '' ||
      (line.kind === 'heading' && isContainer(line.text))
    )
      sections.push([])
    sections.at(-1)?.push(line)
  }
  return sections
}

/** Its own words say what it is. */
const isLabelled = ({ text }: Placed) => Boolean(readHeading(text)) || /^\p{L}+: /u.test(text)

/** `Волк Серый` or `При нём:` may head another list, and then what follows is not of this one. */
const pastUnknownHeadings = (lines: Placed[]): Placed[] =>
  sectionsOf(lines).flatMap((section) => {
    const at = section.findIndex(({ text, kind, doubts }) => {
      const isLost = kind === 'unread' || (kind === 'description' && doubts.length > 0)
      const isTitle =
        text.endsWith(':') ||
        (isLost && (text.startsWith('==') || (isName(text, 3) && !endsSentence(text))))
      return isTitle && !/\d/.test(text) && !readHeading(text)
    })
    const [below = []] = blocksOf(at < 0 ? [] : section.slice(at + 1))
    return below.filter((line) => LISTED.includes(line.kind) && !isLabelled(line))
  })

/**
 * Past an empty line, a list may go on, or something else begin with no heading that we know.
 * So a block there must show what it is, from its first line.
 */
const pastTheList = (lines: Placed[]): Placed[] =>
  sectionsOf(lines).flatMap((section) => {
    const isEntry = ({ kind }: Placed) => THINGS.includes(kind) || BY_HEADING.includes(kind)
    const [first, ...others] = blocksOf(section).filter((block) => block.some(isEntry))
    const isSpaced = first?.filter(isEntry).length === 1 && others.length > 1
    return (isSpaced ? [] : others).flatMap((block) => {
      const [head] = block
      const shows =
        head &&
        (isLabelled(head) || head.kind === 'money' || (isEntry(head) && SHOWS.test(head.text)))
      return shows ? [] : block.filter((line) => isEntry(line) && !isLabelled(line))
    })
  })

/** A second block of names with numbers may be the things that it runs into. */
const joinedToThings = (lines: Placed[]): Placed[] =>
  blocksOf(lines)
    .filter((block) => block.some(isSkill))
    .slice(1)
    .filter((block) => block.some(({ kind }) => THINGS.includes(kind)))
    .flatMap((block) => (readHeading(block[0]?.text ?? '') ? [] : block.filter(isSkill)))

/** `Внимание 5` between the scores and the skills may be either. */
const betweenScoresAndSkills = (lines: Placed[]): Placed[] =>
  lines.filter(({ kind, at, entries = [] }, index) => {
    const next = lines[index + 1]
    const isWord = entries.length === 1 && (entries[0]?.name.length ?? 0) > 3
    return kind === 'derived' && isWord && next?.kind === 'skill' && next.at === at + 1
  })

/** The entries of one list are set out alike, so one that is further out is past its end. */
const setFurtherOut = (lines: Placed[]): Placed[] =>
  blocksOf(lines).flatMap((block) =>
    BY_HEADING.flatMap((kind) => {
      const [first, ...others] = block.filter((line) => line.kind === kind)
      return others.filter(
        ({ indent, text }) => indent + 1 < (first?.indent ?? 0) && !readHeading(text),
      )
    }),
  )

/** A style's techniques stand right beneath it, so a skill there may be one of them. */
const beneathStyles = (lines: Placed[]): Placed[] =>
  lines.some(({ kind }) => kind === 'style')
    ? blocksOf(lines).flatMap((block) =>
        block.filter((line, index) => {
          const above = block[index - 1]
          return isSkill(line) && above?.kind === 'technique' && above.bullet === line.bullet
        }),
      )
    : []

/** A line that a list's bullet opens, but that went to the note. */
const notedInLists = (lines: Placed[]): Placed[] =>
  lines.filter(({ kind, at, bullet, text }, index) => {
    const above = lines[index - 1]
    const isJoined = above?.at === at - 1 && LISTED.includes(above.kind) && above.bullet === bullet
    return kind === 'note' && isJoined && (bullet !== '' || /^[^:]*\d/.test(text))
  })

/** The lines that are what they are only by where they stand, and could as well be something else. */
export const placedByGuess = (lines: Placed[]): Set<number> =>
  new Set(
    [
      pastOneLineLists,
      pastBullets,
      pastTechniques,
      headingBags,
      pastUnknownHeadings,
      pastTheList,
      joinedToAbilities,
      joinedToThings,
      betweenScoresAndSkills,
      setFurtherOut,
      beneathStyles,
      notedInLists,
    ].flatMap((find) => find(lines).map(({ at }) => at)),
  )

/** A sheet has skills and things. Where one list is missing, it may have run into the other. */
export function missingList(lines: Placed[]): WarningCode | undefined {
  const skills = lines.filter(({ kind }) => kind === 'skill' || kind === 'style')
  const things = lines.filter(({ kind }) => THINGS.includes(kind))
  if (things.length === 0 && skills.length > LEAST_LINES) return 'thingsMissing'
  return skills.length === 0 && things.length > LEAST_LINES ? 'skillsMissing' : undefined
}
