import { z } from 'zod'
import { id, LIMITS } from './fields'

/** The tree that notes are kept in and posts are written from. It has the shape of ProseMirror's. */
const NODE_TYPES = [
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
] as const
const MARK_TYPES = ['bold', 'italic', 'underline', 'strike', 'code', 'link'] as const

export const MAX_NESTING = 24

const attrs = z
  .object({
    /** Of a heading. */
    level: z.int().min(1).max(6),
    /** The first number of a numbered list. */
    start: z.int().min(0).max(LIMITS.amount).optional().catch(undefined),
    /** Of a picture. */
    hash: z.string().regex(/^[0-9a-f]{64}$/),
    /** What a reference leads to, and what it is called; whom a private block is for. */
    id,
    label: z.string().max(LIMITS.line),
  })
  .partial()

const mark = z.object({
  type: z.enum(MARK_TYPES),
  attrs: z.object({ href: z.string().max(LIMITS.line).nullish() }).optional(),
})
export type Mark = z.output<typeof mark>

export interface DocNode {
  type: (typeof NODE_TYPES)[number]
  attrs?: z.output<typeof attrs>
  text?: string
  marks?: Mark[]
  content?: DocNode[]
}

const node: z.ZodType<DocNode, DocNode> = z.object({
  type: z.enum(NODE_TYPES),
  attrs: attrs.optional(),
  text: z.string().max(LIMITS.prose).optional(),
  marks: z.array(mark).max(MARK_TYPES.length).optional(),
  get content() {
    return z.array(node).optional()
  },
})

const liesWithin = ({ content = [] }: DocNode, depth: number): boolean =>
  content.every((child) => depth > 0 && liesWithin(child, depth - 1))

export const document = node.refine(
  (root) => liesWithin(root, MAX_NESTING),
  `Nest at most ${MAX_NESTING} levels`,
)

export const isWebLink = (href: string | null | undefined): href is `${string}://${string}` =>
  /^https?:\/\/[^\s[\]<>"]+$/i.test(href ?? '')
export const webLink = z.union([z.literal(''), z.url({ protocol: /^https?$/ }).max(2000)])
