import { isWebLink, type DocNode, type Mark, type Reader } from '@api/base/document'
import { fold } from '@wording/base/fold'
import { block, bold, isInline, joined, paragraph } from '../document/tree'
import { addressOf, RULE, TAB } from '../document/writers'
import { BLOCK_TAGS, MARK_TAGS, tokensOf, type Tag, type Token } from './bbcode-tags'

const MARK_ORDER: Mark['type'][] = [
  'link',
  'bold',
  'italic',
  'underline',
  'strike',
  'code',
  'mention',
]

/** The heroes whom a private tag names. A name that is no hero's is kept, for the GM to mend. */
function readersCalled(address: string, heroes: Reader[]): Reader[] {
  const called = (typed: string) =>
    heroes.find(({ name }) => name === typed) ??
    heroes.find(({ name }) => fold(addressOf(name)) === fold(addressOf(typed)))
  const whole = called(address)
  const names = address.split(',').flatMap((name) => name.trim() || [])
  return whole ? [whole] : names.map((name) => called(name) ?? { name })
}

function trimmed(line: DocNode[]): DocNode[] {
  const cut = (node: DocNode, edge: RegExp) =>
    node.text === undefined ? node : { ...node, text: node.text.replace(edge, '') }
  return joined(
    line
      .map((node, index) => (index === 0 ? cut(node, /^ +/) : node))
      .map((node, index) => (index === line.length - 1 ? cut(node, /(?<! ) +$/) : node)),
  )
}

/** An empty line parts paragraphs, as on the forum. */
function paragraphsIn(words: DocNode[]): DocNode[] {
  const lines: DocNode[][] = [[]]
  for (const node of joined(words)) {
    if (node.type === 'hardBreak') lines.push([])
    else lines.at(-1)?.push(node)
  }
  const all: DocNode[][] = [[]]
  for (const line of lines.map(trimmed)) {
    const last = all.at(-1) ?? []
    if (line.length === 0) all.push([])
    else last.push(...(last.length > 0 ? [{ type: 'hardBreak' as const }] : []), ...line)
  }
  return all.flatMap((content): DocNode | [] => {
    if (content.length === 1 && content[0]?.text === RULE) return { type: 'horizontalRule' }
    return content.length > 0 ? { type: 'paragraph', content } : []
  })
}

const filled = (blocks: DocNode[]) => (blocks.length > 0 ? blocks : [paragraph()])

/** Turns the BBCode in some paragraphs into formatting. What it cannot convert stays as typed. */
export function withBbcode(source: DocNode[], heroes: Reader[]): DocNode[] {
  const tokens = tokensOf(source)
  const marks: Mark['type'][] = []

  function marked(node: DocNode, more: Mark[] = []): DocNode {
    if (node.type !== 'text') return node
    const all = [...more, ...(node.marks ?? []), ...marks.map((type): Mark => ({ type }))]
    const own = MARK_ORDER.flatMap((type) => all.find((mark) => mark.type === type) ?? [])
    return own.length > 0 ? { ...node, marks: own } : node
  }

  /** What a tag makes of the words that it takes as they are; nothing if they do not fit it. */
  function verbatim({ name, value }: Tag, inner: Token[]): DocNode[] | undefined {
    const isEscape = ({ tag, partner }: Token) => tag?.name === 'noparse' && partner !== undefined
    const nodes = inner.flatMap((token) => (isEscape(token) ? [] : token.node))
    if (name === 'noparse') return nodes.map((node) => marked(node))
    // Only plain words: a block would lose its secrecy, and a private tag its warning.
    if (nodes.some(({ type }) => !['text', 'hardBreak', 'paragraph'].includes(type))) return
    const text = nodes.map((node) => node.text ?? '\n').join('')
    if (name === 'code') return [block('codeBlock', [text ? { type: 'text', text } : null])]
    const address = value || text.trim()
    if (!isWebLink(address) || !text.trim() || text.trim().includes('\n')) return
    if (name === 'img') return [{ type: 'image', attrs: { src: address } }]
    return [
      marked({ type: 'text', text: text.trim() }, [{ type: 'link', attrs: { href: address } }]),
    ]
  }

  function framed(type: DocNode['type'], { name, value }: Tag, from: number, to: number) {
    const isList = type.endsWith('List')
    const items = itemsIn(from, to, isList)
    const blocks = items.flat()
    if (isList) {
      const some = blocks.length > 0 ? items.filter((item) => item.length > 0) : [[]]
      return block(
        type,
        some.map((item) => block('listItem', filled(item))),
      )
    }
    if (type === 'private')
      return block(type, filled(blocks), { readers: readersCalled(value, heroes) })
    // The forum's quotations and spoilers have no titles.
    const titled = value ? [paragraph(bold(value)), ...blocks] : filled(blocks)
    return block(type, titled, name === 'nsfw' ? { nsfw: true } : undefined)
  }

  /** The blocks between two tokens: one run of them, or in a list one for each item. */
  function itemsIn(from: number, to: number, isList: boolean): DocNode[][] {
    const items: DocNode[][] = [[]]
    let words: DocNode[] = []
    function add(node: DocNode): void {
      if (isInline(node)) return void words.push(node)
      items.at(-1)?.push(...paragraphsIn(words), ...(node.type === 'paragraph' ? [] : [node]))
      words = []
    }

    for (let at = from; at < to; at++) {
      const { node, tag, partner } = tokens[at] as Token
      const [mark, type] = [MARK_TAGS[tag?.name ?? ''], BLOCK_TAGS[tag?.name ?? '']]
      if (tag?.name === 'tab' && !tag.closes) add(marked({ ...node, text: TAB }))
      else if (isList && (tag?.name === 'li' || tag?.name === '*')) {
        add(paragraph())
        items.push([])
      } else if (!tag || partner === undefined) add(marked(node))
      else if (mark && tag.closes) marks.splice(marks.indexOf(mark), 1)
      else if (mark) marks.push(mark)
      else {
        const made = type
          ? [framed(type, tag, at + 1, partner)]
          : verbatim(tag, tokens.slice(at + 1, partner))
        for (const each of made ?? tokens.slice(at, partner + 1).map((token) => marked(token.node)))
          add(each)
        at = partner
      }
    }
    add(paragraph())
    return items
  }
  return itemsIn(0, tokens.length, false).flat()
}

export const parseBbcode = (text: string, heroes: Reader[]): DocNode =>
  block('doc', withBbcode([paragraph(text.replace(/\r\n?/g, '\n'))], heroes))
