import { PARTY_ID, STORES } from '@api/play/group'
import type { QueryContext, View } from '@main/engine/context'
import { destinationOf, goalMapOf, isPlaced, type Group } from '@main/play/group/groups'
import { groups, heroes } from '@main/store/schema'
import { knownSpotOf } from '@main/world/map/survey'
import { groupName, spotName } from '@wording/base/names'
import type { Translator } from '@wording/base/translator'
import { POST_PHRASES } from '@wording/story/post-phrases'
import { isOrderKnown, knownHeadcount, knownStore } from '../player/groups'

export const partyStatus = (view: View, translator: Translator) =>
  view.rows
    .list(heroes, { status: 'active' })
    .map(({ id, name }) => ({ name, status: view.game.sheets.statusOf(view, translator, id) }))

export const whereIs = ({ rows }: View, group: Group): string =>
  isPlaced(group) ? spotName(knownSpotOf(rows, group.mapId, group.hex)) : ''

export function storesOf(view: QueryContext, translator: Translator): string {
  const party = view.rows.get(groups, PARTY_ID)
  const held = STORES.map((store) => ({ store, amount: knownStore(view, party, store) })).filter(
    ({ store, amount }) => amount > 0 || (store === 'rations' && view.game.road.needsRations(view)),
  )
  return held
    .map(
      ({ store, amount }) => `${translator.word(`store.${store}`)}: ${translator.number(amount)}.`,
    )
    .join(' ')
}

export const squadStatus = (view: QueryContext, translator: Translator) =>
  view.rows.list(groups, { kind: 'squad' }).map((squad) => {
    const [goal, mapId] = [
      squad.standingOrder?.task.kind === 'follow' ? undefined : destinationOf(squad),
      goalMapOf(squad),
    ]
    const parts = [
      whereIs(view, squad),
      translator.say(POST_PHRASES.heads, { n: knownHeadcount(view, squad) }),
      goal &&
        mapId &&
        isOrderKnown(view, squad) &&
        translator.say(POST_PHRASES.boundFor, {
          to: spotName(knownSpotOf(view.rows, mapId, goal)),
        }),
    ]
    return { name: groupName(translator, squad), status: parts.filter(Boolean).join(', ') }
  })
