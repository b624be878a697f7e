import { readersOf, type DocNode } from '@api/base/document'
import type { Messages, Venue } from '@api/story/desk'
import { isInline } from '../document/tree'
import { makeBbcode, makeMarkdown, makeText } from '../document/writers'

type Writer = (node: DocNode) => string

const makeDiscord: Writer = (node) =>
  makeMarkdown(node, {
    spoiler: (inner) => `||${inner.filter(Boolean).join('\n\n')}||`,
    image: (_, { attrs }) => attrs?.src ?? '',
  })

export const VENUE_RULES: Record<Venue, { write: Writer; limit: number }> = {
  bbcode: { write: makeBbcode, limit: Infinity },
  markdown: { write: makeMarkdown, limit: Infinity },
  text: { write: makeText, limit: Infinity },
  discord: { write: makeDiscord, limit: 2000 },
  telegram: { write: makeText, limit: 4096 },
}

/** A block's letters, with one for anything that cannot be cut and for the end of each line. */
function lettersOf(node: DocNode): string {
  if (!node.content) return node.text ?? '\n'
  return node.content.map(lettersOf).join('') + (node.content.every(isInline) ? '\n' : '')
}

/** What a block holds between two of its letters, in the same formatting. */
function sliceOf(node: DocNode, from: number, to: number): DocNode {
  if (node.text !== undefined) return { ...node, text: node.text.slice(Math.max(0, from), to) }
  if (!node.content) return node
  let [at, passed] = [0, 0]
  const content = node.content.flatMap((child) => {
    const start = at
    at += lettersOf(child).length
    if (at <= from) passed++
    return at > from && start < to ? sliceOf(child, from - start, to - start) : []
  })
  const start = (node.attrs?.start ?? 1) + passed
  return { ...node, content, ...(node.type === 'orderedList' && { attrs: { start } }) }
}

/** From the best place to cut to the worst: a line's end, a sentence's, a word's, a letter's. */
const CUTS = [/^[^]*\n/, /^[^]*[.!?…] /, /^[^]* /, /^[^]*[^\uD800-\uDBFF]/]

/** A block that is too long for one message, as several that fit. */
function* piecesOf(
  node: DocNode,
  fits: (piece: DocNode) => boolean,
): Generator<DocNode, void, void> {
  if (fits(node)) return yield node
  const letters = lettersOf(node)
  for (let from = 0; from < letters.length;) {
    let [low, high] = [from + 1, letters.length]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if (fits(sliceOf(node, from, middle))) low = middle
      else high = middle - 1
    }
    const most = letters.slice(from, low)
    const [taken = most] = low < letters.length ? CUTS.flatMap((cut) => cut.exec(most) ?? []) : []
    yield sliceOf(node, from, (from += taken.length))
  }
}

function partsOf(blocks: DocNode[], venue: Venue): string[] {
  const { write, limit } = VENUE_RULES[venue]
  const pieces = blocks.flatMap((node) => [
    ...piecesOf(node, (each) => write(each).length <= limit),
  ])
  const parts: string[] = []
  for (const text of pieces.map((piece) => write(piece)).filter((each) => each.trim())) {
    const longer = `${parts.at(-1)}\n\n${text}`
    if (parts.length > 0 && longer.length <= limit) parts[parts.length - 1] = longer
    else parts.push(text)
  }
  return parts
}

/** A post whose private blocks stand at its top level. Only the forum takes those in the text. */
export function messagesOf({ content = [] }: DocNode, venue: Venue): Messages {
  const isApart = ({ type }: DocNode) => type === 'private' && venue !== 'bbcode'
  return {
    parts: partsOf(
      content.filter((node) => !isApart(node)),
      venue,
    ),
    privately: content.filter(isApart).flatMap((node) => {
      const to = readersOf(node)
        .map(({ name }) => name)
        .join(', ')
      return partsOf(node.content ?? [], venue).map((text) => ({ to, text }))
    }),
  }
}
