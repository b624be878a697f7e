import { LIMITS } from '@api/base/fields'
import { isSecretHeading } from '../note/secrecy'
import type { KeyedPlace } from '../reading'
import { unbulleted } from '../text/pieces'
import { DASH } from '../text/words'
import { audienceNamed, type Part } from './audiences'
import type { KeyLine } from './lines'

const NAME_END = new RegExp(
  String.raw`[:|\t]|[.!?](?= |$)(?<!\b(?:St|Mt|Mr|Dr|Ft)\.)| ${DASH}{1,2} `,
)
const LONGEST_NAME = 60

/** A line's name is what stands before its first stop. A sentence that is too long gives its first words. */
function splitName(words: string): { name: string; text: string } {
  const { index = words.length, 0: stop = '' } = NAME_END.exec(words) ?? {}
  if (index <= LONGEST_NAME)
    return { name: words.slice(0, index).trim(), text: words.slice(index + stop.length).trim() }
  return { name: `${words.slice(0, LONGEST_NAME).replace(/ \S*$/, '')}…`, text: words }
}

const LABEL = new RegExp(
  String.raw`(?:^\(?|(?<=[.!?|;,] |${DASH} )|\()(\p{L}[\p{L}'’ ]{0,24}(?:-\p{L}{1,6})?):`,
  'gu',
)

/** `Secret:`, `Players:` and their like. */
const marksIn = (line: string) =>
  [...line.matchAll(LABEL)].filter(([, words = '']) => audienceNamed(words))

/** A mark makes the rest of the line its own. One that is also a name, as `Hidden cave:`, is kept. */
function* stretchesOf(line: string): Generator<{ part: Part | undefined; text: string }> {
  const marks = marksIn(line)
  if (marks[0]?.index !== 0) yield { part: undefined, text: line.slice(0, marks[0]?.index) }
  for (const [at, { 0: sign, 1: words = '', index }] of marks.entries()) {
    const part = audienceNamed(words)
    const isBare = !sign.startsWith('(') && (part === 'public' || isSecretHeading(words))
    yield { part, text: line.slice(index + (isBare ? sign.length : 0), marks[at + 1]?.index) }
  }
}

const SECRET_MARKUP = /%%|\[![^\]]{0,80}\]|\[\/?secret\]|<\/?\w[^<>]{0,300}>/gi

/** A heading's say lasts until the next as high. A mark's lasts to the end of its paragraph or, for a secret, until another. */
function textsOf(lines: KeyLine[]): Record<Part, string> {
  const parts: Record<Part, string[]> = { public: [], secret: [], text: [] }
  let section: { part: Part; level: number } | undefined
  let marked: Part | undefined
  for (const { text, isSecret, level, opens } of lines) {
    if (opens) section = { part: opens, level: 0 }
    if (level > 0 && level <= (section?.level ?? 0)) section = undefined
    if (opens ?? (level > 0 || (!text && marked !== 'secret'))) marked = undefined
    const isSealed: boolean = section?.part === 'secret'
    const named = level > 0 && !isSealed ? audienceNamed(text) : undefined
    if (named) section = { part: named, level }
    if (named && (named === 'public' || isSecretHeading(text))) continue

    const bullet = text.slice(0, text.length - unbulleted(text).length)
    for (const stretch of stretchesOf(unbulleted(text))) {
      marked = stretch.part ?? marked
      const words = stretch.text.replace(SECRET_MARKUP, '').trim()
      const part = isSecret || isSealed ? 'secret' : (marked ?? section?.part ?? 'text')
      parts[part].push(stretch.part || !words ? words : bullet + words)
    }
  }
  const joined = (part: Part) =>
    parts[part]
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim()
  return { public: joined('public'), secret: joined('secret'), text: joined('text') }
}

/** `head` is what follows the label. In a heading it is all a name, but for any secret in it. */
export function placeOf(hex: string, head: KeyLine, body: KeyLine[]): KeyedPlace {
  const starts = [
    head.isSecret ? head.text.search(/%%|[[<]/) : -1,
    marksIn(head.text).find(({ index }) => index > 0)?.index ?? -1,
  ]
  const cut = Math.min(head.text.length, ...starts.filter((at) => at >= 0))
  const open = head.text.slice(0, cut).trim()
  const own =
    head.level > 0 && open.length <= LIMITS.name ? { name: open, text: '' } : splitName(open)
  const rest = [own.text, head.text.slice(cut)].filter(Boolean)
  const texts = textsOf([...rest.map((text) => ({ ...head, text, level: 0 })), ...body])

  const [opening = ''] = (texts.public || texts.text).split('\n', 1)
  const name = own.name || splitName(unbulleted(opening).replace(/^(name|название): ?/i, '')).name
  return { hex, name: name || hex, ...texts, ...(head.isSecret && { isSecret: true }) }
}
