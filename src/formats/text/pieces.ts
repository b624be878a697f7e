import { withoutHtmlComments, withoutComments, COMMENT_SIGN } from '../note/comments'
import { renderInline, withoutFrontMatter } from '../note/markdown'
import { excerptOf, type Report } from '../reading'
import type { Line } from '../table/grid'
import { spannedCellsOf, unmerged } from '../table/merged'
import {
  childOf,
  childrenOf,
  descendantsOf,
  parseHtml,
  textOfHtml,
  UNSPOKEN,
  visibleTextOf,
  type Tag,
} from './markup'
import { DASH } from './words'

export interface TextLine {
  number: number
  /** Without markup, indent or bullet. */
  text: string
  indent: number
  isBullet?: boolean
  /** Set on a heading. */
  level?: number
}

export interface Cells {
  number: number
  lines: Line[]
  caption?: string | undefined
}

/** Plain text, Markdown and HTML all come down to lines and tables, for the readers to search. */
export type Piece = TextLine | Cells

export const isCells = (piece: Piece): piece is Cells => 'lines' in piece

const BULLET = new RegExp(`^(?:${DASH}|[*+•·])\\s+`)
const HEADING = /^(#{1,6})\s/
const UNDERLINE = /^[-=_*]{3,}$/

export const unbulleted = (line: string): string => line.trim().replace(BULLET, '')

/** The row of dashes under a Markdown table's header. */
export const isRuleRow = (row: string): boolean =>
  /^[\s>|:-]*$/.test(row) && /^>*\|?:?-+:?(\|:?-+:?)*\|?$/.test(row.replace(/\s/g, ''))

function textLineOf(row: string, number: number, plain: (text: string) => string): TextLine {
  const words = row.trim().replace(/[\u00A0\u202F]/g, ' ')
  const indent = row.slice(0, row.length - row.trimStart().length).replaceAll('\t', '    ').length
  const level = HEADING.exec(words)?.[1]?.length
  if (level) return { number, indent, level, text: plain(words.slice(level).trim()) }
  if (UNDERLINE.test(words)) return { number, indent, text: '' }
  return { number, indent, text: plain(unbulleted(words)), isBullet: BULLET.test(words) }
}

export const plainPiecesOf = (text: string): TextLine[] =>
  text.split('\n').map((row, index) => textLineOf(row, index + 1, (words) => words))

const cellsOfTable = (table: Tag, number: number, report: Report): Cells => ({
  number,
  caption: childrenOf(table, 'caption').map(visibleTextOf)[0],
  lines: unmerged(
    descendantsOf(table, 'tr').map((row) => spannedCellsOf(row, visibleTextOf)),
    report,
  ).map((cells, index) => ({ number: number + index, cells })),
})

const HOLDERS = /^(html|body|main|div|section|article|details|figure|blockquote|center|)$/
const BLOCKS = /^(table|[ou]l|h[1-6]|p|pre|summary|dl)$/

/** A page has no lines of its own, so its pieces are counted. */
export function htmlPiecesOf(page: Tag, report: Report): Piece[] {
  const pieces: Piece[] = []
  let number = 1
  const add = (text: string, more?: Partial<TextLine>) =>
    pieces.push({ number: number++, text, indent: 0, ...more })
  function addWords(tag: Tag): void {
    const words = visibleTextOf(tag)
    if (words) for (const line of [...words.split('\n'), '']) add(line)
  }

  function addBlock(tag: Tag): void {
    const { name, attrs } = tag
    const oneLine = (each: Tag) => visibleTextOf(each).replaceAll('\n', ' ')
    if (name === 'table') {
      const cells = cellsOfTable(tag, number, report)
      number += cells.lines.length
      pieces.push(cells)
    } else if (/^h\d$/.test(name)) add(oneLine(tag), { level: Number(name[1]) })
    else if (childOf(tag, 'li')) {
      for (const [index, item] of childrenOf(tag, 'li').entries())
        if (name === 'ul') add(oneLine(item), { isBullet: true })
        else add(`${index + Number(attrs.start ?? 1)}. ${oneLine(item)}`)
      add('')
    } else addWords(tag)
  }

  const holdsBlock = (tag: Tag): boolean =>
    childrenOf(tag).some((child) => BLOCKS.test(child.name) || holdsBlock(child))
  function walk({ children }: Tag): void {
    let run: Tag['children'] = []
    const close = () => {
      addWords({ name: 'p', attrs: {}, children: run })
      run = []
    }
    for (const child of children) {
      if (typeof child === 'string' || UNSPOKEN.has(child.name)) run.push(child)
      else if (BLOCKS.test(child.name) || HOLDERS.test(child.name) || holdsBlock(child)) {
        close()
        if (BLOCKS.test(child.name)) addBlock(child)
        else walk(child)
      } else run.push(child)
    }
    close()
  }
  walk(page)
  return pieces
}

/** A bar inside `[[a link|with a label]]` is often left unescaped, and parts no cells. */
const CELL_EDGE = /\[\[[^\][\n]{1,300}\]\]|\\.|\|/g

function splitRow(row: string): string[] {
  const inner = row.replace(/^[\s>]*\|?/, '').trimEnd()
  const edges = [...inner.matchAll(CELL_EDGE)].filter(([sign]) => sign === '|')
  const starts = [0, ...edges.map(({ index }) => index + 1)].filter((at) => at < inner.length)
  return starts.map((at, index) =>
    inner.slice(at, edges[index]?.index).replaceAll('\\|', '|').trim(),
  )
}

/** What a reader of the page would not see is no part of a row. Lines keep their numbers. */
function withoutHidden(page: string, report: Report): string {
  const { text, comments, breaks } = withoutComments(withoutHtmlComments(page).text)
  if (comments[0]) report.warn('commentLeftOut', { text: excerptOf([comments[0]]).slice(0, 60) })
  let owed = 0
  return text.replace(new RegExp(`${COMMENT_SIGN.source}|\\n`, 'g'), (_, index?: string) => {
    const lines = index === undefined ? '\n'.repeat(owed + 1) : ''
    owed = index === undefined ? 0 : owed + (breaks[Number(index)] ?? 0)
    return lines
  })
}

/** Code is passed over, unless it `keepsCode`. */
export function markdownPiecesOf(page: string, report: Report, keepsCode = false): Piece[] {
  const rows = withoutHidden(withoutFrontMatter(page), report).split('\n')
  const plain = (text: string) => textOfHtml(renderInline(text), report)
  const pieces: Piece[] = []
  let isFenced = false

  for (let index = 0; index < rows.length; index++) {
    const [row, start] = [rows[index] ?? '', index]
    const number = start + 1
    const takeWhile = (goesOn: (next: string) => boolean) => {
      while (index + 1 < rows.length && goesOn(rows[index + 1] ?? '')) index++
      return rows.slice(start, index + 1)
    }

    const isFence = /^\s*(```|~~~)/.test(row)
    if (isFence) isFenced = !isFenced
    if (isFence || (isFenced && !keepsCode)) pieces.push({ number, text: '', indent: 0 })
    else if (row.includes('|') && isRuleRow(rows[index + 1] ?? '')) {
      const width = splitRow(rows[index + 1] ?? '').length
      const lines = takeWhile((next) => next.includes('|') || isRuleRow(next))
        .map((text, offset) => ({ number: number + offset, cells: splitRow(text).map(plain) }))
        .toSpliced(1, 1)
        .map((line) => {
          const stray = excerptOf(line.cells.slice(width))
          if (stray) report.warn('strayCells', { line: line.number, text: stray })
          return { ...line, cells: line.cells.slice(0, width) }
        })
      pieces.push({ number, lines })
    } else if (/^\s*<table/i.test(row)) {
      const html = takeWhile(() => !/<\/table>/i.test(rows[index] ?? '')).join('\n')
      for (const table of descendantsOf(parseHtml(html, report), 'table'))
        pieces.push(cellsOfTable(table, number, report))
    } else pieces.push(textLineOf(row.replace(/^(?:> ?){1,20}/, ''), number, plain))
  }
  return pieces
}
