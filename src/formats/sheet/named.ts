import { SPACED_DASH, splitList, splitOnce } from './lines'
import { endsSentence, isName, isProperty, TITLED } from './prose'

export interface Named {
  name: string
  description: string
}

const LONGEST_NAME = 80

/** `Жар – не мёрзнет`, `Жар: не мёрзнет` or `Жар (не мёрзнет)`. A sentence alone is called by its first words. */
export function readNamed(text: string): Named {
  const [, quoted, after] = /^(«[^»]{1,80}»|"[^"]{1,80}")[.,:] (.+)/.exec(text) ?? []
  if (quoted && after) return { name: quoted, description: after }
  const [head, tail] = splitOnce(text, SPACED_DASH)
  const [label, value] = splitOnce(text, /: |(?<=\p{L}{3})\. /u)
  const [, before, inner] = /^([^()]{0,79}[^() ]) ?\(([^()]*)\)\.?$/.exec(text) ?? []
  if (before && inner && !/: | [-–—] /.test(before)) return { name: before, description: inner }
  if (
    value !== undefined &&
    label.length < head.length &&
    (isName(label) || /^\p{Lu}\p{L}*(?: \p{L}+){0,3}$/u.test(label))
  )
    return { name: label, description: value }
  const [title, told] = splitOnce(text, /, /)
  if (tail === undefined && told && isName(title, 4) && !title.includes('(') && !isName(told))
    return { name: title, description: told }
  if (head.length <= LONGEST_NAME)
    return { name: tail === undefined ? head.replace(/\.$/, '') : head, description: tail ?? '' }
  return { name: `${head.split(' ', 5).join(' ').slice(0, LONGEST_NAME)}…`, description: text }
}

/** Names with no numbers: a list of them, or one with its description. Unless `isMarked`, a sentence is none. */
export function namedIn(text: string, isMarked: boolean): Named[] {
  // `Оборотень — превращается в лису; Обжора — ест за троих`
  const titled = text.split(/(?<=[.;]) (?=[«\p{Lu}])/u)
  if (titled.length > 1 && titled.every((each) => TITLED.test(each)))
    return titled.map((each) => readNamed(each.replace(/;$/, '')))
  const pieces = splitList(text)
  const one = readNamed(text)
  const isList =
    pieces.length > 1 &&
    !/: | [-–—] /.test((pieces[0] ?? '').replace(/\([^()]*\)/g, '')) &&
    !/^[^(]*(?:: | [-–—] )/.test(text)
  // A few words are a name though one be a verb: `боится огня (недостаток)`.
  const isListed = (piece: string) =>
    isName(piece, 4) || /^\p{L}{5,}(?: \p{L}{3,}){0,2}(?: \([^()]*\))?$/u.test(piece)
  // A sentence does not take a capital after each comma: `Оборотень, Боится собак`.
  const isTitled = (piece: string) => /^\p{Lu}\p{L}*(?: \p{L}+){0,2}(?: \([^()]*\))?$/u.test(piece)
  if (isList && (pieces.every(isListed) || pieces.every(isTitled))) return pieces.map(readNamed)
  const isEntry =
    isName(one.name) && !isProperty(one.name) && (one.description !== '' || !endsSentence(text))
  // `В розыске — за голову дают 30 рё`
  const isTitle = TITLED.test(text) && !isProperty(text)
  return isMarked || isEntry || isTitle ? [one] : []
}
