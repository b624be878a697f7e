import type { Context } from '@main/engine/context'
import type { Encounter } from '@main/play/encounter/opening'
import { noteTaken, stakesOf } from '@main/play/encounter/till'
import { encounters, groups, offers } from '@main/store/schema'
import { afterTaking, NO_STAKES, NOTHING_TAKEN, stillOwed, type Stakes } from '@rules/stakes'

/** Release 1 kept a fight's charges with its ledger alone. They become its takings when first needed. */
export function adoptOlderCharges(context: Context, encounter: Encounter): void {
  const { rows } = context
  const { id: encounterId, terms, charged, groupId, at } = encounter
  if (!terms || terms.tallied) return
  rows.update(encounters, encounterId, { terms: { ...terms, tallied: true } })
  const hasRested = (rows.find(groups, groupId)?.lastRestBegan ?? -Infinity) >= at

  const taken = new Map<string, typeof NOTHING_TAKEN>()
  const add = (id: string, change: Partial<Stakes>) =>
    taken.set(
      id,
      afterTaking(taken.get(id) ?? NOTHING_TAKEN, NO_STAKES, { ...NO_STAKES, ...change }),
    )
  for (const [id, { damage, fatigue }] of Object.entries(charged)) {
    if (!hasRested) add(id, { losses: { damage, fatigue } })
  }
  for (const { heroId, cost } of rows.list(offers, { encounterId, charged: true })) {
    if (cost && 'itemId' in cost) add(cost.itemId, { stocks: { quantity: -1 } })
    else if (cost && (!hasRested || !/^(casts|uses)/.test(cost.pool)))
      add(heroId, { losses: { [`used/${cost.pool}`]: 1 } })
  }
  for (const [holderId, all] of taken) {
    const holderTable = 'quantity' in all.stocks ? 'items' : 'heroes'
    const owed = stillOwed(all, stakesOf(context, holderTable, holderId))
    noteTaken(context, { encounterId, holderTable, holderId }, owed)
  }
}
