import type { Entry } from '@api/base/entries'
import type { Attack } from '@api/kaminohikari/combat'
import type { Injury } from '@api/kaminohikari/wounds'
import type { Context } from '@main/engine/context'
import { die } from '@rules/dice/expression'
import { PLAINLY, routine } from '@rules/kaminohikari/attempt'
import { FIST, partsOf } from '@rules/kaminohikari/character'
import { counterOf, NO_MANOEUVRES } from '@rules/kaminohikari/combat'
import { has } from '@rules/kaminohikari/conditions'
import { landing } from '@rules/kaminohikari/location'
import { concentrationNeed } from '@rules/kaminohikari/wounds'
import { routineTrial } from '../rolls/routines'
import { makeContest } from '../rolls/throwing'
import { layCondition } from '../sheet/conditions'
import { savePart } from '../sheet/parts'
import { recordOf } from '../sheet/people'
import { injure } from '../wounds/injury'
import { engage, weaponsOf } from './engagement'
import { fighterOf, hexesBetween, saveTurn, spendFocus, type Fighter } from './fighters'

const NO_HARM = { ordinary: 0, serious: 0, fell: null }

/** The keys of a counterattack's dice begin with `counter/` where it follows by itself. */
export function resolveAttack(
  context: Context,
  attacker: Fighter,
  attack: Attack,
  prefix = '',
): void {
  const { target, weapon, match, damage } = engage(context, attacker, attack)
  const { manoeuvres, counter } = attack
  const contest =
    attack.hits === undefined
      ? makeContest(context, match, `${prefix}attack`, [attacker.name, target.name])
      : null
  const hit = attack.hits ?? contest?.outcome === 'win'
  spendFocus(context, attacker, attack.focused)
  spendFocus(context, target, attack.defenceFocused)
  const names = { who: attacker.name, target: target.name, weapon: weapon.name }
  const entry: Entry<'attack'> = {
    kind: 'attack',
    ...names,
    counter,
    manoeuvres,
    contest,
    hit,
    roll: null,
    injury: null,
    dropped: null,
  }

  if (hit && damage) {
    const subject = `${attacker.name} → ${target.name}`
    const part = landing(
      manoeuvres.aim,
      (sides) =>
        context.dice.own(`${prefix}location`, die(sides), { purpose: 'location', subject }).total,
    )
    const dice = { ...die(damage.die), count: damage.dice.value }
    if (attack.damage === undefined && dice.count > 0)
      entry.roll = context.dice.own(`${prefix}damage`, dice, { purpose: 'damage', subject })
    const blow = {
      damage: attack.damage ?? entry.roll?.total ?? 0,
      part,
      bleeds: attack.bleeds ?? weapon.cuts,
      note: '',
    }
    entry.injury = injure(context, target, blow)
  }
  const held =
    hit && manoeuvres.disarm
      ? partsOf(target.build, 'weapon').find(({ inHand }) => inHand)
      : undefined
  if (held) savePart(context, target, { ...held, inHand: false })
  recordOf(context, { ...entry, dropped: held?.name ?? null }, [attacker, target])

  if (!hit) return counter ? undefined : answerMiss(context, target.id, attacker)
  if (manoeuvres.grapple)
    layCondition(context, target.id, { kind: 'entangled', holderId: attacker.id })
  if (manoeuvres.knockdown) layCondition(context, target.id, { kind: 'prone' })
  if (target.turn.concentrating)
    testConcentration(context, target, entry.injury, `${prefix}concentration`)
}

/** It is rolled as the target was before the wound. */
function testConcentration(
  context: Context,
  target: Fighter,
  injury: Injury | null,
  key: string,
): void {
  const [need, attempt] = [
    concentrationNeed(injury ?? NO_HARM),
    routine(target, 'metal', 'recovery'),
  ]
  if (
    need !== null &&
    routineTrial(context, target, { key, attempt, need, purpose: 'concentration' })
  )
    return
  saveTurn(context, target.id, { concentrating: false, pending: null })
}

function answerMiss(context: Context, id: string, attacker: Fighter): void {
  const defender = fighterOf(context, id)
  const how = defender.token.fate === null && counterOf(defender, defender.turn.stance)
  const weapon = weaponsOf(defender).find(
    ({ inHand, reach, weight }) =>
      inHand &&
      weight !== 'bow' &&
      !(weight === 'heavy' && has(defender.state, 'prone')) &&
      reach >= hexesBetween(context, defender, attacker),
  )
  if (!how || !weapon) return
  if (how === 'offered') return saveTurn(context, id, { counterAt: attacker.id })

  const styleId =
    partsOf(defender.build, 'style').find(({ nature }) => nature === 'greatLimit')?.id ?? null
  const counter: Attack = {
    kind: 'attack',
    weaponId: weapon.id,
    targetId: attacker.id,
    manner: {
      ...PLAINLY,
      styleId,
      skillId: weapon === FIST ? styleId : weapon.skillId,
      nature: 'greatLimit',
    },
    manoeuvres: NO_MANOEUVRES,
    focused: false,
    defenceFocused: false,
    counter: true,
  }
  resolveAttack(context, defender, counter, 'counter/')
}
