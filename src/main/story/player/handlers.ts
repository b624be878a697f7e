import type { playerApi } from '@api/story/player'
import { block, paragraph } from '@formats/document/tree'
import type { Handlers } from '@main/engine/context'
import { campaignOf, formattersOf } from '@main/engine/current-campaign'
import { presentMaps } from '@main/play/group/groups'
import { chronicle, encounters, factions, fights, notes, people, quests } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { partyStatus } from '../post/status'
import { recordArticle } from './atlas'
import { entryOpener, isKnownEncounter, knownFactsOf } from './encounters'
import { sharedEntry } from './entries'
import { playerMap } from './map'
import { todayForPlayers } from './today'
import { withheldIn } from './withheld'
import { playerFight, sharedBodyOf, sharedNotes, withoutLinks } from './world'

export const playerHandlers: Handlers<typeof playerApi> = {
  'player.overview'(view, { language }) {
    const [{ name, now }, { translator, dates }] = [campaignOf(view), formattersOf(view, language)]
    const open = view.rows
      .list(encounters, { open: true })
      .filter((each) => isKnownEncounter(view, each) && view.rows.find(fights, each.id))
    return {
      name,
      now: `${dates.date(now)}, ${dates.clock(now)}`,
      today: todayForPlayers(view, translator),
      party: partyStatus(view, translator),
      maps: presentMaps(view).map(({ id, name }) => ({ id, name })),
      fights: open.map((each) => ({
        id: each.id,
        name: knownFactsOf(view, each).title || translator.word('encounter.fight'),
      })),
      notes: [
        ...sharedNotes(view).map(({ id, title }) => ({ id, name: title })),
        ...[
          ...view.rows.list(quests, { known: true, inNote: false }),
          ...view.rows.list(people, { known: true, inNote: false }),
          ...view.rows.list(factions, { known: true }),
        ].map(({ id, name }) => ({ id, name })),
      ],
    }
  },
  'player.map': (view, { id, language }) => playerMap(view, formattersOf(view, language), id),
  'player.fight': (view, { id }) => playerFight(view, id),
  'player.note': (view, { id, language }) => {
    const record =
      !view.rows.find(notes, id) && recordArticle(view, formattersOf(view, language), id)
    return withoutLinks(
      record
        ? block('doc', [
            record.facts.length > 0 && paragraph(record.facts.join(' · ')),
            ...record.body,
          ])
        : sharedBodyOf(view, id),
    )
  },

  'player.chronicle'(context, { language, limit }) {
    const { translator, dates } = formattersOf(context, language)
    const [open, isWithheld] = [entryOpener(context, sharedEntry), withheldIn(context)]
    return context.finder.entries({ secret: false }, 0, limit).ids.flatMap((id) => {
      const line = context.rows.get(chronicle, id)
      const entry = !isWithheld(line) && open(line)
      return entry ? { when: dates.moment(line.at), text: describeEntry(translator, entry) } : []
    })
  },
}
