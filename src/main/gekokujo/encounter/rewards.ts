import type { ParsedInput } from '@api/base/endpoints'
import type { Context, View } from '@main/engine/context'
import type { Gift, GivenItem } from '@main/engine/game'
import type { Encounter } from '@main/play/encounter/opening'
import { chargeTo } from '@main/play/encounter/till'
import { heroesOnBoard } from '@main/play/fight/fights'
import { fights } from '@main/store/schema'
import { wearsOut, type Item } from '@rules/gekokujo/item'
import { fightersIn } from '../auto-battle/terms'
import { adoptOlderEffects } from '../combat/effects'
import { harmItem } from '../item/items'
import { itemOfLine } from '../item/wares'
import { loadHero } from '../sheet/heroes'
import { addSheetItem } from '../sheet/packing'
import { award } from '../xp/ledger'

const fighterIds = (view: View, encounter: Encounter): string[] =>
  heroesOnBoard(view, encounter.id) ?? Object.keys(fightersIn(view, encounter))

/** The low-quality gear that this fight wears out. */
export function wearOf(view: View, encounter: Encounter): (Item & { hero: string })[] {
  if (encounter.kind !== 'fight' || !encounter.terms) return []
  return fighterIds(view, encounter).flatMap((id) => {
    const { name: hero, items } = loadHero(view, id)
    return items.filter(wearsOut).map((item) => ({ ...item, hero }))
  })
}

/** What the end of an encounter does to Gekokujo's sheets. */
export function giveRewards(
  context: Context,
  encounter: Encounter,
  { xp, loot, lootTo, sparedItemIds }: ParsedInput<'encounter.close'>,
): void {
  const { id, title } = encounter
  if (context.rows.find(fights, id)) adoptOlderEffects(context, id)
  for (const item of wearOf(context, encounter)) {
    if (!sparedItemIds.includes(item.id)) harmItem(context, item.id, title)
  }
  // Rewards stay, even if it is opened again and cancelled.
  chargeTo(context, null)
  giveGift(context, { heroIds: fighterIds(context, encounter), xp, loot, lootTo, reason: title }, [
    id,
  ])
}

export function giveItem(context: Context, heroId: string | null, given: GivenItem): void {
  const { line, quantity, description } = given
  const item = itemOfLine(context, line)
  addSheetItem(context, heroId, {
    ...item,
    ...(description && { description }),
    place: 'pack',
    quantity: quantity * (item.quantity ?? 1),
  })
}

export function giveGift(context: Context, gift: Gift, encounterIds: string[] = []): void {
  const { heroIds, xp, loot, lootTo = null, reason } = gift
  if (xp > 0 && heroIds.length > 0) award(context, { heroIds, each: xp, reason, encounterIds })
  for (const line of loot)
    addSheetItem(context, lootTo, itemOfLine(context, line), context.newId('item', line))
}
