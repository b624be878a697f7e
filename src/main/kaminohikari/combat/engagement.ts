import { refuse } from '@api/base/errors'
import type { Attack, AttackOdds } from '@api/kaminohikari/combat'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { sum } from '@rules/arithmetic'
import { oddsOf } from '@rules/dice/odds'
import { bestSkillFor, PLAINLY } from '@rules/kaminohikari/attempt'
import { FIST, partsOf, type Part } from '@rules/kaminohikari/character'
import {
  attackHand,
  damageDice,
  dealsDamage,
  defenceHand,
  guardedBy,
  guarding,
  raisesFor,
} from '@rules/kaminohikari/combat'
import { faceAgainst } from '@rules/kaminohikari/elements'
import { ATTACK_COSTS } from '@rules/kaminohikari/turns'
import { bandOf, type Band } from '@rules/kaminohikari/wounds'
import { contestChances } from '../rolls/throwing'
import {
  canGuard,
  fighterOf,
  fightersIn,
  focusOf,
  hexesBetween,
  sightOf,
  type Fighter,
} from './fighters'

export const weaponsOf = ({ build }: Fighter): Part<'weapon'>[] => [
  ...partsOf(build, 'weapon'),
  FIST,
]

/** The best guardian alone counts. */
function guardTerms(view: View, defender: Fighter) {
  const all = fightersIn(view, defender.token.fightId)
  const fires = all
    .filter((each) => each.turn.wardId === defender.id && canGuard(view, each, defender))
    .map(({ stats }) => stats.fire.value)
  const isGuarding = all.some(
    (each) => each.id === defender.turn.wardId && canGuard(view, defender, each),
  )
  return [guardedBy(Math.max(0, ...fires)), guarding(isGuarding ? defender.stats.fire.value : 0)]
}

/** An attack worked out up to its dice. Its odds and its result both come from this. */
export function engage(view: View, attacker: Fighter, attack: Attack) {
  const { manoeuvres } = attack
  const target = fighterOf(view, attack.targetId)
  if (target.id === attacker.id || target.token.fightId !== attacker.token.fightId)
    refuse('noTarget')
  if (manoeuvres.knockdown && target.build.legs === 0) refuse('noLegs', { name: target.name })
  const weapon =
    weaponsOf(attacker).find(({ id }) => id === attack.weaponId) ??
    refuse('notFound', { id: attack.weaponId })

  const hexes = hexesBetween(view, attacker, target)
  const range = hexes > 1 ? 'far' : 'near'
  const manner = attack.manner ?? { ...PLAINLY, skillId: weapon.skillId }
  const defence = attack.defence ?? { ...PLAINLY, skillId: bestSkillFor(target.build, 'defence') }
  const own = attackHand(
    attacker,
    target,
    { ...manner, basis: attack.basis ?? weapon.basis, range },
    weapon,
    {
      stance: attacker.turn.stance,
      sight: sightOf(view, attacker, target),
      extra: focusOf(attacker, attack.focused),
    },
  )
  const other = defenceHand(target, defence, {
    stance: target.turn.stance,
    sight: sightOf(view, target, attacker),
    extra: [...guardTerms(view, target), ...focusOf(target, attack.defenceFocused)],
    range,
    melee: weapon.weight !== 'bow',
    grapple: manoeuvres.grapple,
  })
  return {
    target,
    weapon,
    cost: attack.cost ?? ATTACK_COSTS[weapon.weight],
    tooFar: weapon.weight !== 'bow' && hexes > weapon.reach,
    damage: dealsDamage(manoeuvres)
      ? { dice: damageDice(attacker, weapon, manoeuvres), die: weapon.die }
      : null,
    match: {
      mine: { ...own, face: faceAgainst(manner, defence.nature) },
      theirs: { ...other, face: faceAgainst(defence, manner.nature) },
      raises: raisesFor(manoeuvres, target.build.legs),
      rerollsTies: rulesOf(view).tiedAttack === 'reroll',
    },
  }
}

/** Beyond this the bands are not worked out. */
const MOST_DAMAGE = 1000

export function attackOdds(view: View, attacker: Fighter, attack: Attack): AttackOdds {
  const { target, match, damage, cost, tooFar } = engage(view, attacker, attack)
  const [count, sides] = [damage?.dice.value ?? 0, damage?.die ?? 0]
  const outcomes =
    count > 0 && count * sides <= MOST_DAMAGE
      ? oddsOf({ kind: 'dice', count, sides, explodes: false }).outcomes
      : null
  const share = (band: Band) =>
    sum(
      outcomes
        ?.filter(({ total }) => bandOf(total, target.stats.threshold.value) === band)
        .map(({ chance }) => chance) ?? [],
    )
  const bands = outcomes && {
    negligible: share('negligible'),
    ordinary: share('ordinary'),
    serious: share('serious'),
    dying: share('dying'),
  }
  const { mine, theirs, raises } = match
  return {
    mine,
    theirs,
    raises,
    need: null,
    chances: contestChances(match),
    cost,
    tooFar,
    damage,
    bands,
  }
}
