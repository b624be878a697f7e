import type { ParsedInput } from '@api/index'
import {
  MAX_POST_ENTRIES,
  proseOwnerOf,
  SECTIONS,
  type Dialect,
  type Draft,
  type postApi,
  type Section,
  type Written,
} from '@api/post'
import { block, heading, paragraphsOf, type Blocks } from '@formats/document/tree'
import { makeBbcode, makeMarkdown, makeText } from '@formats/document/writers'
import { POST_PHRASES } from '@wording/post'
import type { Archive, Desk, Handlers } from '../../campaign/context'
import { removeWhere } from '../../store/rows'
import { chronicle, posts, published } from '../../store/schema'
import { nowOf, tellerOf } from '../campaign/current'
import { openEntry } from '../player/entries'
import { proseOf, saveProse } from '../prose/handlers'
import { mistakesIn } from './mistakes'
import { battlePiece, correctionPiece, roundPiece, sheetPiece } from './pieces'
import { SECTION_WRITERS, sectionOf, type Told } from './sections'

const WRITERS = { bbcode: makeBbcode, markdown: makeMarkdown, text: makeText }
const PLACES = [...SECTIONS, 'end'] as const

function written(
  dialect: Dialect,
  blocks: Blocks,
  asides: { to: string; text: string }[] = [],
): Written {
  const hasPrivate = dialect === 'bbcode'
  const document = block('doc', [
    ...blocks,
    ...(hasPrivate
      ? asides.map(({ to: label, text }) => block('private', paragraphsOf(text), { label }))
      : []),
  ])
  return { text: WRITERS[dialect](document), document, privately: hasPrivate ? [] : asides }
}

function draftOf(
  archive: Archive,
  { dialect, language, sections }: ParsedInput<'post.draft'>,
): Draft {
  const teller = tellerOf(archive, language)
  const { total, ids } = archive.finder.posts.unpublished(MAX_POST_ENTRIES)
  const lines = ids.flatMap((id): Told | [] => {
    const line = archive.rows.get(chronicle, id)
    const entry = openEntry(line)
    return entry ? { ...line, entry } : []
  })
  const asides = lines.flatMap(({ entry }) =>
    entry.kind === 'note' && entry.to ? { to: entry.to, text: entry.text } : [],
  )
  const bySection = Map.groupBy(
    lines.filter(({ entry }) => !(entry.kind === 'note' && entry.to)),
    (line) => sectionOf(archive, line),
  )
  const ownWords = (place: Section | 'end') =>
    paragraphsOf(proseOf(archive, proseOwnerOf(place), 'public'))

  // The GM's words stay in the post even where their section is left out.
  const blocks = [...new Set([...sections, ...SECTIONS])].flatMap((section) => {
    const body = sections.includes(section)
      ? SECTION_WRITERS[section](archive, teller, bySection.get(section) ?? []).filter(Boolean)
      : []
    const title =
      body.length > 0 &&
      section !== 'time' &&
      heading(teller.voice.say(POST_PHRASES[`section.${section}`]))
    return [...ownWords(section), title, ...body]
  })
  const untoldIds = [...bySection].flatMap(([section, some]) =>
    sections.includes(section) ? [] : some.map(({ id }) => id),
  )
  return {
    ...written(dialect, [...blocks, ...ownWords('end')], asides),
    entryIds: ids,
    untoldIds,
    remaining: total - ids.length,
  }
}

/** Keeps each told entry as it reads now, so that a later change to it can be seen. */
function markPublished(
  { rows }: Desk,
  postId: string | null,
  ids: string[],
  untoldIds: string[],
): void {
  const untold = new Set(untoldIds)
  for (const id of new Set(ids)) {
    const line = rows.find(chronicle, id)
    if (line && !rows.find(published, id))
      rows.insert(published, {
        id,
        postId,
        at: line.at,
        entry: untold.has(id) || line.secret ? null : line.entry,
      })
  }
}

export const postHandlers: Handlers<typeof postApi> = {
  'post.draft': draftOf,

  'post.piece'(archive, { dialect, language, about }) {
    const teller = tellerOf(archive, language)
    if (about.kind === 'correction') return written(dialect, correctionPiece(archive, teller))
    return written(
      dialect,
      { battle: battlePiece, round: roundPiece, sheet: sheetPiece }[about.kind](
        archive,
        teller,
        about.id,
      ),
    )
  },

  'post.list'(archive) {
    const wrong = Map.groupBy(mistakesIn(archive, tellerOf(archive, 'en')), ({ postId }) => postId)
    return archive.rows
      .list(posts, {}, { newestFirst: true })
      .map(({ ownWords, ...post }) => ({ ...post, wrong: wrong.get(post.id)?.length ?? 0 }))
  },

  'post.publish'(desk, { text, link, entryIds, untoldIds }) {
    const id = `post-${desk.origin}`
    const ownWords = Object.fromEntries(
      PLACES.map((place) => [place, proseOf(desk, proseOwnerOf(place), 'public')]),
    )
    desk.rows.insert(posts, { id, text, link, ownWords, realTime: desk.realTime, at: nowOf(desk) })
    markPublished(desk, id, entryIds, untoldIds)
    for (const place of PLACES)
      saveProse(desk.rows, { ownerId: proseOwnerOf(place), audience: 'public', text: '' })
    return { id }
  },

  'post.retract'(desk, { id }) {
    const { rows } = desk
    const { ownWords } = rows.get(posts, id)
    for (const place of PLACES) {
      const ownerId = proseOwnerOf(place)
      const text = [ownWords[place], proseOf(desk, ownerId, 'public')].filter(Boolean).join('\n\n')
      saveProse(rows, { ownerId, audience: 'public', text })
    }
    removeWhere(rows, published, { postId: id })
    rows.remove(posts, id)
  },

  'post.setLink': ({ rows }, { id, link }) => rows.update(posts, id, { link }),

  'post.catchUp'(desk) {
    const { ids } = desk.finder.posts.unpublished(Number.MAX_SAFE_INTEGER)
    markPublished(desk, null, ids, ids)
  },

  'post.acknowledge'({ rows, finder }) {
    for (const id of finder.posts.changedSincePublished()) {
      const line = rows.find(chronicle, id)
      if (line && !line.secret) rows.update(published, id, { at: line.at, entry: line.entry })
      else rows.remove(published, id)
    }
  },
}
