import type { Entry } from '@api/base/entries'
import type { BearerKind } from '@api/play/effect'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { combatants, encounters, groups, heroes } from '@main/store/schema'
import { combatantOf, recordFight, type CombatantRow } from '../fight/fights'
import { recordFor } from '../group/groups'

/** What an effect can lie on. */
export interface Bearer {
  kind: BearerKind
  id: string
  /** `null` for the party that the GM has not named. */
  name: string | null
  /** The hero, or the one who holds the item. */
  heroId: string | null
  /** The group that it travels with. */
  groupId: string | null
  /** The token by which it was named. */
  token: CombatantRow | null
}

function groupOfHero({ rows }: View, heroId: string | null): string | null {
  const hero = heroId ? rows.find(heroes, heroId) : undefined
  return hero?.status === 'active' ? hero.groupId : null
}

/** A hero's token stands for the hero, so that an effect is the same in a fight and out of it. */
export function findBearer(view: View, id: string): Bearer | undefined {
  const { rows, game } = view
  const token = rows.find(combatants, id) ? combatantOf(view, id) : null
  if (token && !token.heroId) {
    const forceId = token.side === 'enemy' ? rows.get(encounters, token.fightId).forceId : null
    return { kind: 'token', id, name: token.name, heroId: null, groupId: forceId, token }
  }
  const hero = rows.find(heroes, token?.heroId ?? id)
  if (hero) {
    const groupId = groupOfHero(view, hero.id)
    return { kind: 'hero', id: hero.id, name: hero.name, heroId: hero.id, groupId, token }
  }
  const group = rows.find(groups, id)
  if (group) return { kind: 'group', id, name: group.name, heroId: null, groupId: id, token }
  const item = game.effects.findItem(view, id)
  return item && { kind: 'item', id, ...item, groupId: groupOfHero(view, item.heroId), token }
}

/** An entry is as secret as its bearer, and goes in the log of the fight that it came about in. */
export function recordOn(context: Context, bearer: Bearer, entry: Entry): void {
  const { kind, id, heroId, token } = bearer
  if (token) recordFight(context, token.fightId, entry, [token])
  else if (kind === 'group') recordFor(context, context.rows.get(groups, id), entry)
  else record(context, entry, { heroId })
}
