import { refuse } from '@api/base/errors'
import type { ArtUse } from '@api/kaminohikari/art'
import type { Handful } from '@api/kaminohikari/rolls'
import type { Damage } from '@api/kaminohikari/wounds'
import type { View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { refuseLack } from '@main/play/roster/lack'
import {
  artDamageDice,
  artIn,
  attemptOf,
  canBeAimed,
  upgradeTerms,
  type Art,
} from '@rules/kaminohikari/arts'
import { handOf, nonZero } from '@rules/kaminohikari/attempt'
import { partsOf, type Part } from '@rules/kaminohikari/character'
import { attackHand, defenceHand } from '@rules/kaminohikari/combat'
import { extraDamageOf } from '@rules/kaminohikari/effects'
import { faceAgainst } from '@rules/kaminohikari/elements'
import { AIM_RAISES, type Aim } from '@rules/kaminohikari/location'
import { undertakingOf } from '@rules/kaminohikari/undertaking'
import type { ArtRef } from '@rules/kaminohikari/working'
import { duelOf } from '../combat/duel'
import { fighterOf } from '../combat/fighters'
import { usualDefence } from '../combat/habits'
import { damageRollOf } from '../effect/damage'
import type { Match } from '../rolls/throwing'
import { requireAble, type Person } from '../sheet/people'
import { partnerIn } from './combining'
import { requireInReach, targetsOf } from './targets'

/** An art worked out up to its dice. Its odds and its result both come from this. */
export interface ArtPlan {
  doer: Person
  art: Art
  /** Without those that the aim takes. */
  raises: number
  aim: Aim
  targets: Person[]
  /** The ally in a combination. */
  partner: Person | null
  /** The time that must pass before it is done. */
  minutes: number
  costs: { part: Part<'ofuda' | 'counter'>; amount: number }[]
  /** The roll against a need. One against defence is made so too, where it has no target. */
  hand: Handful | null
  /** One for each target. */
  matches: Match[]
  damage: Damage | null
}

export const artOf = (doer: Person, ref: ArtRef): Art =>
  artIn(doer, ref) ?? refuse('noSuchArt', { who: doer.name })

function costsOf({ build }: Person, { kind, ref, works }: Art): ArtPlan['costs'] {
  const ofuda = partsOf(build, 'ofuda').filter(({ id }) => kind === 'ofuda' && id === ref.partId)
  const counter = partsOf(build, 'counter').filter(({ id }) => id === works.counterId)
  return [
    ...ofuda.map((part) => ({ part, amount: 1 })),
    ...counter.map((part) => ({ part, amount: works.spends })),
  ].filter(({ amount }) => amount > 0)
}

const attemptFor = (art: Art, { combined = false }: ArtUse) => ({ ...attemptOf(art), combined })

function matchWith(view: View, doer: Person, art: Art, target: Person, use: ArtUse): Match {
  const { raises, focused, partnerId, defence = usualDefence(target) } = use
  const [attempt, extra, melee] = [
    attemptFor(art, use),
    upgradeTerms(art, 'dice'),
    art.works.reach === 1,
  ]
  if (doer.token) {
    const assault = { targetId: target.id, attempt, melee, defence, raises, focused, extra }
    return duelOf(view, fighterOf(view, doer.id), { ...assault, partnerId }).match
  }
  // Off the board, the two stand face to face in the basic stance.
  const footing = { stance: 'basic', sight: 'clear', range: 'near' } as const
  const own = attackHand(doer, { ...attempt, range: 'near' }, { ...footing, extra, feetAbove: 0 })
  const other = defenceHand(target, defence, { ...footing, extra: [], melee, grapple: false })
  return {
    mine: { ...own, face: faceAgainst(attempt, defence.nature) },
    theirs: { ...other, face: faceAgainst(defence, attempt.nature) },
    raises,
    rerollsTies: rulesOf(view).tiedAttack === 'reroll',
  }
}

function handFor(doer: Person, art: Art, use: ArtUse): Handful {
  const focus = nonZero({
    source: 'focus',
    value: use.focused && doer.token ? doer.stats.metal.value : 0,
  })
  const [attempt, extra] = [attemptFor(art, use), [...upgradeTerms(art, 'dice'), ...focus]]
  return { ...handOf(doer, attempt, { extra }), face: faceAgainst(attempt, 'none') }
}

export function planArt(view: View, doer: Person, use: ArtUse): ArtPlan {
  const art = artOf(doer, use.art)
  const { roll, die, minutes } = art.works
  const targets = targetsOf(view, doer, art, use.targetIds)
  const partner = partnerIn(view, doer, art, use)
  const opposed = roll === 'defence' ? targets : []
  const raises = roll === 'none' ? 0 : use.raises
  const aim = (opposed.length > 0 && canBeAimed(art) && use.aim) || 'anywhere'
  const assault = { ...use, raises: raises + AIM_RAISES[aim], partnerId: partner?.id }
  const hurts = die > 0 && art.kind !== 'making'
  return {
    ...{ doer, art, raises, aim, targets, partner },
    minutes: undertakingOf(doer, art.ref)?.ready ? 0 : minutes,
    costs: costsOf(doer, art),
    hand: roll === 'none' || opposed.length > 0 ? null : handFor(doer, art, use),
    matches: opposed.map((target) => matchWith(view, doer, art, target, assault)),
    damage: hurts
      ? { dice: artDamageDice(doer, art, raises), die, extra: extraDamageOf(doer) }
      : null,
  }
}

export function isHarmless({ art: { works }, damage }: ArtPlan): boolean {
  const isBlow = damage ? !damageRollOf(damage) : works.roll === 'defence'
  return isBlow && works.conditions.length === 0 && !works.lasts
}

/** Is asked when an art is declared, and again at the moment when it takes effect. */
export function requirePossible(view: View, { doer, art, costs, targets, minutes }: ArtPlan): void {
  requireAble(doer)
  for (const { part, amount } of costs) {
    if (part.count >= amount) continue
    if (part.kind === 'ofuda')
      refuseLack({ whose: doer.name, name: part.name, amount, left: part.count })
    refuse('artCosts', { who: doer.name, name: part.name, amount, held: part.count })
  }
  if (minutes === 0) requireInReach(view, doer, art, targets)
}
