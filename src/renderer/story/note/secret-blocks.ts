import { Fragment, NodeRange, Slice, type Node, type ResolvedPos } from '@tiptap/pm/model'
import type { Selection } from '@tiptap/pm/state'
import { ReplaceAroundStep, type Mapping, type Transform } from '@tiptap/pm/transform'

export type Span = [from: number, to: number]

export const isSecret = (node?: Node | null): boolean => node?.type.name === 'secret'
const isList = (node?: Node | null) => /^(bullet|ordered)List$/.test(node?.type.name ?? '')

const isOfCells = ({ type }: Node) => type.name === 'table' || type.name === 'tableRow'

/** Where the secret block around a position starts, if there is one. */
export function secretAround($at: ResolvedPos): number | undefined {
  for (let depth = 1; depth <= $at.depth; depth++)
    if (isSecret($at.node(depth))) return $at.before(depth)
  return undefined
}

export function secretHolding({ ranges }: Selection): number | undefined {
  const [start, ...others] = ranges.flatMap(({ $from, $to }) => [
    secretAround($from),
    secretAround($to),
  ])
  return others.every((each) => each === start) ? start : undefined
}

const isOpenAt = (doc: Node, at: number) => secretAround(doc.resolve(at)) === undefined

/** What is left of these spans after an edit, and where. */
function surviving(spans: Span[], { maps }: Mapping): Span[] {
  let left = spans
  for (const map of maps) {
    map.forEach((start, end) => {
      left = left
        .flatMap(([from, to]): Span[] => [
          [from, Math.min(to, start)],
          [Math.max(from, end), to],
        ])
        .filter(([from, to]) => from < to)
    })
    left = left.map(([from, to]) => [map.map(from, 1), map.map(to, -1)])
  }
  return left
}

/** The words and pictures that were secret before an edit, and are not after it. */
export function laidOpen(before: Node, mapping: Mapping, after: Node): Span[] {
  const spans: Span[] = []
  before.descendants((node, start) => {
    if (!isSecret(node)) return !node.isTextblock
    node.descendants(({ isLeaf, nodeSize }, at) => {
      if (isLeaf) spans.push([start + 1 + at, start + 1 + at + nodeSize])
    })
    return false
  })
  return surviving(spans, mapping).filter(([from]) => isOpenAt(after, from))
}

function unwrap(tr: Transform, start: number): void {
  const end = start + (tr.doc.nodeAt(start)?.nodeSize ?? 0)
  tr.step(new ReplaceAroundStep(start, end, start + 1, end - 1, Slice.empty, 0, true))
}

/** A secret within a secret is no more secret, and would seem to stay shut when opened. */
export function flattenSecrets(tr: Transform): void {
  const nested: number[] = []
  tr.doc.descendants((node, at) => {
    if (isSecret(node) && !isOpenAt(tr.doc, at)) nested.push(at)
    return !node.isTextblock
  })
  for (const at of nested.reverse()) unwrap(tr, at)
}

function joinAt(tr: Transform, at: number): void {
  const { nodeBefore, nodeAfter } = tr.doc.resolve(at)
  if (nodeBefore?.type !== nodeAfter?.type || !(isSecret(nodeAfter) || isList(nodeAfter))) return
  tr.join(at)
  if (isSecret(nodeAfter)) joinAt(tr, at - 1)
}

/** Makes secret the whole lines that a span touches. An item goes whole, so players see no bare bullet. */
export function conceal(tr: Transform, [from, to]: Span): void {
  const [$from, $to] = [tr.doc.resolve(from), tr.doc.resolve(to)]
  let range = $from.blockRange($to)
  if (range?.parent.type.name === 'listItem' && range.startIndex === 0)
    range = $from.blockRange($to, isList)
  // Only a cell can hold a block, so a span over several takes their whole table.
  if (range && isOfCells(range.parent))
    range = new NodeRange($from, $to, range.depth - (range.parent.type.name === 'table' ? 1 : 2))
  if (!range) return

  let { start, end } = range
  const { parent, startIndex, endIndex } = range
  if (isList(parent)) {
    // The open items are numbered on with no gap, which would tell of the secret one.
    const attrs = { ...parent.attrs, start: Number(parent.attrs.start ?? 1) + startIndex }
    if (endIndex < parent.childCount) tr.split(end, 1, [{ type: parent.type, attrs }])
    if (startIndex > 0) tr.split(start, 1, [{ type: parent.type, attrs }])
    const shift = startIndex > 0 ? 2 : 0
    ;[start, end] = [start + shift - 1, end + shift + 1]
  }
  const wrapper = new Slice(Fragment.from(tr.doc.type.schema.nodes.secret?.create()), 0, 0)
  tr.step(new ReplaceAroundStep(start, end, start, end, wrapper, 1, true))
  joinAt(tr, end + 2)
  joinAt(tr, start)
}

/** Hides again what an edit has laid open, and leaves open what stands before it in its line. */
export function concealAgain(tr: Transform, spans: Span[]): void {
  const first = tr.steps.length
  for (const span of spans) {
    const now = (): Span => {
      const mapping = tr.mapping.slice(first)
      return [mapping.map(span[0], 1), mapping.map(span[1], -1)]
    }
    const $from = tr.doc.resolve(now()[0])
    if (secretAround($from) !== undefined) continue
    if ($from.parent.isTextblock && $from.parentOffset > 0) tr.split($from.pos)
    conceal(tr, now())
  }
}

/** Opens the selected lines of the secret block at `start`, and no others. */
export function reveal(tr: Transform, start: number, selected: Span[]): void {
  const secret = tr.doc.nodeAt(start)
  if (!secret) return
  // Each run of unselected neighbours is hidden again as one.
  const others: Span[] = []
  secret.descendants((node, offset, parent) => {
    const [head, tail] = [start + 1 + offset, start + 1 + offset + node.nodeSize]
    const isSelected = selected.some(([from, to]) => tail > from && head < to)
    // A row or a cell cannot be hidden, but only what is in it.
    if (isSelected || isOfCells(parent ?? node)) return !node.isTextblock
    const last = others.at(-1)
    if (last?.[1] === head) last[1] = tail
    else others.push([head, tail])
    return false
  })

  const first = tr.steps.length
  const moved = (at: number, side: number) => tr.mapping.slice(first).map(at, side)
  unwrap(tr, start)
  for (const [head, tail] of others.reverse()) conceal(tr, [moved(head, 1), moved(tail, -1)])
  for (const edge of [start + secret.nodeSize, start]) joinAt(tr, moved(edge, -1))
}
