import { plainForumText } from '../forum/markup'
import { narrowed } from '../text/words'
import { withSecretsMarked, type IsEnvelope } from './secret-blocks'

/** What a player has crossed out, as spent or outdated. */
export const STRUCK = / ?~~[^~\s][^~]{0,300}~~/g

/** What forums, chats, notes programs and word processors put around a sheet's words. */
const MARKUP: [RegExp, string][] = [
  // A bullet of the second level, which would pass for bold type.
  [/^\*\* (?!.*\*\*)/gm, '  - '],
  [/^o\t/gm, '  - '],
  [/^( *(?:[•·▪–—-]|[\dа-яa-z.]{1,5}[.)]))\t/gim, '$1 '],
  [/^\[(?:[\d./]{8,10},? )?\d{1,2}:\d\d(?::\d\d)?\] [^:\n]{1,30}: /gm, ''],
  // A spoiler's title is a heading.
  [/(?<=.)(?=\[spoiler=)/gi, '\n'],
  [/\[spoiler="?([^\]"\n]{1,60})"?\]\n?/gi, '$1\n'],
  [/\[\/t[dh]\] ?\[t[dh]\]/gi, ' | '],
  [/\[\/tr\] ?\[tr\]/gi, '\n'],
  [/\[\/?(?:table|t[rdh])\]/gi, ''],
  [/\[(s|strike)\]([^[\n]{1,300})\[\/\1\]/gi, '~~$2~~'],
  [
    /^```.*|!\[\[[^\]\n]{1,200}\]\]|(?<=^> )\[!\w+\][+-]? ?|(?<!\S):[a-z_]{3,30}:(?: |$)|^>>> /gm,
    '',
  ],
  [/\[\[(?:[^\]|\n]{1,200}\|)?([^\]|\n]{1,200})\]\]/g, '$1'],
  [/(?<= )[*_](\([^()\n]{1,60}\))[*_]/g, '$1'],
]

/** The text as its lines are counted: without markup, but for what is crossed out or private. */
export function plainSheetText(text: string, isEnvelope: IsEnvelope = () => false): string {
  const marked = withSecretsMarked(narrowed(text).replace(/\r\n?/g, '\n'), isEnvelope)
  return plainForumText(
    MARKUP.reduce((left, [markup, plain]) => left.replace(markup, plain), marked).replace(
      /^((?:\[tab\])+)/gim,
      (tabs) => ' '.repeat(tabs.length),
    ),
  )
}

const FRAME =
  /^(?:\D{1,40}[,—] \[?(?:[\d./]{8,10},?|\p{L}+,? (?:в|at)) \d{1,2}:\d\d(?: [AP]M)?\]?|(?:переслано от|forwarded from) .*|(?:tags|aliases|created|updated|cssclass(?:es)?):.*|#[\p{L}_/]+(?: #[\p{L}_/]+)*)$/iu

/** A message's header, a note's properties or its tags. */
export const isFrame = (text: string): boolean => text.length < 200 && FRAME.test(text)

/** Those who head the messages of a text. */
export const authorsIn = (lines: string[]): Set<string | undefined> =>
  new Set(
    lines
      .filter((line) => isFrame(line) && /[,—].*\d:\d\d/.test(line) && !/^\w+:/.test(line))
      .map((line) => line.split(/[,—]/)[0]),
  )
