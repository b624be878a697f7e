import type { DocNode } from '@api/base/document'
import { LIMITS } from '@api/base/fields'

/** Applies a change to each line that is not in a block of code. */
function outsideCode(page: string, change: (line: string) => string): string {
  let isFenced = false
  return page
    .split('\n')
    .map((line) => {
      if (/^[\s>]*(```|~~~)/.test(line)) isFenced = !isFenced
      return isFenced ? line : change(line)
    })
    .join('\n')
}

/** `^an-id` at the end of a block is an anchor for links, and is never shown. */
export const withoutBlockIds = (page: string): string =>
  outsideCode(page, (line) => line.replace(/(^| )\^[a-z\d][a-z\d-]{0,100} ?$/i, ''))

/** The bar of `[[a link|with a label]]` would end a table's cell. */
export const withLinksWhole = (page: string): string =>
  outsideCode(page, (line) =>
    /^[\s>]*\|/.test(line)
      ? line.replace(/(\[\[[^\][|\\]{1,300})\|(?=[^\][|]{0,300}\]\])/g, '$1\\|')
      : line,
  )

/** A tag has a letter in it, so `#3` is none; nor is a colour such as `#ff0000`. */
const TAG = /(?<=^|\s)#(?![\da-f]{6}\b)([\p{L}\d_/-]+)/giu

/** The `#tags` among a page's words. One in a secret would give it away, and stays only there. */
export const tagsIn = (nodes: DocNode[]): string[] =>
  nodes.flatMap(({ type, text = '', marks = [], content = [] }) => {
    if (type === 'secret' || type === 'codeBlock' || marks.some((mark) => mark.type === 'code'))
      return []
    const own = [...text.matchAll(TAG)].map(([, tag = '']) => tag)
    return [
      ...own.filter((tag) => /\p{L}/u.test(tag) && tag.length <= LIMITS.name),
      ...tagsIn(content),
    ]
  })
