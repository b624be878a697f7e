import { parseDocument } from 'yaml'
import { z } from 'zod'
import type { DocNode } from '@api/base/document'
import { LIMITS } from '@api/base/fields'
import { measurePicture, MAX_PICTURE_MEGABYTES } from '@api/base/picture'
import { MAX_TAGS, NOTE_KINDS, QUEST_STATES } from '@api/story/note'
import type { PackedInput } from '@api/story/parcel'
import { fold } from '@wording/base/fold'
import { block, paragraph } from '../document/tree'
import { MEGABYTE } from '../limits'
import type { Report, Source } from '../reading'
import { parseHtml, type Tag } from '../text/markup'
import { withoutComments } from './comments'
import { blocksOfHtml, type Surroundings } from './html'
import { frontMatterOf, renderMarkdown, withoutFrontMatter } from './markdown'
import { tagsIn, withLinksWhole, withoutBlockIds } from './obsidian'

export interface Page {
  text: string
  isHtml: boolean
  report: Report
}

const words = z
  .union([z.array(z.coerce.string()), z.string().transform((text) => text.split(','))])
  .transform((all) => all.map((each) => each.trim().replace(/^#/, '')).filter(Boolean))
  .catch([])

const frontMatter = z.object({
  title: z.string().trim().catch(''),
  tags: words,
  aliases: words,
  kind: z.enum(NOTE_KINDS).catch('note'),
  state: z.enum(QUEST_STATES).catch('open'),
  shared: z.boolean().catch(false),
})

const LONGEST_MATTER = 20_000

/** Front matter that says more than we keep is also shown, in a secret block. */
function matterOf({ text, isHtml }: Page) {
  const source = isHtml ? '' : frontMatterOf(text)
  let values: unknown
  try {
    const parsed = parseDocument(source.slice(0, LONGEST_MATTER), { logLevel: 'silent' })
    values = parsed.errors.length > 0 ? undefined : parsed.toJS()
  } catch {
    values = undefined
  }
  const known = typeof values === 'object' && values && !Array.isArray(values) ? values : undefined
  const saysMore =
    !known || Object.keys(known).some((key) => !(key in frontMatter.shape) || key === 'aliases')
  return { ...frontMatter.parse(known ?? {}), rest: saysMore ? source.trim() : '' }
}

/** A page as HTML, and its comments apart. */
function treeOf({ text, isHtml, report }: Page): { root: Tag; comments: Tag[] } {
  if (isHtml) return { root: parseHtml(text, report), comments: [] }
  const page = withoutComments(withoutFrontMatter(text))
  const parse = (markdown: string) =>
    parseHtml(renderMarkdown(withoutBlockIds(withLinksWhole(markdown))), report)
  if (page.isDoubtful)
    report.warn('maybeSecret', { text: `%%${page.comments.at(-1)?.slice(0, 60) ?? ''}` })
  return { root: parse(page.text), comments: page.comments.map(parse) }
}

/** A name that was pasted from the web may have a no-break space for a plain one. */
const spaced = (name: string) => name.replace(/[\u200B\u00AD]/g, '').replace(/\s+/g, ' ')

const decoded = (path: string) =>
  path.replace(
    /(%[\da-f]{2})+/gi,
    (escaped) => new URLSearchParams(`=${escaped}`).get('') ?? escaped,
  )

function pathKey(path: string): string {
  return fold(spaced(decoded(path)))
    .replace(/[#^].*$/, '')
    .replace(/\.md$/, '')
    .replace(/^(\.{0,2}\/)+/, '')
    .trim()
}

/** A file may be named by any tail of its path. */
function indexByPath<Value>(entries: [path: string, Value][]): Map<string, Value> {
  const tails = entries.flatMap(([path, value]) =>
    pathKey(path)
      .split('/')
      .map((_, start, parts) => [parts.slice(start).join('/'), value] as const),
  )
  return new Map(tails.reverse())
}

const LINKS_NAMED = 8

/** Pages as notes, with their links to each other. `pictures` gains those that they show. */
export function readNotes(
  pages: Page[],
  files: Source[],
  pictures: Record<string, string>,
): PackedInput<'notes'>[] {
  const folders = pages.map(({ report }) => report.file.split('/').slice(0, -1))
  const shared = folders.every((folder) => folder[0] === folders[0]?.[0]) ? 1 : 0
  const notes = pages.map((page, index) => {
    const matter = matterOf(page)
    const title =
      matter.title ||
      page.report.stem ||
      (/\S.*/
        .exec(page.text)?.[0]
        .replace(/^#+\s*/, '')
        .slice(0, LIMITS.name) ??
        '')
    return {
      page,
      matter,
      title,
      key: `note ${index}`,
      folder: folders[index]?.slice(shared).join('/') ?? '',
    }
  })
  type Named = [string, (typeof notes)[number]]
  const byName = indexByPath([
    ...notes.map((note): Named => [note.page.report.file, note]),
    ...notes.flatMap((note) =>
      [note.title, ...note.matter.aliases].map((alias): Named => [alias, note]),
    ),
  ])
  const byPath = indexByPath(
    files.map((file, index) => [file.path, { ...file, key: `picture ${index}` }]),
  )
  const outside = new Set<string>()

  function linkTo(target: string, label: string): DocNode[] {
    const note = byName.get(pathKey(target))
    const title =
      note?.title ??
      spaced(decoded(target))
        .replace(/[#^].*$/, '')
        .replace(/^.*\/|\.md$/gi, '')
        .trim()
        .slice(0, LIMITS.name)
    if (!title) return paragraph(label || target).content ?? []
    if (!note) outside.add(title)
    const reference: DocNode = {
      type: 'reference',
      attrs: { id: note?.key ?? title, label: title },
    }
    // A reference always shows its thing's present name, so other words stand beside it.
    return (
      (!label || fold(spaced(label)) === fold(spaced(title))
        ? paragraph(reference)
        : paragraph(`${label} (`, reference, ')')
      ).content ?? []
    )
  }

  function pictureAt(target: string): DocNode | undefined {
    const file = byPath.get(pathKey(target))
    if (!file || file.bytes.length > MAX_PICTURE_MEGABYTES * MEGABYTE) return undefined
    try {
      measurePicture(file.bytes)
    } catch {
      return undefined
    }
    pictures[file.key] ??= file.bytes.toBase64()
    return { type: 'picture', attrs: { id: file.key } }
  }

  const packed = notes.map(({ page, matter, ...note }) => {
    const { root, comments } = treeOf(page)
    const around: Surroundings = { report: page.report, linkTo, pictureAt, comments }
    const rest = matter.rest ? [block('secret', [paragraph(matter.rest)])] : []
    const blocks = [...blocksOfHtml(root, around), ...rest]
    const { kind, state: questState, shared: isShared } = matter
    const own = page.isHtml ? [] : tagsIn(blocks)
    const tags = [
      ...new Map([...matter.tags, ...own].map((tag) => [fold(tag), tag])).values(),
    ].slice(0, Math.max(MAX_TAGS, matter.tags.length))
    return {
      ...note,
      kind,
      questState,
      tags,
      shared: isShared,
      body: block('doc', blocks.length > 0 ? blocks : [paragraph()]),
    }
  })
  if (outside.size > 0) {
    const text =
      [...outside].slice(0, LINKS_NAMED).join(', ') + (outside.size > LINKS_NAMED ? '…' : '')
    pages[0]?.report.warn('noteOutside', { text })
  }
  return packed
}
