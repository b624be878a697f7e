import { saysSecret } from './secrecy'

/** Where a comment stands in a page, its signs included. */
export interface Comment {
  from: number
  to: number
  /** Its end cannot be told, so it is taken to run to the end of the page. */
  isDoubtful: boolean
}

const FENCE = /^[ \t>]*(?<fence>`{3,}(?!`)|~{3,}(?!~))[^`\n]*\n[^]*?^[ \t>]*\k<fence>[`~]*[ \t]*$/
/** Backticks that touch a word may be apostrophes, and are not trusted to make code. */
const CODE =
  /(?<![\p{L}\p{N}`])(?<ticks>`+)(?!`)(?:[^`\n]|(?!\k<ticks>(?!`))`+(?!`)){1,500}\k<ticks>(?![\p{L}\p{N}`])/u
const SIGNS = new RegExp(String.raw`\\[^\n]|${FENCE.source}|${CODE.source}|%%`, 'gmu')

/** A comment that ends inside code, or that holds the start of a secret, may hide where one ends. */
const isTangled = (inner: string) =>
  ['`', '~~~'].some((sign) => inner.split(sign).length % 2 === 0) ||
  inner.endsWith('\\') ||
  (inner.match(/\[![^\]\n]*|<[a-z][^>\n]*/gi) ?? []).some(saysSecret)

/** Obsidian hides `%%comments%%` from readers, except in code. */
export function commentsIn(page: string): Comment[] {
  if (!page.includes('%%')) return []
  const comments: Comment[] = []
  const signs = new RegExp(SIGNS)
  for (let sign; (sign = signs.exec(page));) {
    if (sign[0] !== '%%') continue
    const [from, end] = [sign.index, page.indexOf('%%', signs.lastIndex)]
    // If a sign is astray it may be any of them, and each pair since then the wrong way round.
    if (end < 0 || isTangled(page.slice(from, end)))
      return [{ from: comments[0]?.from ?? from, to: page.length, isDoubtful: true }]
    comments.push({ from, to: (signs.lastIndex = end + 2), isDoubtful: false })
  }
  return comments
}

/** A private-use sign, around the number of the comment that it stands for. */
export const COMMENT_SIGN = /\uE000(\d+)\uE000/g

/** Leaves a sign in the place of each comment, so that the blocks around it stay whole. */
export function withoutComments(source: string) {
  const page = source.replaceAll('\uE000', '')
  const found = commentsIn(page)
  const pieces = found.map(
    ({ from }, index) => `${page.slice(found[index - 1]?.to ?? 0, from)}\uE000${index}\uE000`,
  )
  return {
    text: pieces.join('') + page.slice(found.at(-1)?.to ?? 0),
    comments: found.map(({ from, to, isDoubtful }) =>
      page.slice(from + 2, isDoubtful ? to : to - 2).trim(),
    ),
    /** How many line ends each took with it. */
    breaks: found.map(({ from, to }) => page.slice(from, to).split('\n').length - 1),
    isDoubtful: found.some(({ isDoubtful }) => isDoubtful),
  }
}

/** Without `<!-- comments -->`, which no reader of the page sees. The lines that are left keep their numbers. */
export function withoutHtmlComments(page: string): { text: string; comments: string[] } {
  const comments: string[] = []
  const text = page.replace(/<!--([^]*?)(?:-->|$)/g, (whole, inside: string) => {
    if (!whole.endsWith('-->')) return whole
    comments.push(inside.trim())
    return whole.replace(/[^\n]/g, '')
  })
  return { text, comments }
}
