import type { PostBody, PostedRoll } from '@api/story/inbox'
import { rollDice } from '@rules/dice/roll'
import { stretchesOf } from '../private-blocks'
import { findRolls, type RollLine } from '../roll-lines'
import {
  BEFORE_TO_GM,
  BOT_COMMAND,
  COMMENT,
  ELLIPSIS,
  FOLDED,
  IN_REPLY,
  isButtons,
  LONE_DATE,
  RECIPIENTS,
  ROLL_IN_WORDS,
  ROLLS_HEADING,
  SPOILER_TO_GM,
  TO_GM,
  withoutEditMark,
} from './furniture'
import { facesForTotal } from './totals'

const LISTED = /^\d{1,3}\*?\) /
/** Numbers that may be faces, though they were not read as a pool. */
const MAYBE_FACES = /^\p{L}[\p{L} ]{0,50}: ?[1-9]\d?(?:[, ] ?[1-9]\d?){1,40}(?=\.?$| ?[(—-])/u

const paragraphs = (lines: string[]) =>
  lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()

/** Takes out the words in private tags. A tag with no pair takes all that it may cover. */
function withoutPrivateTags(text: string, aside: string[]): string {
  const stretches = stretchesOf(text)
  for (const each of stretches)
    if (each.kind !== 'open') aside.push(each.kind === 'private' ? each.text : each.source)
  return stretches.flatMap(({ kind, source }) => (kind === 'open' ? source : [])).join('')
}

/** Moves a spoiler for the GM to the post's end, where a message to the GM stands. */
function withSpoilersLast(text: string): string {
  const told = [...text.matchAll(SPOILER_TO_GM)].map(([, words = '']) => `To GM: ${words}`)
  return [text.replace(SPOILER_TO_GM, ''), ...told].join('\n')
}

function postedRoll(found: RollLine, line: string): PostedRoll {
  const { notation, expression, faces, bonus, total, comment } = found
  const left = [...faces]
  const dice = expression
    ? rollDice(expression, () => left.shift() ?? 1).dice.flatMap(({ kept, ...die }) =>
        kept ? die : [],
      )
    : found.dice.map((own) => ({ sides: null, faces: own }))
  return { line, notation, faces, dice, bonus, total, comment }
}

/** Each line with the rolls that begin on it, and whether it holds anything else. */
function linesWithRolls(text: string) {
  const rolls = findRolls(text)
  let [from, next, covered] = [0, 0, 0]
  return text.split('\n').map((line) => {
    const [to, first] = [from + line.length, next]
    let rest = ''
    for (let roll = rolls[next]; roll && roll.from <= to; roll = rolls[++next]) {
      rest += text.slice(Math.max(from, covered), roll.from)
      covered = roll.to
    }
    rest += text.slice(Math.max(from, covered), to)
    const label = rest.trim()
    const isLabel = !label.includes(' ') && rolls[first]?.comment === label
    const isRollsAlone = covered > from && (isLabel || !/\p{L}/u.test(rest))
    const found = rolls.slice(first, next).map((roll) => {
      const words = text.slice(roll.from, roll.to).replace(/\s+/g, ' ').trim()
      return { roll, words }
    })
    from = to + 1
    return { line, found, isRollsAlone }
  })
}

/**
 * Sorts a post's lines. The message to the GM runs to the post's end, since nothing in a copy says
 * where it stops; only the site's own list of rolls is open after it.
 */
export function readBody(lines: string[]): PostBody {
  const [text, comment, toGm, aside]: [string[], string[], string[], string[]] = [[], [], [], []]
  const [rolls, unread, inWords]: [PostedRoll[], string[], string[]] = [[], [], []]
  let [section, isInList, isFolded, asked] = [text, false, false, '']
  // Where the paragraph that is being read began.
  let start = 0

  const open = withoutPrivateTags(
    withSpoilersLast(lines.map(withoutEditMark).join('\n')).replace(BEFORE_TO_GM, '\n'),
    aside,
  )
  for (const { line: whole, found, isRollsAlone } of linesWithRolls(open)) {
    const heading = [ROLLS_HEADING, TO_GM, COMMENT].find((each) => each.test(whole))
    const line = (heading ? whole.replace(heading, '') : whole).trim()
    if (heading) {
      isInList = heading === ROLLS_HEADING
      if (!isInList && section !== toGm) section = heading === TO_GM ? toGm : comment
      start = section.length
    }
    isFolded ||= FOLDED.test(line)
    if ((heading && !line) || isButtons(line) || IN_REPLY.test(line) || FOLDED.test(line)) continue
    if (isInList && ELLIPSIS.test(line)) continue

    const isListed = isInList && (LISTED.test(line) || isRollsAlone)
    if (line && !isListed) isInList = false
    for (const { roll, words } of found) {
      const isSecret = section === toGm && !isListed
      const purpose = { comment: roll.comment || asked }
      const faces = facesForTotal({ ...roll, ...purpose })
      if (roll.flaw && !faces) unread.push(words)
      else
        rolls.push({
          ...postedRoll({ ...roll, faces: faces ?? roll.faces }, words),
          ...purpose,
          ...(isSecret && { isSecret }),
          ...(faces && { isTotalOnly: true }),
        })
    }
    if (isListed && found.length === 0 && !isRollsAlone) unread.push(line)
    const command = found.length === 0 ? BOT_COMMAND.exec(line) : null
    if (line) asked = command?.[1] ?? ''
    if (isListed || isRollsAlone || command) continue

    section.push(line)
    const told = ROLL_IN_WORDS.exec(line) ?? MAYBE_FACES.exec(line)
    if (told) inWords.push(told[0])
    const recipients = section === toGm ? -1 : line.search(RECIPIENTS)
    // The line of recipients may stand apart from its block.
    if (recipients === 0 && start === section.length - 1) {
      const end = section.findLastIndex((each, index) => each && index < start)
      start = section.findLastIndex((each, index) => !each && index < end) + 1
    }
    if (recipients >= 0) aside.push(paragraphs(section.splice(start)))
    if (!line) start = section.length
  }
  return {
    text: paragraphs(text),
    comment: paragraphs(comment),
    toGm: paragraphs(toGm),
    aside: paragraphs(aside),
    rolls,
    // Beside a roll, such words only retell it.
    unread: rolls.length + unread.length > 0 ? unread : inWords,
    isFolded,
    mayBeTwo: lines.some((line) => LONE_DATE.test(line)),
  }
}

export const hasSomething = ({ text, comment, toGm, aside, rolls, unread }: PostBody): boolean =>
  Boolean(text || comment || toGm || aside) || rolls.length + unread.length > 0
