import { logLinesOf } from '../forum/secret-lines'
import { withoutHtmlComments } from '../note/comments'
import { renderInline } from '../note/markdown'
import type { Report } from '../reading'
import { textOfHtml } from '../text/markup'
import type { Part } from './audiences'

export interface KeyLine {
  text: string
  /** It holds a comment, or lies in a secret block. Such a line keeps its markup. */
  isSecret: boolean
  /** Of a heading; otherwise 0. */
  level: number
  /** Set on the first line of a cell, whose column says whom it is for. */
  opens?: Part
}

/** A private-use sign for each `#` of a heading, which outlasts the taking off of markup. */
const LEVEL = '\uE003'
const WIKI_LINK = /\[\[(?:[^\][|]{1,300}\|)?([^\][|]{1,300})\]\]/g

export function keyLinesOf(source: string, report: Report): KeyLine[] {
  const text = withoutHtmlComments(source)
    .text.replaceAll(LEVEL, '')
    .replace(/^#{1,6}(?=\s)/gm, (signs) => LEVEL.repeat(signs.length))
  return logLinesOf(text).map(({ text: line, isSecret }) => {
    const level = line.length - line.replace(/^\uE003+/, '').length
    const words = line
      .slice(level)
      .replace(/^[>\s]+/, '')
      .replace(/[\u00A0\u202F]/g, ' ')
      .trim()
    const plain = isSecret
      ? words
      : textOfHtml(renderInline(words), report).replace(WIKI_LINK, '$1')
    return { text: /^[-=_*]{3,}$/.test(plain) ? '' : plain, isSecret, level }
  })
}
