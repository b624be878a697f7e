import { readDice } from '@api/base/dice'
import type { Strike } from '@api/gekokujo/combat'
import type { View } from '@main/engine/context'
import {
  WEIGHTS,
  type FreeRoll,
  type Guess,
  type Intent,
  type PlayerMove,
} from '@main/engine/intent'
import { aimAmong, type Aimed } from '@main/story/inbox/aiming'
import {
  ATTACK,
  DAMAGE,
  evidenceFor,
  namedAmong,
  weightIf,
  weightOf,
} from '@main/story/inbox/weighing'
import { termsOf } from '@rules/dice/expression'
import { fights, heroes } from '@main/store/schema'
import { distance } from '@rules/hex/grid'
import { INTENT_PHRASES } from '@wording/gekokujo/intent'
import { Aim } from '../combat/aim'
import { oddsOfStrike } from '../combat/expectation'
import { actorOf, actorsIn, agentOf, isStanding, skillBonus, type Agent } from '../combat/fighters'
import { stealthSkills } from '../combat/guesses'
import { meansOf, type Priced } from '../combat/means'
import { heroesWith } from '../sheet/heroes'

const HIDING = /(?<!\p{L})(?:скрыт|пряч|прят|hid[ei]|stealth)/u
const BLOW = 'blow'
const NO_RULING = { degree: null, amount: null, reason: '' }

/** What a post may do with a weapon, a spell or a potion: on a board, or with no fight at all. */
export class Strikes {
  private readonly say
  private readonly actor: Agent
  private readonly means: Priced[]
  private readonly foes: Aimed<Agent>[]
  private readonly friends: Aimed<Agent>[]

  constructor(
    private readonly view: View,
    private readonly move: PlayerMove,
  ) {
    this.say = move.translator.using(INTENT_PHRASES)
    this.actor = agentOf(view, move.heroId)
    this.means = meansOf(view, this.actor).filter(({ kind }) => kind !== 'other')
    const { id, fightId, side } = this.actor
    const around = fightId
      ? actorsIn(view, fightId)
      : heroesWith(view, view.rows.get(heroes, move.heroId).groupId).map((hero) =>
          agentOf(view, hero.id),
        )
    const hexesTo = (other: Agent) =>
      fightId
        ? distance(
            view.rows.get(fights, fightId).layout,
            actorOf(view, id).hex,
            actorOf(view, other.id).hex,
          )
        : 0
    const seen = around.filter((each) => each.side !== side && isStanding(each) && !each.hidden)
    this.foes = aimAmong(move, seen, hexesTo)
    this.friends = aimAmong(
      move,
      around.filter((each) => each.side === side && each.id !== id && !each.fate),
      () => Infinity,
    )
  }

  forRoll(roll: FreeRoll): Guess[] {
    const { view, move, actor } = this
    if (!actor.fightId) return []
    const isMeant = roll.words.saying(ATTACK)
    const byWords = isMeant ? WEIGHTS.comment : roll.comment ? WEIGHTS.doubt : WEIGHTS.awaited
    const aimed = this.means.flatMap((means) => {
      const { attack } = means.move
      if (!attack) return []
      const { mention, score } = evidenceFor(move, roll, means.name)
      const hint = means.kind === 'weapon' ? move.words.hinting(means.name) : undefined
      const bonus = skillBonus(view, agentOf(view, actor.id, means.itemId), attack, 'attack').value
      const isInHand = means.kind === 'weapon' && !means.isPacked
      const byName =
        Math.max(score, weightIf(hint, WEIGHTS.text)) +
        weightIf(score > 0 && means.kind !== 'weapon', WEIGHTS.text)
      const own =
        byName +
        weightIf(isInHand, WEIGHTS.doubt) +
        weightIf(roll.bonus !== 0 && roll.bonus === bonus, WEIGHTS.figure)
      return { means, own, mention: mention ?? hint }
    })
    const best = Math.max(0, ...aimed.map(({ own }) => own))
    const strikes = aimed.flatMap(({ means, own, mention }) =>
      (own === best ? this.foes : this.foes.slice(0, 1)).map(
        ({ target, lag, mention: at }): Guess => ({
          ...this.strike(means, [target], roll),
          score: Math.max(0, byWords + own - lag),
          mentions: [mention, at],
        }),
      ),
    )
    return [...strikes, this.hiding(roll)]
  }

  /** What is not rolled to hit, or has not been. */
  named(): Intent[] {
    const limited = this.means.filter(({ kind }) => kind !== 'weapon' && kind !== 'unarmed')
    const named = namedAmong(this.move, limited, ({ kind }) => kind === 'consumable')
    const isWithWeapon = named.every(({ things }) =>
      things.every(({ move }) => move.kind === 'healing'),
    )
    const uses = named.flatMap(({ mention, things }) => {
      const thing = things[0]?.id ?? ''
      const score = weightOf(mention)
      const guesses = things
        .flatMap((means) => this.uses(means))
        .map(({ lag, ...guess }) => ({
          ...guess,
          thing,
          askedBy: mention,
          score: lag > score ? 0 : score - lag / 2,
          mentions: [mention],
        }))
      return things.some(({ id }) => this.move.isDone(id)) ? [] : { id: thing, guesses }
    })
    return isWithWeapon ? [...uses, ...this.unrolledBlow()] : uses
  }

