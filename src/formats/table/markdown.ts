import { renderInline, withoutFrontMatter } from '../note/markdown'
import { excerptOf, type Report } from '../reading'
import {
  childrenOf,
  descendantsOf,
  parseHtml,
  textOfHtml,
  visibleTextOf,
  type Tag,
} from '../text/markup'
import { isRollHeader } from './columns'
import { numberedLine, unbulleted } from './delimited'
import type { Grid, Line } from './grid'

export interface PageGrid extends Grid {
  /** Obsidian's name for the block. With one, even a plain list is rolled on. */
  blockId?: string | undefined
  isList?: boolean
}

export const RULE_ROW = /^[\s>]*\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?\s*$/
const LIST_ITEM = /^\s*([-*+]|\d+[.)])\s/
const BLOCK_ID = /^\s*\^([\w-]+)\s*$/

function cellsOf(row: string, report: Report): string[] {
  const inner = row
    .replace(/^[\s>]*\|?/, '')
    .trimEnd()
    .replace(/(?<!\\)\|$/, '')
  return inner
    .split(/(?<!\\)\|/)
    .map((cell) => textOfHtml(renderInline(cell.replaceAll('\\|', '|').trim()), report))
}

export function htmlGridsIn(page: Tag, name: string, firstLine = 1): Grid[] {
  return descendantsOf(page, 'table').map((table) => ({
    name: childrenOf(table, 'caption').map(visibleTextOf)[0] ?? name,
    lines: descendantsOf(table, 'tr').map((row, index) => ({
      number: firstLine + index,
      cells: childrenOf(row).map(visibleTextOf),
    })),
  }))
}

/** Every table and list on a page, named by the heading above it. */
export function markdownGridsIn(page: string, report: Report): PageGrid[] {
  const rows = withoutFrontMatter(page).split('\n')
  const grids: PageGrid[] = []
  let [name, isFenced] = [report.stem, false]

  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? ''
    const start = index
    const takeWhile = (goesOn: (next: string) => boolean) => {
      while (index + 1 < rows.length && goesOn(rows[index + 1] ?? '')) index++
      return rows
        .slice(start, index + 1)
        .map((text, offset) => ({ number: start + offset + 1, text }))
    }
    const blockId = () =>
      BLOCK_ID.exec(rows.slice(index + 1, index + 3).find((each) => each.trim()) ?? '')?.[1]

    if (/^\s*(```|~~~)/.test(row)) isFenced = !isFenced
    if (isFenced) continue
    if (/^#{1,6}\s/.test(row))
      name = textOfHtml(renderInline(row.replace(/^#+/, '').trim()), report)
    else if (row.includes('|') && RULE_ROW.test(rows[index + 1] ?? '')) {
      const width = cellsOf(rows[index + 1] ?? '', report).length
      const taken = takeWhile((next) => next.includes('|') || RULE_ROW.test(next)).toSpliced(1, 1)
      const lines = taken.map(({ number, text }): Line => {
        const cells = cellsOf(text, report)
        const stray = excerptOf(cells.slice(width))
        if (stray) report.warn('strayCells', { line: number, text: stray })
        return { number, cells: cells.slice(0, width) }
      })
      grids.push({ name, lines, blockId: blockId() })
    } else if (/^\s*<table/i.test(row)) {
      const taken = takeWhile(() => !/<\/table>/i.test(rows[index] ?? ''))
      grids.push(
        ...htmlGridsIn(
          parseHtml(taken.map(({ text }) => text).join('\n'), report),
          name,
          start + 1,
        ),
      )
    } else if (LIST_ITEM.test(row)) {
      const lines = takeWhile((next) => LIST_ITEM.test(next)).map(({ number, text }) => {
        const { cells } = numberedLine({ number, cells: [unbulleted(text)] })
        const own = /^\s*\d/.test(text) ? (cells.at(-1) ?? '') : unbulleted(text)
        return { number, cells: [textOfHtml(renderInline(own), report)] }
      })
      if (blockId() ?? name.split(/[\s()]+/).some(isRollHeader))
        grids.push({ name, lines, blockId: blockId(), isList: true })
    }
  }
  return grids
}
