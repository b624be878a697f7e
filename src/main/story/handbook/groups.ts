import type { DocNode } from '@api/base/document'
import { PARTY_ID, STORES } from '@api/play/group'
import type { Article } from '@api/story/handbook'
import { bold, list } from '@formats/document/tree'
import type { QueryContext } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { isPlaced, type Group } from '@main/play/group/groups'
import { groups } from '@main/store/schema'
import { groupName } from '@wording/base/names'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { sightedForces } from '../player/disclosures'
import {
  asLastKnown,
  knownGoalOf,
  knownHeadcount,
  knownStore,
  knownStrength,
} from '../player/groups'
import { publicNotesOf } from '../player/prose'
import { gazetteerOf } from './land'

type Labelled = [label: string, value: string | undefined]

function labelled(all: Labelled[]): DocNode[] {
  const lines = list(all.flatMap(([label, value]) => (value ? [[bold(label), `: ${value}`]] : [])))
  return lines ? [lines] : []
}

function holdingsOf(context: QueryContext, { translator }: Formatters, party: Group): Labelled[] {
  const things = party.id === PARTY_ID ? (context.game.inventory?.list(context) ?? []) : []
  const baggage = things
    .filter(({ quantity }) => quantity > 0)
    .map(({ name, quantity }) => (quantity > 1 ? `${name} × ${quantity}` : name))
  return [
    ...STORES.map((store): Labelled => {
      const held = knownStore(context, party, store)
      return [translator.word(`store.${store}`), held > 0 ? translator.number(held) : undefined]
    }),
    [translator.say(HANDBOOK_PHRASES.baggage), baggage.join('; ')],
  ]
}

function ownArticle(context: QueryContext, formatters: Formatters, group: Group): Article {
  const { translator } = formatters
  const say = translator.using(HANDBOOK_PHRASES)
  const [{ id, glyph, commander }, isParty] = [group, group.kind === 'party']
  const whereIs = gazetteerOf(context, formatters)
  const goal = isParty ? undefined : knownGoalOf(context, group)
  const heads = isParty ? 0 : knownHeadcount(context, group)
  const strength = isParty ? group.strength : knownStrength(context, group)
  const figures: Labelled[] = [
    [say('commander'), commander],
    [translator.word('squadStrength'), strength > 0 ? translator.number(strength) : undefined],
    [say('boundFor'), goal && whereIs(goal).join(', ')],
  ]
  return {
    id,
    glyph,
    title: groupName(translator, group),
    facts: [
      ...(heads > 0 ? [say('heads', { n: heads })] : []),
      ...(isPlaced(group) ? whereIs(group) : []),
    ],
    body: [
      ...labelled(isParty ? holdingsOf(context, formatters, group) : figures),
      ...publicNotesOf(context, id),
    ],
  }
}

/** The players' own groups, and then the forces that they have sighted, with no figure of those. */
export function groupArticles(context: QueryContext, formatters: Formatters): Article[] {
  const { translator, dates } = formatters
  const say = translator.using(HANDBOOK_PHRASES)
  const own = (['party', 'squad'] as const).flatMap((kind) => context.rows.list(groups, { kind }))
  const sighted = sightedForces(context).map(({ force, kind, at, site }): Article => {
    const where = site ? gazetteerOf(context, formatters)(site) : []
    return {
      id: force.id,
      glyph: force.glyph,
      title: groupName(translator, force),
      facts: [say(`force.${kind}`), say('seen', { moment: dates.moment(at) }), ...where],
      body: publicNotesOf(context, force.id),
    }
  })
  return [
    ...own.map((group) => ownArticle(context, formatters, asLastKnown(context, group))),
    ...sighted,
  ]
}
