import { LEVEL_WORD, ORDINAL, SEPARATOR } from './figures'
import { splitOnce, trimmed, type Line } from './lines'
import { doubting, holding, meaning, together, type Meaning } from './meanings'
import { introducedIn, isChat, isGreeting } from './phrases'
import { isRanked, type Progress } from './progress'
import { isName } from './prose'
import { countLabels, scoresAt, scoresIn, type Scores } from './scores'
import { isProse, listsGear, readHeading } from './sections'

const LEVEL_MENTION = new RegExp(
  String.raw`(?<![\p{L}\d]|(?:миф\S{0,9}|mythic) )(?:(\d{1,3})${ORDINAL} ?${LEVEL_WORD}|${LEVEL_WORD}:? ?(\d{1,3})(?!\d))`,
  'iu',
)

/** So many lines above the scores are still their opening. */
const NEAR = 12

/** The lines that open a sheet: `Борг, дварф-воин 6 уровня`. */
export function takeTop<Key extends string>(sheet: Progress<Key>, line: Line): Meaning | undefined {
  const { section, after } = sheet.standing
  const isOpening =
    !sheet.hasLists && (section === undefined || section === 'scores' || section === 'name')
  if (!isOpening) return undefined
  if (!sheet.name && !sheet.rules.isExact) {
    const introduced = introducedIn(line.text.slice(0, 120))
    if (introduced) sheet.alsoNoted.add(line.at)
    if (introduced) return takeName(sheet, introduced, line)
    if (isGreeting(line.text) || (isChat(line.text) && isAboveName(sheet, line)))
      return meaning('note')
  }
  if (line.text.length > 120) return undefined
  if (!sheet.name && (sheet.isAtTop || section === 'name') && !/:| \/ .* \/ /.test(line.text)) {
    const named = takeName(sheet, line.text, line)
    // Under a line that was not understood, the name may have been missed.
    if (named)
      return after === 'unread' ? doubting(named, 'nameGuessed', { name: sheet.name }) : named
  }
  // Further down, `Огонь (7 ур.)` is a skill.
  const isBesideName = after === 'name' || after === 'note' || after === 'unread'
  if (
    !isBesideName ||
    !sheet.isAtTop ||
    (isRanked(line) && (sheet.standing.isInRun || line.text.includes('(')))
  )
    return undefined
  const isCalling =
    after === 'name' && !/[\d:]/.test(line.text) && isName(line.text) && !sheet.standing.isApart
  return (
    takeScoresAfterCalling(sheet, line) ??
    takeLevelIn(sheet, line) ??
    ((isCalling || isAboutHero(sheet, line)) && countLabels(line.text, sheet.rules.scoreNamed) === 0
      ? meaning('note')
      : undefined)
  )
}

function isAboveName<Key extends string>(sheet: Progress<Key>, line: Line): boolean {
  const next = sheet.below(line, NEAR).find(({ text }) => text)
  return /^\p{L}+(?: \p{L}+){0,2}(?:[,.]|$)|^(?:имя|name):/iu.test(next?.text ?? '')
}

/** Between the name and the scores, words with no figure but an age only tell who the hero is. */
function isAboutHero<Key extends string>(sheet: Progress<Key>, line: Line): boolean {
  const hasFigure = /\d|:$/.test(line.text.replace(/\d+ (?:лет|года?|years)/, ''))
  const below = sheet.name && !hasFigure ? sheet.below(line, NEAR) : []
  return below.some((_, index) => scoresAt(below, index, sheet.rules.scoreNamed))
}

/** `Уровень 10, миф. уровень 2, опыт в запасе 41` */
export function takeAdvancement<Key extends string>(
  sheet: Progress<Key>,
  line: Line,
): Meaning | undefined {
  const opensWithIt =
    /^(?:опыт|остаток опыта|миф|mythic|\d+ ур|ур|лвл|всего опыта|xp|exp|level|lvl)/i.test(line.text)
  const isAtHead = sheet.name !== '' && !sheet.hasLists && !isProse(sheet.standing.section)
  const scores = (opensWithIt || isAtHead) && sheet.rules.advancementIn?.(line.text)
  const taken = scores ? takeScores(sheet, { scores, hasRest: false }, line) : undefined
  if (taken && !opensWithIt) sheet.alsoNoted.add(line.at)
  return taken
}

