import { isWebLink, readersOf, type DocNode } from '@api/base/document'
import type { Translator } from '@wording/base/translator'
import { BOOK_PHRASES } from '@wording/story/book'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { block, bold, heading, paragraph, transformed } from '../document/tree'
import { makeMarkdown } from '../document/writers'
import { markup } from '../handbook/html'
import { proseHtml } from '../handbook/prose'

export interface Book {
  title: string
  edition: string
  /** A chapter with no name is a run of days outside any session. */
  chapters: { name: string; days: { date: string; posts: Post[] }[] }[]
}

interface Post {
  clock: string
  link: string
  document: DocNode
}

/** A page cannot fold, so what a post hid in a frame stands under a label, as a quotation. */
function blocksOf(translator: Translator, { clock, link, document }: Post): DocNode[] {
  const say = translator.using({ ...HANDBOOK_PHRASES, ...BOOK_PHRASES })
  const labelled = (label: string, { content = [] }: DocNode) =>
    block('blockquote', [paragraph(bold(label)), ...content])
  const flat = transformed(document, (node) => {
    const names = translator.list(readersOf(node).map(({ name }) => name))
    if (node.type === 'private') return labelled(say('onlyFor', { names }), node)
    if (node.type === 'spoiler') return labelled(say('spoiler'), node)
    return node.type === 'heading' ? { ...node, attrs: { level: 4 } } : node
  })
  const source: DocNode = {
    type: 'text',
    text: say('onForum'),
    marks: [{ type: 'link', attrs: { href: link } }],
  }
  const time: DocNode = { type: 'text', text: clock, marks: [{ type: 'italic' }] }
  return [paragraph(time, ...(isWebLink(link) ? [' · ', source] : [])), ...(flat.content ?? [])]
}

/** What the table of contents lists: each session, and each day outside any. */
const partsOf = ({ chapters }: Book) =>
  chapters.flatMap(({ name, days }) =>
    name
      ? { title: name, span: [...new Set([days[0]?.date, days.at(-1)?.date])].join(' — '), days }
      : days.map((day) => ({ title: day.date, span: '', days: [{ ...day, date: '' }] })),
  )

const anchorOf = (index: number) => `part-${index + 1}`

export function bookMarkdown(translator: Translator, book: Book): string {
  const parts = partsOf(book)
  const write = (...blocks: DocNode[]) => makeMarkdown(block('doc', blocks))
  const contents = parts.map(({ title, span }, index) =>
    `- [${write(paragraph(title))}](#${anchorOf(index)}) ${write(paragraph(span))}`.trimEnd(),
  )
  const sections = parts.flatMap(({ title, days }, index) => [
    `<a id="${anchorOf(index)}"></a>`,
    write(heading(title)),
    ...days.flatMap(({ date, posts }) => [
      date && write(heading(date, 3)),
      ...posts.map((post) => write(...blocksOf(translator, post))),
    ]),
  ])
  const title = write(heading(book.title, 1), paragraph(book.edition))
  return `${[title, contents.join('\n'), ...sections].filter(Boolean).join('\n\n')}\n`
}

/** The body of a page to print. */
export function bookHtml(translator: Translator, book: Book): string {
  const parts = partsOf(book)
  const bare = {
    say: translator.using(HANDBOOK_PHRASES),
    anchorOf: () => undefined,
    assets: { pictureOf: () => undefined },
  }
  const contents = parts.map(
    ({ title, span }, index) =>
      markup`<li><a href="#${anchorOf(index)}">${title}</a> <span>${span}</span></li>`,
  )
  const sections = parts.map(
    ({ title, days }, index) =>
      markup`<h2 id="${anchorOf(index)}">${title}</h2>${days.map(({ date, posts }) => [
        date && markup`<h3>${date}</h3>`,
        posts.map((post) => proseHtml(bare, blocksOf(translator, post))),
      ])}`,
  )
  return markup`<title>${book.title}</title>
    <main class="book" lang="${translator.language}">
      <h1>${book.title}</h1>
      <aside>${book.edition}</aside>
      <nav><h2>${translator.say(BOOK_PHRASES.contents)}</h2><ul>${contents}</ul></nav>
      ${sections}
    </main>`.source
}
