import type { Language } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import { block, bold, paragraph, paragraphsOf, type Blocks } from '@formats/document/tree'
import { hasPrivateTag } from '@formats/forum/private-blocks'
import { proseOf } from '@main/base/prose/handlers'
import type { QueryContext } from '@main/engine/context'
import { formattersOf, nowOf } from '@main/engine/current-campaign'
import { encounters, fights, groups, places } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { groupName } from '@wording/base/names'
import { sentence } from '@wording/base/telling'
import { bare, because, clauses } from '@wording/base/voice'
import { POST_PHRASES } from '@wording/story/post-phrases'
import { daysBetween, FRAME_PHRASES, partOfDay, waitingFor } from '@wording/story/voice/frames'
import { finished, Narrator } from '@wording/story/voice/narrator'
import { holdingsOf } from '@wording/story/voice/rewards'
import { whereOf } from '@wording/story/voice/road'
import { squadNewsOf } from '@wording/story/voice/routine'
import { recordArticle } from '../../player/atlas'
import { isKnownEncounter, knownFactsOf } from '../../player/encounters'
import { publicNotesOf } from '../../player/prose'
import { isKnown } from '../../player/world'
import { requestsOf, statusList } from '../sections'
import { heldStores, partyStatus, squadStatus, whereIs } from '../status'
import { introduced } from './articles'
import type { Bundle } from './bundles'
import { fightOf, titleOf } from './fight'
import { namesIn } from './naming'
import { passageOf, sumsOf, type Speech } from './prose'

interface Telling {
  /** Names the block to the GM. */
  title: string
  /** None where there is nothing to tell, or nothing that the players may know. */
  blocks: Blocks
}

type Teller = (context: QueryContext, speech: Speech, bundle: Bundle) => Telling

const NOTHING: Telling = { title: '', blocks: [] }

const headed = (title: string, body: Blocks): Telling =>
  body.some(Boolean) ? { title, blocks: [paragraph(bold(title)), ...body] } : NOTHING

const TELLERS: Record<Bundle['kind'], Teller> = {
  day({ rows }, speech, { subjectId, lines, resumes, at = 0 }) {
    const { dates, translator } = speech
    const group = subjectId !== PARTY_ID && rows.find(groups, subjectId)
    const [first] = lines
    const isAsleep = first?.entry.kind === 'rested' && first.entry.rest === 'normal'
    const hour = isAsleep ? (at + first.at) / 2 : at
    const date = clauses([dates.day(at), resumes && partOfDay(translator, hour)])
    const title = clauses([date, group && groupName(translator, group)], ' · ')
    const narrator = new Narrator(speech)
    const sentences = narrator.tell(lines)
    if (sentences.length === 0) return NOTHING
    return {
      title,
      blocks: [passageOf([bold(sentence(title))], sentences), ...sumsOf(speech, narrator)],
    }
  },

  fight: (context, speech, { subjectId, lines }) => ({
    title: titleOf(context, speech, subjectId),
    blocks: fightOf(context, speech, subjectId, lines),
  }),

  squad(_, speech, { lines }) {
    const { dates, translator } = speech
    // A force that the players do not know is named only as its open entries name it.
    const [named] = lines.flatMap(({ entry }) => ('group' in entry ? entry.group : []))
    const title = named
      ? groupName(translator, named)
      : translator.say(POST_PHRASES['section.squads'])
    const days = daysBetween(dates, lines[0]?.at ?? 0, lines.at(-1)?.at ?? 0)
    const sentences = squadNewsOf(speech, lines)
    if (sentences.length === 0) return NOTHING
    return { title, blocks: [passageOf([bold(bare(title)), `, ${days}.`], sentences)] }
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
    return { title: place.name, blocks: introduced(place.name, publicNotesOf(context, subjectId)) }
  },

  record(context, speech, { subjectId }) {
    const { title = '', facts = [], body = [] } = recordArticle(context, speech, subjectId) ?? {}
    return title ? { title, blocks: introduced(because(title, clauses(facts)), body) } : NOTHING
  },

  terms(context, speech, { subjectId }) {
    const { rows, game } = context
    const { translator } = speech
    const encounter = rows.find(encounters, subjectId)
    if (!game.autoBattle || !encounter?.open || encounter.kind !== 'fight') return NOTHING
    const { rating } = knownFactsOf(context, encounter)
    if (!rating || !encounter.rating || rows.find(fights, subjectId)) return NOTHING
    if (!isKnownEncounter(context, encounter)) return NOTHING
    const title = translator.say(POST_PHRASES.terms, { title: titleOf(context, speech, subjectId) })
    const known = rows
      .list(encounters, { open: true })
      .filter((each) => isKnownEncounter(context, each))
    const lead = known.length > 1 ? title : translator.say(FRAME_PHRASES.terms)
    const words = [
      ...game.autoBattle.termsOf(context, speech, encounter),
      finished(waitingFor(speech, game.autoBattle.awaitedIn(context, encounter))),
    ]
    return { title, blocks: [paragraph(bold(finished(lead)), ` ${clauses(words, ' ')}`)] }
  },

  needs: (context, { translator, names }) =>
    headed(translator.say(POST_PHRASES['section.needs']), [
      statusList(
        requestsOf(context, translator).map((each) => ({ ...each, name: names.short(each.name) })),
      ),
    ]),
  now(context, { translator, dates }) {
    const [now, party] = [nowOf(context), context.rows.get(groups, PARTY_ID)]
    const where = whereIs(context, party, (spot) => whereOf(translator, spot))
    return {
      title: translator.say(POST_PHRASES['section.time']),
      blocks: [paragraph(bold(clauses([`${dates.date(now)}, ${dates.clock(now)}`, where], ' · ')))],
    }
  },
  party(context, speech) {
    const heroes = statusList(partyStatus(context, speech.translator))
    const stores = finished(holdingsOf(speech, heldStores(context)))
    const title = speech.translator.say(POST_PHRASES['section.party'])
    return headed(title, [heroes, heroes && stores ? paragraph(stores) : null])
  },
  squads: (context, { translator }) =>
    headed(translator.say(POST_PHRASES['section.squads']), [
      statusList(squadStatus(context, translator, (spot) => whereOf(translator, spot))),
    ]),
}

export const speechOf = (
  context: QueryContext,
  language: Language,
  names = namesIn(context, language),
): Speech => ({ ...formattersOf(context, language), names })

/** Puts one block of facts into words. All the generated text of a draft comes from here. */
export const tell: Teller = (context, speech, bundle) =>
  TELLERS[bundle.kind](context, speech, bundle)
