import type { Glyph } from '@api/base/glyphs'
import {
  HANDBOOK_SECTIONS,
  type Article,
  type Handbook,
  type HandbookSection,
} from '@api/story/handbook'
import type { Note } from '@api/story/note'
import { withoutBlanks } from '@formats/handbook/blanks'
import type { QueryContext } from '@main/engine/context'
import { campaignOf, type Formatters } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { foes, groups, heroes, notes, places } from '@main/store/schema'
import { HANDBOOK_PHRASES } from '@wording/story/handbook'
import {
  factionArticles,
  personArticles,
  questArticles,
  recordArticle,
  rumourArticles,
} from '../player/atlas'
import { isKnown, sharedBodyOf, sharedNotes } from '../player/world'
import { foeArticles } from './foes'
import { groupArticles } from './groups'
import { heroArticle, heroArticles } from './heroes'
import { mapArticles, placeArticles } from './land'
import { storyArticles } from './story'

type Writer = (context: QueryContext, formatters: Formatters) => Article[]

const NOTE_GLYPHS: Record<Note['kind'], Glyph> = {
  note: 'quill',
  npc: 'hood',
  place: 'map',
  quest: 'flag',
  handout: 'scroll',
}

function noteArticle(context: QueryContext, { id, title, kind }: Row<typeof notes>): Article {
  return {
    id,
    title,
    facts: [],
    glyph: NOTE_GLYPHS[kind],
    body: withoutBlanks(sharedBodyOf(context, id).content ?? []),
  }
}

const notesOf =
  (...kinds: Note['kind'][]): Writer =>
  (context) =>
    sharedNotes(context)
      .filter(({ kind }) => kinds.includes(kind))
      .map((note) => noteArticle(context, note))

const byTitle =
  (...writers: Writer[]): Writer =>
  (context, formatters) =>
    writers
      .flatMap((write) => write(context, formatters))
      .sort((a, b) => formatters.translator.compare(a.title, b.title))

const WRITERS: Record<HandbookSection, Writer> = {
  heroes: heroArticles,
  maps: mapArticles,
  quests: questArticles,
  rumours: rumourArticles,
  // Those that are only a name on the map come last.
  places: (...given) =>
    byTitle(
      placeArticles,
      notesOf('place'),
    )(...given).sort((a, b) => Math.sign(b.body.length) - Math.sign(a.body.length)),
  people: byTitle(personArticles),
  factions: byTitle(factionArticles),
  foes: byTitle(foeArticles),
  squads: groupArticles,
  notes: byTitle(notesOf('note', 'handout')),
  story: storyArticles,
}

export function handbookOf(context: QueryContext, formatters: Formatters): Handbook {
  const [{ name, now }, { translator, dates }] = [campaignOf(context), formatters]
  const sections = HANDBOOK_SECTIONS.map((key) => ({
    key,
    title: translator.say(HANDBOOK_PHRASES[`section.${key}`]),
    articles: WRITERS[key](context, formatters),
  }))
  return {
    name,
    now: `${dates.date(now)}, ${dates.clock(now)}`,
    sections: sections.filter(({ articles }) => articles.length > 0),
  }
}

/** One article, without the work of writing them all. */
export function articleAbout(
  context: QueryContext,
  formatters: Formatters,
  id: string,
): Article | undefined {
  const { rows } = context
  const among = (write: Writer) => write(context, formatters).find((each) => each.id === id)
  if (rows.find(foes, id)) return among(foeArticles)
  if (rows.find(groups, id)) return among(groupArticles)
  if (!isKnown(context, id)) return undefined
  const [note, place] = [rows.find(notes, id), rows.find(places, id)]
  const record = recordArticle(context, formatters, id)
  if (record) return record
  if (note) return noteArticle(context, note)
  if (place) return placeArticles(context, formatters, [place])[0]
  return heroArticle(context, formatters, rows.get(heroes, id))
}
