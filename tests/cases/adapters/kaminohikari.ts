import { rollDice } from '@rules/dice/roll'
import { PLAINLY } from '@rules/kaminohikari/attempt'
import { BLANK_BUILD, UNHURT } from '@rules/kaminohikari/character'
import { defenceHand } from '@rules/kaminohikari/combat'
import { faceAgainst } from '@rules/kaminohikari/elements'
import { DEFAULT_RULES as RULES } from '@rules/kaminohikari/house-rules'
import { partAt, woundMultiplierOf } from '@rules/kaminohikari/location'
import {
  chanceOf,
  contestOf,
  diceOf,
  spreadOf,
  successesIn,
  winChance,
} from '@rules/kaminohikari/pool'
import { statsOf } from '@rules/kaminohikari/sheet'
import { afterHit, bleedingOf, countOf, woundPenalty } from '@rules/kaminohikari/wounds'

export function pool({ rolls, ...given }) {
  let rollsUsed = 0
  const roll = rollDice(diceOf(given), () => rolls[rollsUsed++])
  return { successes: successesIn(roll, given.face), rollsUsed }
}

export const odds = ({ need, ...given }) => ({ chance: chanceOf(spreadOf(given), need) })

export const attackOdds = ({ attacker, defender, raises }) => ({
  chance: winChance(contestOf(attacker, defender)(raises), RULES.tiedAttack === 'reroll'),
})

export const matchup = ({ mine, theirs }) => ({
  myFace: faceAgainst({ nature: mine, combined: false }, theirs),
  theirFace: faceAgainst({ nature: theirs, combined: false }, mine),
})

export const location = ({ d100 }) => ({
  part: partAt(d100),
  woundMultiplier: woundMultiplierOf(partAt(d100)),
})

export const bleeding = ({ damage }) => bleedingOf(damage)

export function wounds({ threshold, hits }) {
  const body = hits.reduce((before, hit) => afterHit(before, threshold, hit, RULES), UNHURT)
  return {
    state: body.doomed ? 'dead' : body.dying ? 'dying' : 'standing',
    ordinary: countOf(body, 'ordinary'),
    serious: countOf(body, 'serious'),
    penalty: woundPenalty(body),
  }
}

export function defence({ armour, stance, prone, stunned, grapple, ...elements }) {
  const conditions = Object.entries({ prone, stunned }).flatMap(([kind, on]) =>
    on ? { kind, modifiers: [] } : [],
  )
  const character = {
    build: {
      ...BLANK_BUILD,
      elements: { wood: 1, ...elements },
      parts: [{ kind: 'armour', dice: armour, worn: true }],
    },
    state: { ...UNHURT, conditions },
  }
  const footing = { stance, grapple, melee: true, range: 'near', sight: 'clear', extra: [] }
  return {
    dice: defenceHand({ ...character, stats: statsOf(character, RULES) }, PLAINLY, footing).dice
      .value,
  }
}
