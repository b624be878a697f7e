import { refuse } from '@api/base/errors'
import type { Attack } from '@api/kaminohikari/combat'
import type { View } from '@main/engine/context'
import { partsOf } from '@rules/kaminohikari/character'
import {
  counterOf,
  damageDice,
  dealsDamage,
  NO_MANOEUVRES,
  raisesFor,
} from '@rules/kaminohikari/combat'
import { extraDamageOf } from '@rules/kaminohikari/effects'
import { bestOf } from '@rules/kaminohikari/styles'
import { ATTACK_COSTS } from '@rules/kaminohikari/turns'
import { duelOf, targetOf } from './duel'
import { hexesBetween, obstacleTo, type Fighter } from './fighters'
import { usualBlow, weaponsAtHand, weaponsOf } from './habits'
import { requireWielded } from './weapons'

/** An attack with a weapon, worked out up to its dice. */
export function engage(view: View, attacker: Fighter, attack: Attack) {
  const { manoeuvres } = attack
  const { name, build } = targetOf(view, attacker, attack.targetId)
  if (manoeuvres.knockdown && build.legs === 0) refuse('noLegs', { name })
  const weapon =
    weaponsOf(attacker).find(({ id }) => id === attack.weaponId) ??
    refuse('notFound', { id: attack.weaponId })

  const usual = usualBlow(attacker, weapon, { grapple: manoeuvres.grapple })
  const manner = attack.manner ?? usual.manner
  const basis = attack.basis ?? (attack.manner ? weapon.basis : usual.basis)
  const melee = weapon.weight !== 'bow'
  const duel = duelOf(view, attacker, {
    ...attack,
    attempt: { ...manner, basis },
    melee,
    grapple: manoeuvres.grapple,
    raises: raisesFor(manoeuvres, build.legs),
  })
  return {
    ...duel,
    weapon,
    basis,
    manner,
    cost: attack.cost ?? ATTACK_COSTS[weapon.weight],
    tooFar: melee && duel.hexes > weapon.reach,
    damage: dealsDamage(manoeuvres)
      ? {
          dice: damageDice(attacker, weapon, manoeuvres, manner),
          die: weapon.die,
          extra: extraDamageOf(attacker, weapon.id),
        }
      : null,
  }
}

export type Engagement = ReturnType<typeof engage>

/** How a defender can answer a miss: by itself with that attack, if the GM says so, or not at all. */
export function answerOf(
  view: View,
  defender: Fighter,
  attacker: Fighter,
): Attack | 'offered' | null {
  const how = defender.token.fate === null && counterOf(defender, defender.turn.stance)
  const weapon = weaponsAtHand(defender).find(
    (each) =>
      each.weight !== 'bow' &&
      each.reach >= hexesBetween(view, defender, attacker) &&
      !obstacleTo(() => requireWielded(defender, each)),
  )
  if (!how || !weapon) return null
  if (how === 'offered') return how
  const style = bestOf(
    partsOf(defender.build, 'style').filter(({ nature }) => nature === 'greatLimit'),
  )
  return {
    kind: 'attack',
    weaponId: weapon.id,
    targetId: attacker.id,
    ...usualBlow(defender, weapon, { style }),
    manoeuvres: NO_MANOEUVRES,
    focused: false,
    defenceFocused: false,
    counter: true,
  }
}
