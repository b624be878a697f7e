import { PARTY_ID, STORES } from '@api/group'
import { groupName, spotName } from '@wording/names'
import { POST_PHRASES } from '@wording/post'
import type { Voice } from '@wording/voice'
import type { Archive, View } from '../../campaign/context'
import { groups, heroes } from '../../store/schema'
import { gameOf } from '../games'
import { goalMapOf, isPlaced, type Group } from '../group/groups'
import { knownSpotOf } from '../map/survey'
import { isOrderKnown, knownHeadcount, knownStore } from '../player/groups'

export const partyStatus = (view: View, voice: Voice) =>
  view.rows
    .list(heroes, { status: 'active' })
    .map(({ id, name }) => ({ name, status: gameOf(view).sheets.statusOf(view, voice, id) }))

export const whereIs = ({ rows }: View, group: Group): string =>
  isPlaced(group) ? spotName(knownSpotOf(rows, group.mapId, group.hex)) : ''

export function storesOf(view: Archive, voice: Voice): string {
  const party = view.rows.get(groups, PARTY_ID)
  const held = STORES.map((store) => ({ store, amount: knownStore(view, party, store) })).filter(
    ({ store, amount }) =>
      amount > 0 || (store === 'rations' && gameOf(view).road.needsRations(view)),
  )
  return held
    .map(({ store, amount }) => `${voice.word(`store.${store}`)}: ${voice.number(amount)}.`)
    .join(' ')
}

export const squadStatus = (view: Archive, voice: Voice) =>
  view.rows.list(groups, { kind: 'squad' }).map((squad) => {
    const [goal, mapId] = [
      squad.standingOrder?.task.kind === 'follow' ? undefined : squad.route.at(-1),
      goalMapOf(squad),
    ]
    const parts = [
      whereIs(view, squad),
      voice.say(POST_PHRASES.heads, { n: knownHeadcount(view, squad) }),
      goal &&
        mapId &&
        isOrderKnown(view, squad) &&
        voice.say(POST_PHRASES.boundFor, { to: spotName(knownSpotOf(view.rows, mapId, goal)) }),
    ]
    return { name: groupName(voice, squad), status: parts.filter(Boolean).join(', ') }
  })
