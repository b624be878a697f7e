/** A stretch of typed text, exactly as it stands there. */
export type Stretch = { source: string } & (
  | { kind: 'open' }
  | { kind: 'private'; to: string; text: string }
  /** Its tags do not pair up, so nobody can say where the private words end. */
  | { kind: 'broken' }
)

/** Takes in misspellings too, since one that passed for ordinary text would be posted. */
const TAG = /\[\s*([/\\]?)\s*(?:privat|приват)\p{L}*([^\][\n]*)(\]?)/giu
const ADDRESS = /^\s*=\s*["'«“„]?(.*?)["'»”“]?\s*$/

export const privateTagAt = (text: string): number => text.search(TAG)
export const hasPrivateTag = (text: string): boolean => privateTagAt(text) >= 0

/** Cuts a text at its `[private=…]` blocks. The stretches add up to the whole of it. */
export function stretchesOf(text: string): Stretch[] {
  const tags = [...text.matchAll(TAG)].map(
    ({ 0: whole, 1: slash, 2: rest = '', 3: end, index }) => ({
      from: index,
      to: index + whole.length,
      closes: Boolean(slash),
      isWhole: Boolean(end),
      address: ADDRESS.exec(rest)?.[1] ?? '',
    }),
  )
  let depth = 0
  if (tags.some(({ closes }) => (depth += closes ? -1 : 1) < 0))
    return [{ kind: 'broken', source: text }]

  const stretches: Stretch[] = []
  let done = 0
  for (const [index, opening] of tags.entries()) {
    if (opening.closes) continue
    const closing = tags[index + 1]
    stretches.push({ kind: 'open', source: text.slice(done, opening.from) })
    if (!closing?.closes || !opening.isWhole || !closing.isWhole)
      return [...stretches, { kind: 'broken', source: text.slice(opening.from) }]
    stretches.push({
      kind: 'private',
      source: text.slice(opening.from, closing.to),
      to: opening.address,
      text: text.slice(opening.to, closing.from),
    })
    done = closing.to
  }
  return [...stretches, { kind: 'open', source: text.slice(done) }]
}
