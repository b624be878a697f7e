import type { GazetteerEntry } from '@formats/book/gazetteer'
import { block, heading, paragraph, type Blocks } from '@formats/document/tree'
import type { View } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { peopleOf } from '@main/play/atlas/people'
import { questsOf } from '@main/play/atlas/quests'
import { factions, rooms, rumours } from '@main/store/schema'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import { GmKey } from '../atlas/gm-key'

const TITLE_LENGTH = 60

const factsOf = ({ facts }: GazetteerEntry) => facts.length > 0 && paragraph(facts.join(' · '))

/** A place's rooms, for the foot of its page. */
export function roomBlocks(view: View, formatters: Formatters, placeId: string): Blocks {
  const key = new GmKey(view, formatters)
  const all = view.rows.list(rooms, { placeId }).map((room) => key.room(room))
  const blocks = all.flatMap((room) => [
    heading(room.title, 3),
    factsOf(room),
    ...room.open,
    ...room.secret,
  ])
  return [blocks.length > 0 && block('secret', blocks)]
}

/**
 * What each person, faction, quest and rumour has beside its texts. It is marked secret, so that a
 * page which is shared later gives away no allegiance, plan or truth.
 */
export function recordFacts(view: View, formatters: Formatters) {
  const key = new GmKey(view, formatters)
  const shelves = {
    people: peopleOf(view).map((each) => ({ ...each, entry: key.person(each), more: [] })),
    factions: view.rows
      .list(factions)
      .map((each) => ({ ...each, entry: key.faction(each), more: [key.plan(each)] })),
    quests: questsOf(view).map((each) => ({
      ...each,
      entry: key.quest(each),
      more: [each.goal !== '' && paragraph(each.goal)],
    })),
    rumours: view.rows
      .list(rumours)
      .map((each) => ({ ...each, entry: key.rumour(each), more: [paragraph(each.name)] })),
  }
  return (['people', 'factions', 'quests', 'rumours'] as const).flatMap((shelf) =>
    shelves[shelf].map(({ id, name, entry, more }) => ({
      id,
      folder: formatters.translator.say(HANDBOOK_PHRASES[`section.${shelf}`]),
      title: shelf === 'rumours' ? Array.from(name).slice(0, TITLE_LENGTH).join('') : name,
      facts: block('secret', [...more, factsOf(entry)]),
    })),
  )
}
