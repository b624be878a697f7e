import { refuse } from '@api/base/errors'
import type { Attack } from '@api/kaminohikari/combat'
import type { Injury } from '@api/kaminohikari/wounds'
import type { Context } from '@main/engine/context'
import { die } from '@rules/dice/expression'
import { landing } from '@rules/kaminohikari/location'
import { damageRollOf } from '../effect/damage'
import { layCondition } from '../sheet/conditions'
import { recordOf } from '../sheet/people'
import { takeHit } from '../wounds/injury'
import type { RulesOf } from './action-rules'
import { rollDuel } from './duel'
import { answerOf, engage, type Engagement } from './engagement'
import { fighterOf, saveTurn, type Fighter } from './fighters'
import { canKeepHold } from './ties'
import { loseWeapon, requireWielded } from './weapons'

function rollBlow(context: Context, engaged: Engagement, attack: Attack, keys: string) {
  const { attacker, target, weapon, damage } = engaged
  if (!damage) return null
  const subject = `${attacker.name} → ${target.name}`
  const part = landing(
    attack.manoeuvres.aim,
    (sides) =>
      context.dice.own(`${keys}location`, die(sides), { purpose: 'location', subject }).total,
  )
  const dice = damageRollOf(damage)
  const roll =
    attack.damage === undefined && dice
      ? context.dice.own(`${keys}damage`, dice, { purpose: 'damage', subject })
      : null
  const bleeds = attack.bleeds ?? weapon.cuts
  return { roll, damage: attack.damage ?? Math.max(0, roll?.total ?? 0), part, bleeds, note: '' }
}

function resolveAttack(context: Context, attacker: Fighter, attack: Attack, keys: string): void {
  const engaged = engage(context, attacker, attack)
  const [{ target, partner, weapon }, { manoeuvres, counter }] = [engaged, attack]
  const purpose = counter ? 'counter' : 'attack'
  const contest =
    attack.hits === undefined ? rollDuel(context, engaged, `${keys}attack`, purpose) : null
  const hit = attack.hits ?? contest?.outcome === 'win'
  const blow = hit ? rollBlow(context, engaged, attack, keys) : null
  const lost =
    hit && manoeuvres.disarm && loseWeapon(context, target.id, attack.disarmsId, attack.breaks)

  const tell = (injury: Injury | null) =>
    recordOf(
      context,
      {
        kind: 'attack',
        ...{ who: attacker.name, target: target.name, weapon: weapon.name, counter, manoeuvres },
        ...{ contest, hit, roll: blow?.roll ?? null, injury, dropped: lost ? lost.name : null },
        ...(lost && attack.breaks && { broken: true }),
        ...(partner && { partner: partner.name }),
      },
      [attacker, target, partner ?? attacker],
    )
  if (!hit) {
    tell(null)
    return counter ? undefined : answerMiss(context, target.id, attacker, keys)
  }
  takeHit(context, target.id, blow, { keys, tell })
  if (manoeuvres.grapple) {
    // What is thrown or shot entangles with nobody holding it.
    const holderId = canKeepHold(context, attacker, target) ? attacker.id : null
    layCondition(context, target.id, { kind: 'entangled', holderId })
  }
  if (manoeuvres.knockdown) layCondition(context, target.id, { kind: 'prone' })
}

/** The keys of a counterattack's dice begin with `counter/` where it follows by itself. */
export function answerMiss(context: Context, id: string, attacker: Fighter, keys: string): void {
  const defender = fighterOf(context, id)
  const answer = answerOf(context, defender, attacker)
  if (answer === 'offered') saveTurn(context, id, { counterAt: attacker.id })
  else if (answer) resolveAttack(context, defender, answer, `${keys}counter/`)
}

export const attack: RulesOf<'attack'> = {
  sort: ({ counter }) => (counter ? 'counter' : 'attack'),
  price(view, actor, action) {
    if (action.counter && actor.turn.counterAt !== action.targetId)
      refuse('noCounter', { name: actor.name })
    const { cost, weapon, partner } = engage(view, actor, action)
    requireWielded(actor, weapon)
    const breakable = weapon.weight !== 'heavy'
    return { cost, breakable, focused: action.focused, partnerId: partner?.id }
  },
  checkCarried(view, actor, action) {
    const { tooFar, target } = engage(view, actor, action)
    if (tooFar) refuse('targetTooFar', { name: target.name })
  },
  perform(context, actor, action, { keys }) {
    const { weaponId, counter } = action
    saveTurn(context, actor.id, { weaponId, ...(counter && { counterAt: null }) })
    resolveAttack(context, actor, action, keys)
  },
}
