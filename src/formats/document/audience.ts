import { readersOf, type DocNode } from '@api/base/document'
import { block, nodesIn, transformed } from './tree'

const isPrivate = ({ type }: DocNode) => type === 'private'

/** Cuts a block around the private ones within it, so that each stands alone. */
export function aroundPrivate(node: DocNode): DocNode[] {
  if (!node.content?.some((child) => nodesIn(child).some(isPrivate))) return [node]
  const pieces: DocNode[] = []
  let run: DocNode[] | undefined
  for (const child of node.content.flatMap(aroundPrivate)) {
    if (isPrivate(child)) {
      run = undefined
      pieces.push(child)
    } else if (run) run.push(child)
    else pieces.push({ ...node, content: (run = [child]) })
  }
  return pieces
}

/** A post as one hero's player reads it or, with no hero, as anyone does. */
export const readBy = (post: DocNode, heroId: string | null): DocNode =>
  transformed(block('doc', post.content ?? []), (node) => {
    const isOthers = isPrivate(node) && !readersOf(node).some(({ id }) => id === heroId)
    return isOthers || node.type === 'secret' ? null : node
  })
