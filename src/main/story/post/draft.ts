import type { ParsedInput } from '@api/base/endpoints'
import {
  MAX_POST_ENTRIES,
  SECTIONS,
  type Dialect,
  type Draft,
  type HeldBack,
  type LeftOut,
  type Section,
  type Written,
} from '@api/story/post'
import { block, heading, paragraphsOf, type Blocks } from '@formats/document/tree'
import { makeBbcode, makeMarkdown, makeText } from '@formats/document/writers'
import { hasPrivateTag } from '@formats/forum/private-blocks'
import type { QueryContext } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { chronicle, requests } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { POST_PHRASES } from '@wording/story/post-phrases'
import { entryOpener } from '../player/encounters'
import { newsIn, readerOf } from './ledger'
import { heldWords, ownBlocks } from './own-words'
import { SECTION_WRITERS, sectionOf, type Told } from './sections'

const WRITERS = { bbcode: makeBbcode, markdown: makeMarkdown, text: makeText }

/** A dialect that has no private blocks gets them apart from its text. */
export function written(dialect: Dialect, blocks: Blocks): Written {
  const all = block('doc', blocks).content ?? []
  const apart = dialect === 'bbcode' ? [] : all.filter(({ type }) => type === 'private')
  const document = block(
    'doc',
    all.filter((each) => !apart.includes(each)),
  )
  return {
    text: WRITERS[dialect](document),
    document,
    privately: apart.map((each) => ({ to: each.attrs?.label ?? '', text: makeText(each) })),
  }
}

/** Sorts what is unpublished by where it goes. */
function newsOf(context: QueryContext) {
  const { rows } = context
  const [{ total, ids }, open] = [newsIn(context, MAX_POST_ENTRIES), entryOpener(context)]
  const news = {
    entryIds: [] as string[],
    shared: [] as Told[],
    asides: [] as Blocks,
    held: heldWords(context),
  }
  const hold = (text: string): HeldBack => ({ reason: 'tagInLine', text })
  for (const line of ids.map((id) => rows.get(chronicle, id))) {
    const [entry, to] = [open(line), readerOf(context, line)]
    if (!entry && line.entry.kind === 'note') {
      news.held.push(hold(line.entry.text))
      continue
    }
    news.entryIds.push(line.id)
    if (to && entry?.kind === 'note') {
      news.asides.push(block('private', paragraphsOf(entry.text), { label: to }))
    } else if (entry) news.shared.push({ ...line, entry })
  }
  for (const { what } of rows.list(requests)) if (hasPrivateTag(what)) news.held.push(hold(what))
  const bySection = Map.groupBy(news.shared, (line) => sectionOf(context, line))
  return { ...news, bySection, remaining: total - ids.length }
}

const leftOutOf = (bySection: Map<Section, Told[]>, sections: Section[]) =>
  [...bySection].filter(([section]) => !sections.includes(section))

export function draftOf(
  context: QueryContext,
  { dialect, language, sections }: ParsedInput<'post.draft'>,
): Draft {
  const formatters = formattersOf(context, language)
  const { entryIds, bySection, asides, held, remaining } = newsOf(context)

  // The GM's words stay in the post even where their section is left out.
  const blocks = [...new Set([...sections, ...SECTIONS])].flatMap((section) => {
    const body = sections.includes(section)
      ? SECTION_WRITERS[section](context, formatters, bySection.get(section) ?? []).filter(Boolean)
      : []
    const title =
      body.length > 0 &&
      section !== 'time' &&
      heading(formatters.translator.say(POST_PHRASES[`section.${section}`]))
    return [...ownBlocks(context, section), title, ...body]
  })
  return {
    ...written(dialect, [...blocks, ...ownBlocks(context, 'end'), ...asides]),
    entryIds,
    untoldIds: leftOutOf(bySection, sections).flatMap(([, lines]) => lines.map(({ id }) => id)),
    remaining,
    heldBack: held.length,
  }
}

export function leftOut(
  context: QueryContext,
  { language, sections }: ParsedInput<'post.leftOut'>,
): LeftOut {
  const [{ translator, dates }, { bySection, held }] = [
    formattersOf(context, language),
    newsOf(context),
  ]
  return {
    heldBack: held,
    waiting: leftOutOf(bySection, sections).map(([section, lines]) => ({
      section,
      lines: lines.map(({ id, at, entry }) => ({
        id,
        text: `${dates.moment(at)} — ${describeEntry(translator, entry)}`,
      })),
    })),
  }
}