  /** A blow that is declared with no dice is left for Stavka to roll. */
  private unrolledBlow(): Intent[] {
    const { move, actor, foes } = this
    const mention = move.words.saying(ATTACK)
    if (!actor.fightId || !mention || move.hasRolls || move.isDone(BLOW)) return []
    const weapons = this.means.filter(({ kind }) => kind === 'weapon')
    const named = weapons.filter(({ name }) => move.words.hinting(name))
    const meant = named.length > 0 ? named : weapons.filter(({ isPacked }) => !isPacked)
    const guesses = meant.flatMap((means) =>
      foes.map(({ target, lag, mention: at }) => ({
        ...this.strike(means, [target]),
        thing: BLOW,
        score: Math.max(0, weightOf(mention) - lag),
        mentions: [move.words.hinting(means.name), at],
      })),
    )
    return [{ id: BLOW, guesses }]
  }

  private uses(means: Priced): (Guess & { lag: number })[] {
    const { actor, foes, friends } = this
    const on = (targets: Agent[], lag: number) => ({ ...this.strike(means, targets), lag })
    const { kind, dice, effect, attack } = means.move
    const isActive = dice !== '' || effect !== null
    const isFriendly = kind === 'healing' || (dice === '' && !attack)
    if (!isActive && !(actor.fightId && attack)) return this.spending(means, 0)
    if (isFriendly) {
      const isForOther = friends.some(({ mention }) => mention)
      return [
        on([actor], weightIf(isForOther, 1)),
        ...friends.map(({ target, mention }) => on([target], mention ? 0 : Infinity)),
        ...this.spending(means, Infinity),
      ]
    }
    const named = foes
      .filter(({ mention, lag }) => mention && lag === 0)
      .map(({ target }) => target)
    return [
      ...(named.length > 1 && !attack ? [on(named, 0)] : []),
      ...foes.map(({ target, lag }) => on([target], 2 * lag)),
      ...this.spending(means, foes.length > 0 ? Infinity : 0),
    ]
  }

  /** It is only counted off, and the GM tells what it does. */
  private spending(
    { id, kind, name, pool, left }: Priced,
    lag: number,
  ): (Guess & { lag: number })[] {
    if (kind !== 'consumable' && !pool) return []
    const guess: Guess = {
      key: `spend/${id}`,
      title: this.say('spend', { name }),
      score: 0,
      order: () =>
        pool
          ? { name: 'hero.spend', input: { id: this.move.heroId, pool } }
          : { name: 'item.use', input: { id } },
      notes: () => [this.leftAfter(left)],
    }
    return [{ ...guess, lag }]
  }

  private strike(means: Priced, targets: Agent[], hit?: FreeRoll): Guess {
    const { say, move } = this
    const targetIds = targets.map(({ id }) => id)
    const input: Strike = {
      id: this.actor.id,
      meansId: means.id,
      targetIds,
      free: false,
      ruling: NO_RULING,
    }
    const names = move.translator.list(targets.map(({ name }) => name))
    return {
      key: `strike/${means.id}/${targetIds.join()}`,
      title: say('strike', { means: means.name || say('unarmed'), targets: names }),
      score: 0,
      rolls: { [`hit/${targetIds[0] ?? ''}`]: hit, damage: this.damageFor(means, hit) },
      // A weapon may strike as often as there are rolls.
      thing:
        means.kind === 'weapon' || means.kind === 'unarmed' || move.isDone(means.id)
          ? undefined
          : means.id,
      order: () => ({ name: 'tactics.strike', input }),
      notes: () => {
        const [odds] = oddsOfStrike(new Aim(this.view, input))
        const face = hit?.dice[0]?.faces[0]
        return [
          odds?.hit && face
            ? say('toHit', {
                total: face + odds.hit.bonus.value,
                against: odds.hit.difficulty.value,
              })
            : false,
          this.leftAfter(means.left),
        ]
      },
    }
  }

  private hiding(roll: FreeRoll): Guess {
    const { id, hero } = this.actor
    return {
      key: 'hide',
      title: this.say('hide'),
      score: weightIf(roll.words.saying(HIDING), WEIGHTS.comment + WEIGHTS.awaited + WEIGHTS.doubt),
      rolls: { roll },
      order: () => ({
        name: 'tactics.hide',
        input: { id, ...(hero && { skills: stealthSkills(hero) }) },
      }),
    }
  }

  /** The next roll of the right dice, before the next roll to hit. */
  private damageFor({ move: { dice } }: Priced, hit: FreeRoll | undefined): FreeRoll | undefined {
    const { rolls } = this.move
    const wanted = dice ? termsOf(readDice(dice)).map(({ sides }) => sides) : []
    const later = rolls.slice(hit ? rolls.indexOf(hit) + 1 : 0)
    const isToHit = (roll: FreeRoll) => roll.dice[0]?.sides === 20 && !roll.words.saying(DAMAGE)
    const end = hit ? later.findIndex(isToHit) : -1
    return later
      .slice(0, end < 0 ? undefined : end)
      .find(
        (roll) =>
          !isToHit(roll) && roll.dice.some(({ sides }) => sides !== null && wanted.includes(sides)),
      )
  }

  private leftAfter(left: number | null): string | false {
    return (
      left !== null &&
      left > 0 &&
      (left === 1 ? this.say('lastOne') : this.say('left', { n: left - 1 }))
    )
  }
}
