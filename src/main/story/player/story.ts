import type { DocNode } from '@api/base/document'
import type { Entry } from '@api/base/entries'
import { readBy } from '@formats/document/audience'
import { transformed } from '@formats/document/tree'
import type { View } from '@main/engine/context'
import { chronicle, postPages, posts, published } from '@main/store/schema'
import { entryOpener } from './encounters'
import { sharedEntry } from './entries'

export interface ToldPost {
  id: string
  at: number
  link: string
  /** `null` for a post that was kept only as text, in which private words cannot be told for sure. */
  page: DocNode | null
  /** What such a post told, as far as it is still open. */
  lines: { at: number; entry: Entry }[]
}

/** The players read a reference's words, and never learnt what it led to. */
const unlinked = (page: DocNode): DocNode =>
  transformed(page, ({ marks, ...node }) => {
    const kept = marks && { marks: marks.filter(({ type }) => type !== 'mention') }
    const own =
      node.type === 'reference' ? ({ type: 'text', text: node.attrs?.label ?? '' } as const) : node
    return { ...own, ...kept }
  })

/** A published post as every player read it. */
export function toldPost(view: View, id: string): ToldPost {
  const { rows } = view
  const { at, link } = rows.get(posts, id)
  const document = rows.find(postPages, id)?.document
  if (document) return { id, at, link, page: unlinked(readBy(document, null)), lines: [] }
  const open = entryOpener(view, sharedEntry)
  const lines = rows.list(published, { postId: id }).flatMap((mark) => {
    const line = mark.entry && rows.find(chronicle, mark.id)
    const entry = line && open(line)
    return entry ? { at: line.at, entry } : []
  })
  return { id, at, link, page: null, lines: lines.sort((a, b) => a.at - b.at) }
}

/** In the order of the story. */
export const toldPosts = (view: View): ToldPost[] =>
  view.rows
    .list(posts)
    .toSorted((a, b) => a.at - b.at)
    .map(({ id }) => toldPost(view, id))
