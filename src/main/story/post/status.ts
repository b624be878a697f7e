import { PARTY_ID, STORES } from '@api/play/group'
import type { QueryContext, View } from '@main/engine/context'
import { isPlaced, type Group } from '@main/play/group/groups'
import { groups, heroes } from '@main/store/schema'
import { knownSpotOf } from '@main/world/map/survey'
import { groupName, spotName } from '@wording/base/names'
import type { Translator } from '@wording/base/translator'
import { POST_PHRASES } from '@wording/story/post-phrases'
import { asLastKnown, knownGoalOf, knownHeadcount, knownStore } from '../player/groups'

export const partyStatus = (view: View, translator: Translator) =>
  view.rows
    .list(heroes, { status: 'active' })
    .map(({ id, name }) => ({ name, status: view.game.sheets.statusOf(view, translator, id) }))

export const whereIs = ({ rows }: View, group: Group, nameOf = spotName): string =>
  isPlaced(group) ? nameOf(knownSpotOf(rows, group.mapId, group.hex)) : ''

/** Rations are named even when there are none, if the game asks for them. */
export function heldStores(view: QueryContext) {
  const party = view.rows.get(groups, PARTY_ID)
  return STORES.map((store) => ({ store, amount: knownStore(view, party, store) })).filter(
    ({ store, amount }) => amount > 0 || (store === 'rations' && view.game.road.needsRations(view)),
  )
}

export const storesOf = (view: QueryContext, translator: Translator): string =>
  heldStores(view)
    .map(
      ({ store, amount }) => `${translator.word(`store.${store}`)}: ${translator.number(amount)}.`,
    )
    .join(' ')

export const squadStatus = (view: QueryContext, translator: Translator, nameOf = spotName) =>
  view.rows.list(groups, { kind: 'squad' }).map((squad) => {
    const goal = knownGoalOf(view, squad)
    const parts = [
      whereIs(view, asLastKnown(view, squad), nameOf),
      translator.say(POST_PHRASES.heads, { n: knownHeadcount(view, squad) }),
      goal &&
        translator.say(POST_PHRASES.boundFor, {
          to: nameOf(knownSpotOf(view.rows, goal.mapId, goal.hex)),
        }),
    ]
    return { name: groupName(translator, squad), status: parts.filter(Boolean).join(', ') }
  })
