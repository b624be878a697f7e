import { validate } from '@api/base/validate'
import { combatApi } from '@api/kaminohikari/combat'
import type { View } from '@main/engine/context'
import {
  WEIGHTS,
  type FreeRoll,
  type Guess,
  type Intent,
  type PlayerMove,
} from '@main/engine/intent'
import { aimAmong } from '@main/story/inbox/aiming'
import { ATTACK, DAMAGE, evidenceFor, weightAsBlow, weightIf } from '@main/story/inbox/weighing'
import { FIST } from '@rules/kaminohikari/character'
import { INTENT_PHRASES } from '@wording/kaminohikari/intent'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { isFoeOf, othersAround } from '../art/targets'
import { fighterOf, hexesBetween, inRounds, type Fighter } from '../combat/fighters'
import { weaponsAtHand, weaponsOf } from '../combat/habits'
import { attackOdds } from '../combat/outlook'
import type { Person } from '../sheet/people'
import { isPool, raisesOf, rollOfDamage, rollsAfter, successesNote } from './dice'

export function foesOf(view: View, move: PlayerMove, person: Person, roll?: FreeRoll) {
  const foes = othersAround(view, person).filter(
    (each) =>
      each.token &&
      !each.token.hidden &&
      !each.token.fate &&
      isFoeOf(person, each) &&
      !each.state.dying,
  )
  return aimAmong(
    move,
    foes,
    ({ id }) => hexesBetween(view, fighterOf(view, person.id), fighterOf(view, id)),
    roll,
  )
}

function resuming(move: PlayerMove, { id, turn }: Fighter, roll: FreeRoll): Guess[] {
  const kind = turn.pending?.action.kind
  if (kind !== 'attack' && kind !== 'art') return []
  return [
    {
      key: 'resume',
      title: move.translator.say(INTENT_PHRASES.resume),
      score: WEIGHTS.awaited + weightIf(roll.words.saying(ATTACK), WEIGHTS.comment),
      rolls: { attack: roll, ...rollsAfter(move, roll) },
      order: () => ({ name: 'clash.resume', input: { id } }),
    },
  ]
}

/** A blow with each weapon at the likeliest foe, and with the likeliest weapon at each. */
export function attacksFor(view: View, move: PlayerMove, person: Person, roll: FreeRoll): Guess[] {
  const fighter = inRounds(view, person.id)
  if (!fighter) return []
  if (fighter.turn.pending) return resuming(move, fighter, roll)
  const say = move.translator.using(INTENT_PHRASES)
  const [inUse = FIST] = weaponsAtHand(fighter)
  const weapons = weaponsOf(fighter).map((weapon) => {
    const { mention, score } = evidenceFor(move, roll, weapon.name)
    const hint = mention ?? move.words.hinting(weapon.name)
    const own =
      Math.max(score, weightIf(hint, WEIGHTS.text)) +
      weightIf(weapon.id === inUse.id, WEIGHTS.figure)
    return { weapon, own, mention: hint }
  })
  const [best, foes] = [
    Math.max(...weapons.map(({ own }) => own)),
    foesOf(view, move, fighter, roll),
  ]
  const isArmed = weapons.some(({ mention }) => mention)
  const byWords = isPool(roll)
    ? weightAsBlow(move, roll, isArmed)
    : weightIf(!move.hasOtherRolls, WEIGHTS.doubt)
  const pool = isPool(roll) ? roll : undefined

  return weapons.flatMap(({ weapon, own, mention }) =>
    (own === best ? foes : foes.slice(0, 1)).map(({ target, lag, mention: at }): Guess => {
      const input = {
        id: fighter.id,
        action: { kind: 'attack', weaponId: weapon.id, targetId: target.id },
      } as const
      const odds = () =>
        attackOdds(view, fighter, validate(combatApi['clash.odds'].input, input).action)
      return {
        key: `attack/${weapon.id}/${target.id}`,
        title: say('attack', { weapon: weapon.name || say('fist'), target: target.name }),
        score: Math.max(0, byWords + own - lag),
        rolls: pool ? { attack: pool, ...rollsAfter(move, pool) } : rollsAfter(move, pool),
        encounterId: fighter.token.fightId,
        damage: () => rollOfDamage(odds().damage),
        mentions: [mention, at],
        order: () => ({ name: 'clash.act', input }),
        notes() {
          const { mine, cost } = odds()
          return [
            pool ? successesNote(move, pool, mine) : false,
            say('speed', { n: cost }),
            raisesOf(move, roll) > 0 && say('noManoeuvres'),
          ]
        },
      }
    }),
  )
}

/** A blow for which the player threw only damage. Stavka throws its pool. */
export function unrolledAttacks(view: View, move: PlayerMove, person: Person): Intent[] {
  const roll = move.rolls.find(({ words }) => words.saying(DAMAGE))
  if (!roll || move.rolls.some(isPool) || inRounds(view, person.id)?.turn.pending) return []
  const [thing, warning] = [`blow/${roll.id}`, move.translator.say(INBOX_PHRASES.noRollToHit)]
  const guesses = attacksFor(view, move, person, roll).map((guess) => ({
    ...guess,
    thing,
    warning,
  }))
  return move.isDone(thing) ? [] : [{ id: roll.id, guesses }]
}