/** A story may come first, and the name stand right above the scores. */
export function takeLateName<Key extends string>(
  sheet: Progress<Key>,
  line: Line,
  index: number,
): Meaning | undefined {
  const { section, isApart } = sheet.standing
  if (sheet.name || section !== 'story' || !isApart || readHeading(line.text)) return undefined
  return (
    scoresAt(sheet.lines, index + 1, sheet.rules.scoreNamed) && takeName(sheet, line.text, line)
  )
}

/** `Жрица Саренрэй. Уровень — 7. Мифический уровень — 1.` */
function takeScoresAfterCalling<Key extends string>(
  sheet: Progress<Key>,
  line: Line,
): Meaning | undefined {
  const [calling = ''] = line.text.split(/\d/, 1)
  const scores = Array.from(calling.matchAll(/[.,] /g), ({ index }) =>
    scoresIn(line.text.slice(index + 2), sheet.rules.scoreNamed),
  ).find(Boolean)
  const taken = scores && takeScores(sheet, scores, line)
  if (taken) sheet.alsoNoted.add(line.at)
  return taken
}

export function takeLevelIn<Key extends string>(
  sheet: Progress<Key>,
  { text, at }: Line,
): Meaning | undefined {
  const [, before, after] = LEVEL_MENTION.exec(text.slice(0, 200)) ?? []
  const taken = (before ?? after) ? sheet.rules.takeLevel?.(Number(before ?? after)) : undefined
  if (taken) sheet.alsoNoted.add(at)
  return taken
}

export function takeName<Key extends string>(
  sheet: Progress<Key>,
  text: string,
  line: Line,
): Meaning | undefined {
  const whole = trimmed(text, /[\s=~*#_—–-]/)
  const [head, rest] = sheet.rules.isExact
    ? [text]
    : splitOnce(whole, /,| [-–—|] | ?\(|(?<=\p{L}{4})\. /u)
  const name = sheet.rules.isExact ? head : trimmed(head.replace(LEVEL_MENTION, ''), SEPARATOR)
  const isLabelled = text !== line.text
  if (
    !name ||
    !(
      isLabelled ||
      sheet.rules.isExact ||
      (isName(name) && countLabels(name, sheet.rules.scoreNamed) === 0)
    )
  )
    return undefined
  if (rest) sheet.alsoNoted.add(line.at)
  sheet.name = name
  if (sheet.standing.section === 'name') sheet.standing.section = undefined
  const named = holding(meaning('name', [name]), { kind: 'name', name, figures: [] })
  return together([named, takeLevelIn(sheet, line) ?? meaning('name')])
}

export function takeScores<Key extends string>(
  sheet: Progress<Key>,
  scores: Scores<Key>,
  line: Line,
): Meaning | undefined {
  const { rules, standing } = sheet
  // A companion's scores are not the hero's.
  if (standing.section === 'notes' && !sheet.isAtTop) return undefined
  const taken = rules.takeScores(scores, standing, line)
  if (!taken) return undefined
  sheet.pass('scores')
  // `Бинты 3` among the things does not end their list.
  const isAmongGear =
    listsGear(standing.section) &&
    !standing.isApart &&
    standing.after !== 'scores' &&
    scores.scores.length === 1
  if (standing.section !== 'skills' && !isAmongGear) standing.section = undefined
  // `Горо — борец. Земля у него 4, …`
  const [opening] = splitOnce(line.text, /\. /)
  const isOpened = sheet.isAtTop && !sheet.name && scores.hasRest && !/\d/.test(opening)
  const named = isOpened ? takeName(sheet, opening, { ...line, text: opening }) : undefined
  if (scores.scores.length > 1 || sheet.name) sheet.isAtTop = false
  const read = (named && together([taken, named])) ?? taken
  return scores.hasRest ? doubting(read, 'linePartlyRead') : read
}
