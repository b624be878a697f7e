import type { TextLine } from '../text/pieces'

const NUMBER = /(?<=^|\s)(\d{1,3})[.)] /g

/** A line cut before each of its numbers, with whatever stands before the first. */
function cut(line: TextLine): { lead: TextLine; items: { value: number; line: TextLine }[] } {
  const found = [...line.text.matchAll(NUMBER)]
  const part = (from: number, to?: number) => ({ ...line, text: line.text.slice(from, to).trim() })
  return {
    lead: part(0, found[0]?.index),
    items: found.map(({ 1: value, index }, at) => ({
      value: Number(value),
      line: part(index, found[at + 1]?.index),
    })),
  }
}

/** Neighbouring lines that hold the numbers from one up, each once, and more of them than there are lines. */
function inOrder(block: TextLine[]): TextLine[] {
  const cuts = block.map(cut)
  const items = cuts.flatMap((each) => each.items).sort((a, b) => a.value - b.value)
  const isRunOn =
    items.length > block.length + 1 &&
    items.every(({ value }, index) => value === index + 1) &&
    cuts.every(({ lead }, index) => !lead.text || (index === 0 && !/^\d/.test(lead.text)))
  return isRunOn
    ? [...cuts.slice(0, 1).map(({ lead }) => lead), ...items.map(({ line }) => line)]
    : block
}

/** A list that was copied from a page runs on in one line, or stands in columns: `1. Crow   4. Dog`. */
export function withEntriesApart(lines: TextLine[]): TextLine[] {
  let count = 0
  const blocks = Map.groupBy(lines, ({ text }) =>
    text.search(NUMBER) >= 0 ? count : (count += 2) - 1,
  )
  return [...blocks.values()].flatMap(inOrder)
}
