/** The words around a roll. */
export interface Caption {
  /** What it was for: `# атака`, `Reason: bow`, or the label in `Bow: 1d20…`. */
  comment: string
  /** Whom a bot names as its roller, or empty. */
  roller: string
}

/** More words than this beside a roll are the post's own. */
const LONGEST_LABEL = 60
const LIST_MARK = /^[\s,;.🎲•>-]*(?:\d{1,3}\*?\)\s*)?/u
const ROLLED =
  /(?<!\p{L})(?:request|roll(?:s|ed|ing)?|бросает|бросила?|кидает|кинула?|выбросила?|выбрасывает)(?!\p{L})/iu
const STOCK_WORDS = /^(?:результат(?: броска)?|бросок|выпало|result|an?|\/r(?:oll)?)$/iu
const MARKED_COMMENT = /^[\s,.]*(?:#|reason:|причина:|-\s*(?=["«“]))/iu
const EDGE = /[\s:,.;'"«»“”([{=🎲-]/u

function trimmed(text: string): string {
  const letters = Array.from(text)
  const isWord = (letter: string) => !EDGE.test(letter)
  return letters
    .slice(Math.max(0, letters.findIndex(isWord)), letters.findLastIndex(isWord) + 1)
    .join('')
}

function readLead(before: string): Caption & { isLabel: boolean } {
  const lead = before.replace(LIST_MARK, '').trim()
  if (lead.length > LONGEST_LABEL) return { comment: '', roller: '', isLabel: false }
  const verb = ROLLED.exec(lead)
  const mention = /^@([^\s:,]+)/.exec(lead)
  const roller = verb ? trimmed(lead.slice(0, verb.index)).replace(/^@/, '') : (mention?.[1] ?? '')
  const label = trimmed(lead.slice(verb ? verb.index + verb[0].length : (mention?.[0].length ?? 0)))
  const comment = STOCK_WORDS.test(label) ? '' : label
  return { comment, roller, isLabel: !comment || verb !== null || /[:,]$/.test(lead) }
}

/** Also says whether the text on each side belongs to the roll, and not to the post around it. */
export function captionOf(before: string, after: string) {
  const { comment, roller, isLabel } = readLead(before)
  const mark = MARKED_COMMENT.exec(after.slice(0, 20))?.[0]
  const trailing = trimmed(after.slice(mark?.length ?? 0))
  const takesAfter =
    mark !== undefined || !trailing || (isLabel && !comment && trailing.length <= LONGEST_LABEL)
  return { comment: (takesAfter && trailing) || comment, roller, takesBefore: isLabel, takesAfter }
}
