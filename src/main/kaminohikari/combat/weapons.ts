import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { FIST, type Part } from '@rules/kaminohikari/character'
import { has } from '@rules/kaminohikari/conditions'
import { canHold } from '@rules/kaminohikari/consequences'
import { savePart } from '../sheet/parts'
import { personOf, type Person } from '../sheet/people'
import { heldWeapons } from './habits'

export function requireUsable({ name, state }: Person, weapon: Part<'weapon'>): void {
  if (weapon.broken) refuse('weaponBroken', { name: weapon.name })
  if (weapon !== FIST && !canHold(state, weapon)) refuse('uselessArm', { name })
}

export function requireWielded(wielder: Person, weapon: Part<'weapon'>): void {
  requireUsable(wielder, weapon)
  if (!weapon.inHand) refuse('notInHand', { name: weapon.name })
  if (weapon.weight === 'heavy' && has(wielder.state, 'prone'))
    refuse('prone', { name: wielder.name })
}

/** Takes that weapon, or else the one in use, out of their hand. Returns it, if they held it. */
export function loseWeapon(
  context: Context,
  id: string,
  weaponId?: string,
  breaks = false,
): Part<'weapon'> | undefined {
  const person = personOf(context, id)
  const weapon = heldWeapons(person).find((each) => !weaponId || each.id === weaponId)
  if (weapon)
    savePart(context, person, { ...weapon, inHand: false, ...(breaks && { broken: true }) })
  return weapon
}
