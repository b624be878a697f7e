import { readDice } from '@api/base/dice'
import type { Offer, Quest } from '@api/play/quest'
import type { Context } from '@main/engine/context'
import { factions, people } from '@main/store/schema'
import { boundsOf } from '@rules/dice/bounds'
import { lootEntry } from '../reward/loot'
import { findPerson } from './people'

/** Makes the giver known, and returns their name. One who is kept as a note is shared only there. */
function meet(context: Context, id: string): string {
  const { rows } = context
  const [person, faction] = [findPerson(context, id), rows.find(factions, id)]
  if (person?.inNote) return person.known ? person.name : ''
  if (person) rows.update(people, id, { known: true })
  if (faction) rows.update(factions, id, { known: true })
  return (person ?? faction)?.name ?? ''
}

/** Nobody promises experience, and a table of treasure is the GM's secret. */
export function makeOffer(context: Context, { giverId, reward }: Quest): Offer {
  const [least, most] = reward?.coins ? boundsOf(readDice(reward.coins)) : [0, 0]
  return {
    giver: giverId ? meet(context, giverId) : '',
    coins: [Math.max(0, least), Math.max(0, most)],
    items: lootEntry(context, reward?.items ?? []).items,
  }
}
