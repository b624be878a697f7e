import MarkdownIt from 'markdown-it'

// Its HTML is only ever parsed into our own tree, and never shown.
const markdown = new MarkdownIt({ html: true, breaks: true })

export const renderMarkdown = (text: string): string => markdown.render(text)

export const renderInline = (text: string): string =>
  /[\\`*_[<&~]/.test(text) ? markdown.renderInline(text) : text

const FRONT_MATTER = /^---[ \t]*\n([^]*?\n)?(?:---|\.\.\.)[ \t]*(?=\n|$)/

export const frontMatterOf = (page: string): string => FRONT_MATTER.exec(page)?.[1] ?? ''

/** The lines that are left keep their numbers. */
export const withoutFrontMatter = (page: string): string =>
  page.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ''))
