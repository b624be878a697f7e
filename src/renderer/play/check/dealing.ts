/**
 * Deals pasted lines out to the rows of a check. A line that begins with a hero's name, or its first
 * word, is theirs; the others go in order to the free rows, from the one that was pasted into.
 */
export function dealLines(text: string, names: string[], from: number): Map<number, string> {
  const dealt = new Map<number, string>()
  const unnamed: string[] = []
  for (const line of text.split('\n').filter((each) => /\d/.test(each))) {
    const [, head = '', rest = ''] = /^\s*(\p{L}[^:\d]*)[:\s](.*)/u.exec(line) ?? []
    const named = head.replace(/[\s—–-]+$/, '').toLowerCase()
    const rows = names.flatMap((name, row) =>
      named && `${name.toLowerCase()} `.startsWith(`${named} `) ? row : [],
    )
    if (rows.length === 1 && rows[0] !== undefined) dealt.set(rows[0], rest.trim())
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
