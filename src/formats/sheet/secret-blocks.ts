import { commentsIn } from '../note/comments'
import { isSecretHeading } from '../note/secrecy'

/** Not any word of secrecy will do: `Скрытность` and `Мастерство` are titles of lists. */
const TO_GM =
  /(?<!\p{L})(?:мастеру|ведущему|[гд]м-?у|для (?:мастера|ведущего|[гд]м-?а?)|[gd]m|секретно|тайно|лично|приват(?:но)?|private|не читать)(?!\p{L})/iu

/** A chat has no other way to hide words. A table's empty cells have spaces or more cells beside them. */
const CHAT_SPOILER = /(?<![^\s(])\|\|([^\s|](?:[^|]{0,5000}[^\s|])?)\|\|(?![^\s.,;)])/g

export const isTitledForGm = (title: string): boolean => isSecretHeading(title) || TO_GM.test(title)

/** Whether a private block is only the envelope in which the whole sheet was sent. */
export type IsEnvelope = (inside: string) => boolean

/** Each line is marked by itself, so that the preview shows it, and it can be moved or retyped. */
const marked = (inside: string) =>
  inside
    .replaceAll('%%', '')
    .replace(/\[(?:\*|li)\]/gi, ' • ')
    .replace(/\[spoiler=([^\]\n]{1,60})\]/gi, '$1: ')
    .replace(/\[\/?(?:spoiler|private|secret|hide|list|[ou]l|li|hr)(?:=[^\]\n]{0,300})?\]/gi, '')
    .replace(/.+/g, (line) => line.trim() && `%% ${line.trim()} %%`)

/** Where the tag that is open at `from` closes. One with no end runs to the end of the text. */
function closingOf(text: string, tag: string, from: number): [number, number] {
  const tags = new RegExp(String.raw`\[(/?)${tag}(?:=[^\]\n]{0,300})?\]`, 'gi')
  tags.lastIndex = from
  for (let depth = 1, found; (found = tags.exec(text));) {
    depth += found[1] ? -1 : 1
    if (depth === 0) return [found.index, tags.lastIndex]
  }
  return [text.length, text.length]
}

/** The lines keep their numbers. */
function withTagsMarked(text: string, isEnvelope: IsEnvelope = () => false): string {
  const openings = /\[(private|secret|hide|spoiler)(?:="?([^\]"\n]{0,300})"?)?\]/gi
  let [done, from] = ['', 0]
  for (let found; (found = openings.exec(text));) {
    const [, tag = '', title = ''] = found
    const isSpoiler = tag.toLowerCase() === 'spoiler'
    if (isSpoiler && !isTitledForGm(title)) continue
    const [end, after] = closingOf(text, tag, openings.lastIndex)
    const inside = text.slice(openings.lastIndex, end)
    done += text.slice(from, found.index)
    done += isEnvelope(inside)
      ? withTagsMarked(inside)
      : marked(isSpoiler ? `${title}: ${inside}` : inside)
    from = openings.lastIndex = after
  }
  return done + text.slice(from)
}

function withCommentsMarked(text: string): string {
  let [done, end] = ['', 0]
  for (const { from, to } of commentsIn(text)) {
    done += text.slice(end, from) + marked(text.slice(from, to))
    end = to
  }
  return done + text.slice(end)
}

/** Turns every kind of block that only the GM was to read into `%% comments %%`, one to a line. */
export const withSecretsMarked = (text: string, isEnvelope: IsEnvelope): string =>
  withTagsMarked(
    withCommentsMarked(text)
      .replace(/<!--([^]*?)(?:-->|$)/g, (_, comment: string) => marked(comment))
      .replace(CHAT_SPOILER, (_, inside: string) => (isEnvelope(inside) ? inside : marked(inside)))
      .replace(
        /^> ?\[!([^\]\n]{1,40})\][+-]?(.*)(?:\n>.*)*/gm,
        (whole, kind: string, title: string) =>
          isTitledForGm(kind) || isTitledForGm(title)
            ? marked(whole.replace(/^> ?(?:\[![^\]\n]*\][+-]?)?/gm, ''))
            : whole,
      ),
    isEnvelope,
  )
