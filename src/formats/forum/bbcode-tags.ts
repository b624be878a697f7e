import type { DocNode, Mark } from '@api/base/document'

export const MARK_TAGS: Partial<Record<string, Mark['type']>> = {
  b: 'bold',
  i: 'italic',
  u: 'underline',
  s: 'strike',
  strike: 'strike',
}
export const BLOCK_TAGS: Partial<Record<string, DocNode['type']>> = {
  quote: 'blockquote',
  spoiler: 'spoiler',
  nsfw: 'spoiler',
  private: 'private',
  ul: 'bulletList',
  list: 'bulletList',
  ol: 'orderedList',
}
/** What stands inside these is taken as it is. */
const VERBATIM_TAGS = ['noparse', 'code', 'link', 'url', 'img']
const LONE_TAGS = ['li', '\\*', 'tab']
const TAKE_A_VALUE = ['quote', 'spoiler', 'private', 'url', 'link']

const NAMES = [...Object.keys({ ...MARK_TAGS, ...BLOCK_TAGS }), ...VERBATIM_TAGS, ...LONE_TAGS]
const TAG = new RegExp(String.raw`\[(/?)(${NAMES.join('|')})(?:\s*=([^[\]\n]*))?\]`, 'gi')
/** Leaves room for lists and lines within the nesting that a document may have. */
const DEEPEST = 8

export interface Tag {
  name: string
  closes: boolean
  value: string
}

export interface Token {
  /** For a tag, the text that spells it. A paragraph with no content stands between two lines. */
  node: DocNode
  tag?: Tag | undefined
  /** The index of the tag that closes this one, or opens it. */
  partner?: number
}

export function* tagsIn(text: string): Generator<Tag & { from: number; to: number }> {
  for (const { 0: whole, 1: slash, 2: spelt = '', 3: value, index } of text.matchAll(TAG)) {
    const name = spelt.toLowerCase()
    if (value !== undefined && (slash || !TAKE_A_VALUE.includes(name))) continue
    const bare = (value ?? '').trim().replace(/^["'«“„](.*)["'»”“]$/, '$1')
    yield { name, closes: Boolean(slash), value: bare, from: index, to: index + whole.length }
  }
}

function* tokensOfLine(node: DocNode): Generator<Token, void, void> {
  const { text } = node
  if (text === undefined) return yield { node }
  let done = 0
  for (const { from, to, ...tag } of tagsIn(text)) {
    if (from > done) yield { node: { ...node, text: text.slice(done, from) } }
    yield { node: { ...node, text: text.slice(from, to) }, tag }
    done = to
  }
  if (done < text.length) yield { node: { ...node, text: text.slice(done) } }
}

/** Finds each tag's partner. One that has none stays text, so that it can be pointed out. */
function pair(tokens: Token[]): void {
  const [blocks, marks] = [[] as number[], [] as number[]]
  const join = (opening: number, closing: number) => {
    Object.assign(tokens[opening] ?? {}, { partner: closing })
    Object.assign(tokens[closing] ?? {}, { partner: opening })
  }
  /** Where each name's search has once failed, so that many unclosed tags cost one search. */
  const unclosed = new Map<string, number>()
  function verbatim(name: string, from: number): number {
    if (from >= (unclosed.get(name) ?? Infinity)) return from
    for (let at = from + 1; at < tokens.length; at++) {
      const { tag } = tokens[at] ?? {}
      if (tag?.name === name && tag.closes) {
        join(from, at)
        return at
      }
      if (name !== 'noparse' && tag?.name === 'noparse' && !tag.closes) at = verbatim('noparse', at)
    }
    unclosed.set(name, from)
    return from
  }

  for (let at = 0; at < tokens.length; at++) {
    const { name = '', closes } = tokens[at]?.tag ?? {}
    const open = MARK_TAGS[name] ? marks : BLOCK_TAGS[name] ? blocks : undefined
    if (VERBATIM_TAGS.includes(name) && !closes) at = verbatim(name, at)
    else if (open && !closes) open.push(at)
    else if (open) {
      const depth = open.findLastIndex((index) => tokens[index]?.tag?.name === name)
      // Marks may overlap; a block that is closed across another leaves that one unpaired.
      const [opening] = depth < 0 ? [] : open.splice(depth, open === marks ? 1 : Infinity)
      if (opening !== undefined && (open === marks || depth < DEEPEST)) join(opening, at)
    }
  }
}

/** The paragraphs among some blocks as one run of words and tags. Other blocks stay whole. */
export function tokensOf(blocks: DocNode[]): Token[] {
  const tokens = blocks.flatMap((node): Token[] =>
    node.type === 'paragraph'
      ? [
          ...(node.content ?? []).flatMap((each) => [...tokensOfLine(each)]),
          { node: { type: 'paragraph' } },
        ]
      : [{ node }],
  )
  pair(tokens)
  return tokens
}

/** What looks like a tag of some forum, and so was probably not meant as text. */
export const STRAY_TAG =
  /\[\/[a-z]+\]|\[(?:[bius*]|strike|quote|spoiler|nsfw|[uo]l|li|list|code|img|url|link|hr|tab|center)\]|\[[a-z]+=[^\]\n]*\]/i
