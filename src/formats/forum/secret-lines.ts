import { commentsIn } from '../note/comments'
import { hasSecretMarker, saysSecret, secrecyOfCallout } from '../note/secrecy'
import { plainForumText } from './markup'
import { stretchesOf } from './private-blocks'

export interface LogLine {
  text: string
  isSecret: boolean
}

/** Private-use signs, which outlast the taking off of markup. */
const [OPENS, CLOSES] = ['\uE001', '\uE002']
const SIGNS = /[\uE001\uE002]/g

const signed = (text: string) => OPENS + text + CLOSES

const withSignedPrivates = (text: string) =>
  stretchesOf(text)
    .map(({ kind, source }) => (kind === 'open' ? source : signed(source)))
    .join('')

function withSignedComments(text: string): string {
  const found = commentsIn(text)
  const pieces = found.map(
    ({ from, to }, index) =>
      text.slice(found[index - 1]?.to ?? 0, from) + signed(text.slice(from, to)),
  )
  return pieces.join('') + text.slice(found.at(-1)?.to ?? 0)
}

/** A callout runs to the next empty line. */
const withSignedCallouts = (text: string) =>
  text.replace(
    /\[!([^\]\n]{1,80})\](.*)((?:\n.*\S.*)*)/g,
    (whole, kind: string, title: string, body: string) =>
      secrecyOfCallout(kind, title) === 'open' && !hasSecretMarker(body) ? whole : signed(whole),
  )

/** `[secret]` runs to its closing tag, and so does secret HTML. With none, they run to the end. */
function withSignedTags(text: string): string {
  let open: { name: string; depth: number } | undefined
  return text.replace(
    /[[<](\/?)(\p{L}+)([\s=][^\]>\n]{0,300})?[\]>]/gu,
    (whole, closes: string, tag: string, rest: string | undefined) => {
      const name = tag.toLowerCase()
      if (!open) {
        const label = whole.startsWith('<') ? `${name}${rest ?? ''}` : name
        if (closes || !saysSecret(label)) return whole
        open = { name, depth: 1 }
        return OPENS + whole
      }
      if (name !== open.name || (open.depth += closes ? -1 : 1) > 0) return whole
      open = undefined
      return whole + CLOSES
    },
  )
}

/** The plain lines of a log. One is secret if any of it was not written for every player. */
export function logLinesOf(source: string): LogLine[] {
  const text = [withSignedComments, withSignedPrivates, withSignedCallouts, withSignedTags].reduce(
    (each, sign) => sign(each),
    source.replace(SIGNS, ''),
  )
  let depth = 0
  return plainForumText(text)
    .split('\n')
    .map((line) => {
      const isSecret = depth > 0 || line.includes(OPENS) || hasSecretMarker(line)
      depth += line.split(OPENS).length - line.split(CLOSES).length
      return { text: line.replace(SIGNS, ''), isSecret }
    })
}
