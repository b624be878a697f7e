import type { ParsedInput } from '@api/base/endpoints'
import {
  SECTIONS,
  type Dialect,
  type Draft,
  type LeftOut,
  type Section,
  type Written,
} from '@api/story/post'
import { block, heading, paragraphsOf, type Blocks } from '@formats/document/tree'
import { makeBbcode, makeMarkdown, makeText } from '@formats/document/writers'
import type { QueryContext } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { partyIdsOf } from '@main/play/group/lineage'
import { describeEntry } from '@wording/base/entries'
import { POST_PHRASES } from '@wording/story/post-phrases'
import type { Told } from './journey'
import { readerOf } from './ledger'
import { sortedNews } from './news'
import { heldWords, ownBlocks } from './own-words'
import { SECTION_WRITERS, sectionOf } from './sections'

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
  const { lines, held, ...news } = sortedNews(context)
  const [shared, asides] = [[] as Told[], [] as Blocks]
  for (const line of lines) {
    const to = readerOf(context, line)
    if (to && line.entry.kind === 'note')
      asides.push(block('private', paragraphsOf(line.entry.text), { label: to }))
    else shared.push(line)
  }
  const partyIds = partyIdsOf(context)
  const bySection = Map.groupBy(shared, (line) => sectionOf(context, line, partyIds))
  return { ...news, asides, bySection, held: [...heldWords(context), ...held] }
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
