import type { playerApi } from '@api/player'
import { describeEntry } from '@wording/entries'
import type { Handlers } from '../../campaign/context'
import { chronicle, encounters, fights } from '../../store/schema'
import { campaignOf, tellerOf } from '../campaign/current'
import { partyStatus } from '../post/status'
import { sharedEntry } from './entries'
import {
  isKnownEncounter,
  knownMaps,
  playerFight,
  playerMap,
  playerNote,
  sharedNotes,
} from './world'

export const playerHandlers: Handlers<typeof playerApi> = {
  'player.overview'(view, { language }) {
    const [{ name, now }, { voice, dates }] = [campaignOf(view), tellerOf(view, language)]
    const open = view.rows
      .list(encounters, { open: true })
      .filter((each) => isKnownEncounter(each) && view.rows.find(fights, each.id))
    return {
      name,
      now: `${dates.date(now)}, ${dates.clock(now)}`,
      party: partyStatus(view, voice),
      maps: knownMaps(view).map(({ id, name }) => ({ id, name })),
      fights: open.map(({ id, title }) => ({ id, name: title || voice.word('encounter.fight') })),
      notes: sharedNotes(view).map(({ id, title }) => ({ id, name: title })),
    }
  },
  'player.map': (view, { id, language }) => playerMap(view, tellerOf(view, language).voice, id),
  'player.fight': (view, { id }) => playerFight(view, id),
  'player.note': (view, { id }) => playerNote(view, id),

  'player.chronicle'(archive, { language, limit }) {
    const { voice, dates } = tellerOf(archive, language)
    return archive.finder.entries({ secret: false }, 0, limit).ids.flatMap((id) => {
      const line = archive.rows.get(chronicle, id)
      const entry = sharedEntry(line)
      return entry ? { when: dates.moment(line.at), text: describeEntry(voice, entry) } : []
    })
  },
}
