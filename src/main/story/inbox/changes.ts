import type { PlayerPost } from '@api/story/inbox'

type Change = PlayerPost['changes'][number]

/** The words that are shown on each side of a change. */
const CONTEXT = 4

const wordsOf = (lines: string[]) => lines.join('\n').match(/\S+\s*/g) ?? []

function between(was: string[], now: string[]): Change[] {
  const isSame = (one?: string, other?: string) => one !== undefined && one.trim() === other?.trim()
  let [start, end] = [0, 0]
  while (isSame(was[start], now[start])) start++
  const most = Math.min(was.length, now.length) - start
  while (end < most && isSame(was.at(-1 - end), now.at(-1 - end))) end++
  const after = now.slice(now.length - end)
  const parts: [Change['kind'], string[]][] = [
    ['kept', [start > CONTEXT ? '…' : '', ...now.slice(Math.max(0, start - CONTEXT), start)]],
    ['removed', was.slice(start, was.length - end)],
    ['added', now.slice(start, now.length - end)],
    ['kept', [...after.slice(0, CONTEXT), end > CONTEXT ? '…' : '']],
  ]
  return parts
    .map(([kind, words]) => ({ kind, text: words.join('').trim() }))
    .filter(({ text }) => text)
}

/** Each run of lines that an edit touched, narrowed to the words that differ. */
export function changesBetween(was: string[], now: string[]): Change[] {
  const [old, fresh] = [new Set(was), new Set(now)]
  const changes: Change[] = []
  for (let [from, to] = [0, 0]; from < was.length || to < now.length; from++, to++) {
    const [removedFrom, addedFrom] = [from, to]
    while (from < was.length && !fresh.has(was[from] ?? '')) from++
    while (to < now.length && !old.has(now[to] ?? '')) to++
    changes.push(
      ...between(wordsOf(was.slice(removedFrom, from)), wordsOf(now.slice(addedFrom, to))),
    )
  }
  return changes
}
