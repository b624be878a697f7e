import type { DocNode } from '@api/base/document'
import { transformed } from '@formats/document/tree'
import { fingerprintOf } from '@main/base/version/passages'

const secretsIn = (node: DocNode): DocNode[] =>
  node.type === 'secret' ? [node] : (node.content ?? []).flatMap(secretsIn)

export const withoutSecrets = (body: DocNode): DocNode =>
  transformed(body, (node) => (node.type === 'secret' ? null : node))

/** A block of facts is the one that was copied for as long as its own words are. */
function keyOf(node: DocNode): string {
  const isFact = node.type === 'fact' || node.type === 'retold'
  return fingerprintOf({
    ...withoutSecrets(node),
    ...(isFact && { attrs: { id: node.attrs?.id } }),
  })
}

/** What was added at the end of a paragraph, if that is all that happened to it. */
function addedTo(copied: DocNode, present: DocNode): DocNode | undefined {
  const [old = [], now = []] = [copied.content, present.content]
  const [last, grown] = [old.at(-1)?.text, now[old.length - 1]]
  if (copied.type !== 'paragraph' || !last || !grown?.text?.startsWith(last)) return undefined
  const start = [...now.slice(0, old.length - 1), { ...grown, text: last }]
  const rest = grown.text.slice(last.length)
  if (fingerprintOf({ ...present, content: start }) !== fingerprintOf(copied)) return undefined
  if (/^\S/.test(rest)) return undefined
  const first = rest.trim() ? [{ ...grown, text: rest.trimStart() }] : []
  return { ...present, content: [...first, ...now.slice(old.length)] }
}

/**
 * What stays of a draft once its copy is posted: the GM's secret blocks, and all that was written
 * since. A block that was changed stays whole, since cutting into it could open private words.
 */
export function leftAfter(copied: DocNode, present: DocNode): DocNode[] {
  const unmatched = Map.groupBy(withoutSecrets(copied).content ?? [], keyOf)
  const left = (present.content ?? []).flatMap((node) =>
    unmatched.get(keyOf(node))?.pop() ? secretsIn(node) : node,
  )
  for (const old of [...unmatched.values()].flat()) {
    const at = left.findIndex((node) => addedTo(old, node))
    if (at >= 0) left[at] = addedTo(old, left[at] as DocNode) as DocNode
  }
  return left
}
