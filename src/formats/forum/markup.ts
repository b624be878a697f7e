const TAGS =
  'b|i|u|s|strike|ul|ol|li|list|\\*|quote|spoiler|nsfw|code|tab|private|link|url|img|colou?r|size|font|center|left|right|head|hr|cut'
const BBCODE = new RegExp(
  String.raw`\[noparse\]([^]*?)\[/noparse\]|\[(/?)(${TAGS})(?:=[^\]\n]{0,300})?\]`,
  'gi',
)
const BREAKING = /^(li|\*|ul|ol|list)$/i

const hasBbcode = (text: string) => new RegExp(String.raw`\[/(${TAGS})\]`, 'i').test(text)

const withoutBbcode = (text: string): string =>
  text.replace(
    BBCODE,
    (_: string, literal: string | undefined, closes: string, tag: string, offset: number) => {
      if (literal !== undefined) return literal
      if (tag.toLowerCase() === 'hr') return '\n-----\n'
      return BREAKING.test(tag) &&
        !closes &&
        !/(^|\n|\[(ul|ol|list)\])$/i.test(text.slice(Math.max(0, offset - 6), offset))
        ? '\n'
        : ''
    },
  )

const ITALIC = /(?<![\p{L}\d*\\])\*(\p{L}[^*\\\n]{0,200})(?<! )\*(?![\p{L}\d*])/gu

const withoutMarkdown = (text: string): string =>
  text
    .replace(/^#{1,6} +/gm, '')
    .replace(ITALIC, '$1')
    .replace(/\\([!-/:-@[-`{-~])|\*\*/g, '$1')

/** The words of a post, whichever markup it came in. */
export const plainForumText = (text: string): string =>
  hasBbcode(text) || !/^#{1,6} |\*\*/m.test(text) ? withoutBbcode(text) : withoutMarkdown(text)
