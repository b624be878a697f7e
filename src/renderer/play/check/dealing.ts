import { findRolls } from '@formats/forum/roll-lines'

/** A bot's roll that takes several lines is one. */
function linesOf(text: string): string[] {
  let [joined, at] = ['', 0]
  for (const { from, to } of findRolls(text)) {
    joined += text.slice(at, from) + text.slice(from, to).replace(/\r?\n/g, ' ')
    at = to
  }
  return (joined + text.slice(at)).split('\n')
}

/**
 * Deals pasted lines out to the rows of a check. A line that begins with a hero's name, or its first
 * word, is theirs; the others go in order to the free rows, from the one that was pasted into.
 */
export function dealLines(text: string, names: string[], from: number): Map<number, string> {
  const dealt = new Map<number, string>()
  const unnamed: string[] = []
  for (const line of linesOf(text).filter((each) => /\d/.test(each))) {
    const [, head = '', rest = ''] = /^\s*(\p{L}[^:\d]*)[:\s](.*)/u.exec(line) ?? []
    const roller = findRolls(line)[0]?.roller ?? ''
    const named = (roller || head.replace(/[\s—–-]+$/, '')).toLowerCase()
    const rows = names.flatMap((name, row) =>
      named && `${name.toLowerCase()} `.startsWith(`${named} `) ? row : [],
    )
    if (rows.length === 1 && rows[0] !== undefined)
      dealt.set(rows[0], (roller ? line : rest).trim())
    else unnamed.push(line.trim())
  }
  const free = names.map((_, row) => row).filter((row) => row >= from && !dealt.has(row))
  for (const [index, line] of unnamed.entries()) {
    // What is left over stays in sight, in the last row, where it does not read as a roll.
    const row = free[index] ?? free.at(-1) ?? from
    dealt.set(row, [dealt.get(row), line].filter(Boolean).join(' / '))
  }
  return dealt
}
