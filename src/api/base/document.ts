import { z } from 'zod'
import { id, LIMITS } from './fields'

/** The tree that notes are kept in and posts are written from. It has the shape of ProseMirror's. */
const NOTE_NODES = [
  'doc',
  'paragraph',
  'heading',
  'bulletList',
  'orderedList',
  'listItem',
  'blockquote',
  'codeBlock',
  'horizontalRule',
  'hardBreak',
  'text',
  'picture',
  'reference',
  'secret',
  'spoiler',
  'private',
  'table',
  'tableRow',
  'tableHeader',
  'tableCell',
] as const
const NOTE_MARKS = ['bold', 'italic', 'underline', 'strike', 'code', 'link'] as const

/** A picture on the web; a block of facts that words itself, and one that the GM has reworded. */
const POST_NODES = [...NOTE_NODES, 'image', 'fact', 'retold'] as const
/** A reference in the GM's own words. */
const POST_MARKS = [...NOTE_MARKS, 'mention'] as const

export const MAX_NESTING = 24
export const MAX_SPAN = 100

/** One with no id is a name that was typed, and is no hero's. */
const reader = z.object({ id: id.optional(), name: z.string().max(LIMITS.line) })
export type Reader = z.output<typeof reader>

const attrs = z
  .object({
    /** Of a heading. */
    level: z.int().min(1).max(6),
    /** The first number of a numbered list. */
    start: z.int().min(0).max(LIMITS.amount).optional().catch(undefined),
    /** Of a table's cell: how many columns and rows it covers. */
    colspan: z.int().min(1).max(MAX_SPAN).catch(1).optional(),
    rowspan: z.int().min(1).max(MAX_SPAN).catch(1).optional(),
    /** Of a picture. */
    hash: z.string().regex(/^[0-9a-f]{64}$/),
    /** Of an image. */
    src: z.string().max(LIMITS.line),
    /** What a reference leads to or a block of facts tells, and what that is called. */
    id: z.string().min(1).max(LIMITS.line),
    label: z.string().max(LIMITS.line),
    /** Whom a private block is for. With none, its label names one hero. */
    readers: z.array(reader).max(100),
    /** Of a spoiler: the forum hides it as not safe for work. */
    nsfw: z.boolean(),
    /** Of a block of facts: it leaves out the details. */
    brief: z.boolean(),
    /** Of a reworded block: the stamp that its facts had when the GM last looked. */
    stamp: z.string().max(LIMITS.name),
  })
  .partial()

const markAttrs = z.object({ href: z.string().max(LIMITS.line).nullish(), id: id.optional() })

export interface Mark {
  type: (typeof POST_MARKS)[number]
  attrs?: z.output<typeof markAttrs>
}

export interface DocNode {
  type: (typeof POST_NODES)[number]
  attrs?: z.output<typeof attrs>
  text?: string
  marks?: Mark[]
  content?: DocNode[]
}

const liesWithin = ({ content = [] }: DocNode, depth: number): boolean =>
  content.every((child) => depth > 0 && liesWithin(child, depth - 1))

function treeOf(nodes: readonly DocNode['type'][], marks: readonly Mark['type'][]) {
  const mark = z.object({ type: z.enum(marks), attrs: markAttrs.optional() })
  const node: z.ZodType<DocNode, DocNode> = z.object({
    type: z.enum(nodes),
    attrs: attrs.optional(),
    text: z.string().max(LIMITS.prose).optional(),
    marks: z.array(mark).max(marks.length).optional(),
    get content() {
      return z.array(node).optional()
    },
  })
  return node.refine((root) => liesWithin(root, MAX_NESTING), `Nest at most ${MAX_NESTING} levels`)
}

export const document = treeOf(NOTE_NODES, NOTE_MARKS)
export const postDocument = treeOf(POST_NODES, POST_MARKS)

export const readersOf = ({ attrs: own }: DocNode): Reader[] =>
  own?.readers ?? (own?.label ? [{ name: own.label }] : [])

export const isWebLink = (href: string | null | undefined): href is `${string}://${string}` =>
  /^https?:\/\/[^\s[\]<>"]+$/i.test(href ?? '')
export const webLink = z.union([z.literal(''), z.url({ protocol: /^https?$/ }).max(2000)])
