import type { DocNode } from '@api/base/document'
import type { Faction } from '@api/play/faction'
import type { Person } from '@api/play/person'
import { QUEST_STATES, type Quest } from '@api/play/quest'
import type { Rumour } from '@api/play/rumour'
import type { Article } from '@api/story/handbook'
import { paragraphsOf } from '@formats/document/tree'
import { withoutBlanks } from '@formats/handbook/blanks'
import type { QueryContext } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { findPerson, peopleOf } from '@main/play/atlas/people'
import { findQuest, questsOf } from '@main/play/atlas/quests'
import { factions, rumours } from '@main/store/schema'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { thingOf } from '../search/things'
import { publicNotesOf } from './prose'
import { isKnown, sharedBodyOf } from './world'

// Whom a person serves, where a quest leads and whether a rumour is true are never among these.

type Writer<Record> = (context: QueryContext, formatters: Formatters, record: Record) => Article

const textOf = (context: QueryContext, { id, inNote }: Person | Quest): DocNode[] =>
  inNote ? withoutBlanks(sharedBodyOf(context, id).content ?? []) : publicNotesOf(context, id)

const knownName = (context: QueryContext, id: string | null) =>
  id && isKnown(context, id) ? thingOf(context, id)?.title : undefined

const present = (facts: (string | false | null | undefined)[]) =>
  facts.flatMap((fact) => fact || [])

const personArticle: Writer<Person> = (context, _, person) => ({
  id: person.id,
  title: person.name,
  facts: present([person.role]),
  glyph: 'hood',
  ...(person.picture && { portrait: person.picture }),
  body: textOf(context, person),
})

const factionArticle: Writer<Faction> = (context, _, { id, name, picture }) => ({
  id,
  title: name,
  facts: [],
  glyph: 'banner',
  ...(picture && { portrait: picture }),
  body: publicNotesOf(context, id),
})

const questArticle: Writer<Quest> = (context, { translator, dates }, quest) => {
  const { id, name, state, goal, dueAt, picture } = quest
  const [say, giver] = [translator.using(HANDBOOK_PHRASES), knownName(context, quest.giverId)]
  return {
    id,
    title: name,
    facts: present([
      say(`quest.${state}`),
      giver && say('giver', { name: giver }),
      state === 'open' && dueAt !== null && say('dueAt', { when: dates.moment(dueAt) }),
    ]),
    glyph: 'flag',
    ...(picture && { portrait: picture }),
    body: [...paragraphsOf(goal), ...textOf(context, quest)],
  }
}

const rumourArticle: Writer<Rumour> = (context, { translator, dates }, rumour) => ({
  id: rumour.id,
  title: translator.word('quoted', { text: rumour.name }),
  facts: present([knownName(context, rumour.heardInId), dates.day(rumour.heardAt ?? 0)]),
  glyph: 'question',
  ...(rumour.picture && { portrait: rumour.picture }),
  body: publicNotesOf(context, rumour.id),
})

/** A person, faction, quest or rumour as the players have it, if they do. */
export function recordArticle(
  context: QueryContext,
  formatters: Formatters,
  id: string,
): Article | undefined {
  if (!isKnown(context, id)) return undefined
  const write = <Record>(writer: Writer<Record>, record: Record | undefined) =>
    record ? writer(context, formatters, record) : undefined
  return (
    write(personArticle, findPerson(context, id)) ??
    write(questArticle, findQuest(context, id)) ??
    write(factionArticle, context.rows.find(factions, id)) ??
    write(rumourArticle, context.rows.find(rumours, id))
  )
}

const shelf =
  <Record>(write: Writer<Record>, knownOf: (context: QueryContext) => Record[]) =>
  (context: QueryContext, formatters: Formatters) =>
    knownOf(context).map((record) => write(context, formatters, record))

const rankOf = ({ state }: Quest) => (state === 'open' ? -1 : QUEST_STATES.indexOf(state))

export const personArticles = shelf(personArticle, (context) =>
  peopleOf(context).filter(({ known }) => known),
)
export const factionArticles = shelf(factionArticle, ({ rows }) =>
  rows.list(factions, { known: true }),
)
export const questArticles = shelf(questArticle, (context) =>
  questsOf(context)
    .filter(({ known }) => known)
    .sort((a, b) => rankOf(a) - rankOf(b)),
)
/** In the order in which they were heard, since the order of writing could tell which belong together. */
export const rumourArticles = shelf(rumourArticle, ({ rows }) =>
  rows
    .list(rumours)
    .filter(({ heardAt }) => heardAt !== null)
    .sort((a, b) => (a.heardAt ?? 0) - (b.heardAt ?? 0)),
)
