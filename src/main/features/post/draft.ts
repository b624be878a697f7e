import type { ParsedInput } from '@api/index'
import {
  MAX_POST_ENTRIES,
  SECTIONS,
  type Dialect,
  type Draft,
  type HeldBack,
  type LeftOut,
  type Section,
  type Written,
} from '@api/post'
import { block, heading, paragraphsOf, type Blocks } from '@formats/document/tree'
import { makeBbcode, makeMarkdown, makeText } from '@formats/document/writers'
import { hasPrivateTag } from '@formats/forum/private-blocks'
import { describeEntry } from '@wording/entries'
import { POST_PHRASES } from '@wording/post'
import type { Archive } from '../../campaign/context'
import { chronicle, requests } from '../../store/schema'
import { tellerOf } from '../campaign/current'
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
function newsOf(archive: Archive) {
  const { rows } = archive
  const [{ total, ids }, open] = [newsIn(archive, MAX_POST_ENTRIES), entryOpener(archive)]
  const news = {
    entryIds: [] as string[],
    shared: [] as Told[],
    asides: [] as Blocks,
    held: heldWords(archive),
  }
  const hold = (text: string): HeldBack => ({ reason: 'tagInLine', text })
  for (const line of ids.map((id) => rows.get(chronicle, id))) {
    const [entry, to] = [open(line), readerOf(archive, line)]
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
  const bySection = Map.groupBy(news.shared, (line) => sectionOf(archive, line))
  return { ...news, bySection, remaining: total - ids.length }
}

const leftOutOf = (bySection: Map<Section, Told[]>, sections: Section[]) =>
  [...bySection].filter(([section]) => !sections.includes(section))

export function draftOf(
  archive: Archive,
  { dialect, language, sections }: ParsedInput<'post.draft'>,
): Draft {
  const teller = tellerOf(archive, language)
  const { entryIds, bySection, asides, held, remaining } = newsOf(archive)

  // The GM's words stay in the post even where their section is left out.
  const blocks = [...new Set([...sections, ...SECTIONS])].flatMap((section) => {
    const body = sections.includes(section)
      ? SECTION_WRITERS[section](archive, teller, bySection.get(section) ?? []).filter(Boolean)
      : []
    const title =
      body.length > 0 &&
      section !== 'time' &&
      heading(teller.voice.say(POST_PHRASES[`section.${section}`]))
    return [...ownBlocks(archive, section), title, ...body]
  })
  return {
    ...written(dialect, [...blocks, ...ownBlocks(archive, 'end'), ...asides]),
    entryIds,
    untoldIds: leftOutOf(bySection, sections).flatMap(([, lines]) => lines.map(({ id }) => id)),
    remaining,
    heldBack: held.length,
  }
}

export function leftOut(
  archive: Archive,
  { language, sections }: ParsedInput<'post.leftOut'>,
): LeftOut {
  const [{ voice, dates }, { bySection, held }] = [tellerOf(archive, language), newsOf(archive)]
  return {
    heldBack: held,
    waiting: leftOutOf(bySection, sections).map(([section, lines]) => ({
      section,
      lines: lines.map(({ id, at, entry }) => ({
        id,
        text: `${dates.moment(at)} — ${describeEntry(voice, entry)}`,
      })),
    })),
  }
}
