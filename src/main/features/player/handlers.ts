import type { playerApi } from '@api/player'
import { describeEntry } from '@wording/entries'
import type { Handlers } from '../../campaign/context'
import { chronicle, encounters, fights } from '../../store/schema'
import { campaignOf, tellerOf } from '../campaign/current'
import { partyStatus } from '../post/status'
import { entryOpener, isKnownEncounter, knownFactsOf } from './encounters'
import { sharedEntry } from './entries'
import { presentMaps, playerFight, playerMap, playerNote, sharedNotes } from './world'

export const playerHandlers: Handlers<typeof playerApi> = {
  'player.overview'(view, { language }) {
    const [{ name, now }, { voice, dates }] = [campaignOf(view), tellerOf(view, language)]
    const open = view.rows
      .list(encounters, { open: true })
      .filter((each) => isKnownEncounter(view, each) && view.rows.find(fights, each.id))
    return {
      name,
      now: `${dates.date(now)}, ${dates.clock(now)}`,
      party: partyStatus(view, voice),
      maps: presentMaps(view).map(({ id, name }) => ({ id, name })),
      fights: open.map((each) => ({
        id: each.id,
        name: knownFactsOf(view, each).title || voice.word('encounter.fight'),
      })),
      notes: sharedNotes(view).map(({ id, title }) => ({ id, name: title })),
    }
  },
  'player.map': (view, { id, language }) => playerMap(view, tellerOf(view, language).voice, id),
  'player.fight': (view, { id }) => playerFight(view, id),
  'player.note': (view, { id }) => playerNote(view, id),

  'player.chronicle'(archive, { language, limit }) {
    const { voice, dates } = tellerOf(archive, language)
    const open = entryOpener(archive, sharedEntry)
    return archive.finder.entries({ secret: false }, 0, limit).ids.flatMap((id) => {
      const line = archive.rows.get(chronicle, id)
      const entry = open(line)
      return entry ? { when: dates.moment(line.at), text: describeEntry(voice, entry) } : []
    })
  },
}
