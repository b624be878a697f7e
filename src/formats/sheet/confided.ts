import { RECIPIENTS } from '../forum/thread/furniture'
import { isSecretHeading } from '../note/secrecy'
import { isRule, trimmed } from './lines'
import { isTitledForGm, withSecretsMarked } from './secret-blocks'
import { readHeading } from './sections'

/** A line, parted into what any player may see and what was said to the GM alone. */
export interface Parted {
  open: string
  secret: string
}

const COMMENT = / ?%%(.*?)(?:%%|$)/g
const BRACKETS = / ?[([]{1,2}([^()[\]:,]{2,30})[:,] (?:[^()[\]]|\([^()]*\))*(?:[)\]]{1,2}|$)/g
/** The forum's own field, which ends a post. */
const MESSAGE = /^сообщение мастеру(?::|$)/i
const POSTSCRIPT =
  /(?<![\p{L}.])(?:(?:[PР]\. ?){1,3}S[.:]?|P?PS[.:]|З\.?Ы[.:]?|П\. ?С\.) |^(?:p\. ?s\.?|ps:|зы[.:]?) /u
const LABEL = /(?<=^\P{L}{0,9}|[.;!|\t] ?| [-–—] )(\p{L}[\p{L} -]{1,29}): (?!\d)/gu

const bare = (line: string) => trimmed(line, /[^\p{L}\d]/u)

/** Where `P.S. …` or `Мастеру: …` begins. It runs to the end of the line. */
function remarkIn(line: string): number | undefined {
  const label = line.matchAll(LABEL).find(([, words = '']) => isTitledForGm(words))
  const starts = [label?.index, POSTSCRIPT.exec(line)?.index].filter((at) => at !== undefined)
  return starts.length > 0 ? Math.min(...starts) : undefined
}

function parted(line: string): Parted {
  const secrets: string[] = []
  const take = (words: string) => {
    secrets.push(words.trim())
    return ''
  }
  const left = line
    .replace(COMMENT, (_, words: string) => take(words))
    .replace(BRACKETS, (whole, label: string) =>
      isTitledForGm(label) || /^мастер$/i.test(label) ? take(whole) : whole,
    )
  const start = remarkIn(left)
  const open =
    start === undefined
      ? left
      : left.slice(0, start).replace(/[.;,–—-] ?$/, '') + take(left.slice(start))
  const secret = secrets.join(' ').trim()
  return secret ? { open: bare(open) && open.trimEnd(), secret } : { open, secret }
}

/**
 * A page of the forum shows who may read a private block, but not where it starts. So it is taken
 * to reach up to an empty line or a heading.
 */
function aboveRecipients(lines: string[]): Set<number> {
  const found = new Set<number>()
  for (const [end, line] of lines.entries()) {
    if (!RECIPIENTS.test(line)) continue
    let hasWords = line.trim().search(RECIPIENTS) > 0
    found.add(end)
    for (let at = end - 1; at > 0 && !found.has(at); at--) {
      const above = lines[at]?.trim() ?? ''
      if (hasWords && (!above || readHeading(above))) break
      hasWords ||= above !== ''
      found.add(at)
    }
  }
  return found
}

/** What a line opens, that goes on beneath it. */
function blockOpenedBy(line: string) {
  const words = bare(line)
  if (line.includes('%%')) return undefined
  if (MESSAGE.test(words)) return 'message'
  if (isSecretHeading(words) || (/^[^:]{2,30}:$/.test(line) && isTitledForGm(words)))
    return 'section'
  if (line.search(POSTSCRIPT) === 0) return 'postscript'
  return remarkIn(words) === 0 ? 'remark' : undefined
}

function ends(block: ReturnType<typeof blockOpenedBy>, line: string, above: string): boolean {
  if (!block || block === 'message') return false
  const heading = readHeading(line)
  // Right beneath a title, `Вещи: яд` is still a part of the secret.
  if (block === 'section') return isRule(line) || (!!heading && (!heading.rest || !above))
  return !line || !!heading || (block === 'remark' && !/^\p{Ll}\D*$/u.test(line))
}

export function partSecrets(text: string): Parted[] {
  // The GM may have pasted more into the preview, tags and all.
  const lines = withSecretsMarked(text, () => false).split('\n')
  const addressed = aboveRecipients(lines)
  let block: ReturnType<typeof blockOpenedBy>
  return lines.map((whole, at) => {
    const line = whole.trim()
    if (ends(block, line, lines[at - 1]?.trim() ?? '')) block = undefined
    if (block !== 'message' && block !== 'section') block = blockOpenedBy(line) ?? block
    return block || addressed.has(at)
      ? { open: '', secret: line.replaceAll('%%', '').trim() }
      : parted(whole)
  })
}
