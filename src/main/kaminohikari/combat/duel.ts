import { refuse } from '@api/base/errors'
import type { Contest } from '@api/kaminohikari/rolls'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { Term } from '@rules/explained'
import { nonZero, type Attempt, type Hand, type Manner } from '@rules/kaminohikari/attempt'
import type { Source } from '@rules/kaminohikari/character'
import { attackHand, defenceHand, guardedBy, guarding, heightOf } from '@rules/kaminohikari/combat'
import { faceAgainst } from '@rules/kaminohikari/elements'
import type { Range, Sight } from '@rules/kaminohikari/sight'
import { canCombine } from '@rules/kaminohikari/styles'
import { makeContest, type Match } from '../rolls/throwing'
import {
  fighterOf,
  fightersIn,
  focusOf,
  hexesBetween,
  isGone,
  sightOf,
  spendFocus,
  type Fighter,
} from './fighters'
import { usualDefence } from './habits'
import { wardOf } from './ties'

/** Any roll against a fighter's defence: a weapon's, a technique's or a spell's. */
export interface Assault {
  targetId: string
  attempt: Omit<Attempt, 'range'>
  melee: boolean
  weaponId?: string
  /** More dice, such as a technique's upgrades. */
  extra?: Term<Source>[]
  /** By default, the target's best skill and their style. */
  defence?: Manner | undefined
  grapple?: boolean
  raises?: number
  /** The attacker's dice of concentration, which are spent with the speed. */
  focused?: boolean
  defenceFocused?: boolean
  /** The ally in a combination. */
  partnerId?: string | undefined
}

/** An assault worked out up to its dice. Its odds and its result both come from this. */
export interface Duel {
  attacker: Fighter
  target: Fighter
  partner: Fighter | null
  hexes: number
  defence: Manner
  defenceFocused: boolean
  match: Match
}

interface Threat {
  sight: Sight
  range: Range
  melee: boolean
  grapple: boolean
  focused: boolean
}

const PLAIN_BLOW: Threat = {
  sight: 'clear',
  range: 'near',
  melee: true,
  grapple: false,
  focused: false,
}

export function defenceOf(
  view: View,
  defender: Fighter,
  all: Fighter[],
  manner = usualDefence(defender),
  { focused, ...threat } = PLAIN_BLOW,
): Hand {
  const fires = all
    .filter((each) => each.turn.wardId === defender.id && wardOf(view, each, all))
    .map(({ stats }) => stats.fire.value)
  const extra = [
    // The best guardian alone counts.
    guardedBy(Math.max(0, ...fires)),
    guarding(wardOf(view, defender, all) ? defender.stats.fire.value : 0),
    ...focusOf(defender, focused),
  ]
  const isDown = defender.token.fate === 'unconscious'
  return defenceHand(defender, manner, { ...threat, stance: defender.turn.stance, extra, isDown })
}

export function targetOf(view: View, attacker: Fighter, targetId: string): Fighter {
  const all = fightersIn(view, attacker.token.fightId)
  const target = all.find(({ id }) => id === targetId && id !== attacker.id) ?? refuse('noTarget')
  return isGone(target) ? refuse('targetGone', { name: target.name }) : target
}

function partnerOf(view: View, leader: Fighter, manner: Manner, allyId?: string): Fighter | null {
  if (!manner.combined) return null
  if (!allyId)
    return canCombine(manner.nature, leader.build)
      ? null
      : refuse('noSecondStyle', { name: leader.name })
  const ally = fighterOf(view, allyId)
  const { fightId, side } = leader.token
  const isAlly = ally.id !== leader.id && ally.token.fightId === fightId && ally.token.side === side
  return isAlly && canCombine(manner.nature, leader.build, ally.build)
    ? ally
    : refuse('allyLacksStyle', { name: ally.name })
}

export function duelOf(view: View, attacker: Fighter, assault: Assault): Duel {
  const { attempt, melee, grapple = false, raises = 0, defenceFocused = false } = assault
  const target = targetOf(view, attacker, assault.targetId)
  const partner = partnerOf(view, attacker, attempt, assault.partnerId)
  const defence = assault.defence ?? usualDefence(target)
  partnerOf(view, target, defence)
  const hexes = hexesBetween(view, attacker, target)
  const range = hexes > 1 ? 'far' : 'near'
  const own = attackHand(
    attacker,
    { ...attempt, range, weaponId: assault.weaponId },
    {
      stance: attacker.turn.stance,
      sight: sightOf(view, attacker, target),
      extra: nonZero(...(assault.extra ?? []), {
        source: 'focus',
        value: assault.focused ? attacker.stats.metal.value : 0,
      }),
      feetAbove: heightOf(attacker, attacker.turn.height) - heightOf(target, target.turn.height),
    },
  )
  const sight = sightOf(view, target, attacker)
  const threat = { sight, range, melee, grapple, focused: defenceFocused } as const
  const other = defenceOf(view, target, fightersIn(view, target.token.fightId), defence, threat)
  const match = {
    mine: { ...own, face: faceAgainst(attempt, defence.nature) },
    theirs: { ...other, face: faceAgainst(defence, attempt.nature) },
    raises,
    rerollsTies: rulesOf(view).tiedAttack === 'reroll',
  }
  return { attacker, target, partner, hexes, defence, defenceFocused, match }
}

/** The keys of its dice are `key` and `key/against`. */
export function rollDuel(
  context: Context,
  { attacker, target, match, defenceFocused }: Duel,
  key: string,
  purpose: 'attack' | 'counter' = 'attack',
): Contest {
  spendFocus(context, target, defenceFocused)
  return makeContest(context, match, key, [attacker.name, target.name], [purpose, 'defence'])
}
