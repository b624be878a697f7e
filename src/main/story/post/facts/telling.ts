import { PARTY_ID } from '@api/play/group'
import { block, bold, list, paragraph, paragraphsOf, type Blocks } from '@formats/document/tree'
import { hasPrivateTag } from '@formats/forum/private-blocks'
import { proseOf } from '@main/base/prose/handlers'
import type { QueryContext } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { encounters, fights, groups, places } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { groupName } from '@wording/base/names'
import { sentence } from '@wording/base/telling'
import { POST_PHRASES } from '@wording/story/post-phrases'
import { encounterName } from '@wording/world/event'
import { isKnownEncounter, knownFactsOf } from '../../player/encounters'
import { isKnown } from '../../player/world'
import { journeyOf } from '../journey'
import { fightOf, requestsOf, SECTION_WRITERS, statusList } from '../sections'
import type { Bundle } from './bundles'

interface Telling {
  /** Names the block to the GM. */
  title: string
  /** None where there is nothing to tell, or nothing that the players may know. */
  blocks: Blocks
}

type Teller = (context: QueryContext, formatters: Formatters, bundle: Bundle) => Telling

const NOTHING: Telling = { title: '', blocks: [] }

const headed = (title: string, body: Blocks): Telling =>
  body.some(Boolean) ? { title, blocks: [paragraph(bold(title)), ...body] } : NOTHING

const section =
  (name: 'party' | 'squads'): Teller =>
  (context, formatters) =>
    headed(
      formatters.translator.say(POST_PHRASES[`section.${name}`]),
      SECTION_WRITERS[name](context, formatters, []),
    )

const TELLERS: Record<Bundle['kind'], Teller> = {
  day({ rows }, formatters, { subjectId, lines, resumes }) {
    const { dates, translator } = formatters
    const [told, at] = [journeyOf(formatters, lines), lines[0]?.at ?? 0]
    const date = resumes ? dates.moment(at) : dates.day(at)
    const group = subjectId !== PARTY_ID && rows.find(groups, subjectId)
    const words = told.map(({ text }) => text).join('\n')
    return {
      title: group ? `${date} · ${groupName(translator, group)}` : date,
      blocks: [words !== '' && paragraph(bold(sentence(date)), ` ${words}`)],
    }
  },

  fight(context, formatters, { subjectId, lines }) {
    const encounter = context.rows.get(encounters, subjectId)
    const { title } = knownFactsOf(context, encounter)
    return {
      title: encounterName(formatters.translator, title, encounter.kind),
      blocks: fightOf(context, formatters, subjectId, lines),
    }
  },

  squad(_, formatters, { lines }) {
    const { dates, translator } = formatters
    // A force that the players do not know is named only as its open entries name it.
    const [named] = lines.flatMap(({ entry }) => ('group' in entry ? entry.group : []))
    const days = Map.groupBy(journeyOf(formatters, lines), ({ at }) => dates.day(at))
    return headed(
      named ? groupName(translator, named) : translator.say(POST_PHRASES['section.squads']),
      [list([...days].map(([day, told]) => [`${day}. ${told.map(({ text }) => text).join(' ')}`]))],
    )
  },

  aside(_, { translator }, { reader, lines }) {
    const words = lines.flatMap(({ entry }) =>
      paragraphsOf(entry.kind === 'note' ? entry.text : describeEntry(translator, entry)),
    )
    if (!reader) return NOTHING
    return {
      title: translator.say(POST_PHRASES.aside, { name: reader.name }),
      blocks: [block('private', words, { readers: [reader] })],
    }
  },

  place(context, _, { subjectId }) {
    const [place, text] = [
      context.rows.find(places, subjectId),
      proseOf(context, subjectId, 'public'),
    ]
    if (!place || !text.trim() || hasPrivateTag(text) || !isKnown(context, subjectId))
      return NOTHING
    const [first, ...rest] = paragraphsOf(text)
    const opening = paragraph(bold(sentence(place.name)), ' ', ...(first?.content ?? []))
    return { title: place.name, blocks: [opening, ...rest] }
  },

  terms(context, { translator }, { subjectId }) {
    const { rows, game } = context
    const encounter = rows.find(encounters, subjectId)
    if (!game.autoBattle || !encounter?.open || encounter.kind !== 'fight') return NOTHING
    const { title, rating } = knownFactsOf(context, encounter)
    if (!rating || !encounter.rating || rows.find(fights, subjectId)) return NOTHING
    if (!isKnownEncounter(context, encounter)) return NOTHING
    return headed(
      translator.say(POST_PHRASES.terms, { title: encounterName(translator, title, 'fight') }),
      game.autoBattle.writeOut(context, translator, encounter),
    )
  },

  needs: (context, { translator }) =>
    headed(translator.say(POST_PHRASES['section.needs']), [
      statusList(requestsOf(context, translator)),
    ]),
  now: (context, formatters) => ({
    title: formatters.translator.say(POST_PHRASES['section.time']),
    blocks: SECTION_WRITERS.time(context, formatters, []),
  }),
  party: section('party'),
  squads: section('squads'),
}

/** Puts one block of facts into words. All the generated text of a draft comes from here. */
export const tell: Teller = (context, formatters, bundle) =>
  TELLERS[bundle.kind](context, formatters, bundle)
