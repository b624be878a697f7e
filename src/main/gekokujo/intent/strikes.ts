import { readDice } from '@api/base/dice'
import type { Strike } from '@api/gekokujo/combat'
import type { View } from '@main/engine/context'
import {
  WEIGHTS,
  type FreeRoll,
  type Guess,
  type Intent,
  type Mention,
  type PlayerMove,
} from '@main/engine/intent'
import { aimAmong, type Aimed } from '@main/story/inbox/aiming'
import { repeated, timesOf, turnOf, usesAmong } from '@main/story/inbox/uses'
import {
  ATTACK,
  DAMAGE,
  evidenceFor,
  weightAsBlow,
  weightIf,
  weightOf,
  weightOfBlow,
} from '@main/story/inbox/weighing'
import { termsOf } from '@rules/dice/expression'
import { fights, heroes } from '@main/store/schema'
import { distance } from '@rules/hex/grid'
import { INTENT_PHRASES } from '@wording/gekokujo/intent'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { Aim } from '../combat/aim'
import { oddsOfStrike } from '../combat/expectation'
import { actorOf, actorsIn, agentOf, isStanding, skillBonus, type Agent } from '../combat/fighters'
import { stealthSkills } from '../combat/guesses'
import { meansOf, type Priced } from '../combat/means'
import { heroesWith } from '../sheet/heroes'
import { isCheckDie } from './checks'

const HIDING = /(?<!\p{L})(?:скрыт|пряч|прят|hid[ei]|stealth)/u
const HIDES = /(?<!\p{L})(?:с?пряч(?:усь|ется)|с?прятаться|скрыва(?:юсь|ется)|hides?)(?!\p{L})/u
const HEALING = /леч|heal/
const BLOW = 'blow'
const NO_RULING = { degree: null, amount: null, reason: '' }

/** What a post may do with a weapon, a spell or a potion: on a board, or with no fight at all. */
export class Strikes {
  private readonly say
  private readonly actor: Agent
  private readonly means: Priced[]
  private readonly foes: Aimed<Agent>[]
  private readonly foesFor: (roll?: FreeRoll) => Aimed<Agent>[]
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
    this.foesFor = (roll) => aimAmong(move, seen, hexesTo, roll)
    this.foes = this.foesFor()
    this.friends = aimAmong(
      move,
      around.filter((each) => each.side === side && each.id !== id && !each.fate),
      () => Infinity,
    )
  }

  forRoll(roll: FreeRoll): Guess[] {
    const { view, move, actor } = this
    if (!actor.fightId) return []
    const foes = this.foesFor(roll)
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
    const byWords = weightAsBlow(
      move,
      roll,
      aimed.some(({ mention }) => mention),
    )
    const strikes = aimed.flatMap(({ means, own, mention }) =>
      (own === best ? foes : foes.slice(0, 1)).map(({ target, lag, mention: at }): Guess => ({
        ...this.strike(means, [target], roll),
        score: Math.max(0, byWords + own - lag),
        mentions: [mention, at],
      })),
    )
    return [...strikes, this.hiding(roll, byWords + best)]
  }

  /** What is not rolled to hit, or has not been. */
  named(isFree: (mention: Mention) => boolean): Intent[] {
    const limited = this.means.filter(({ kind }) => kind !== 'weapon' && kind !== 'unarmed')
    const named = usesAmong(this.move, limited, ({ kind }) => kind === 'consumable', isFree)
    const isWithWeapon = named.every(
      ({ things, score }) => score === 0 || things.every(({ move }) => move.kind === 'healing'),
    )
    // Each roll to hit is a use of its own.
    const isRolled = ({ move }: Priced) => this.actor.fightId && move.attack && this.move.hasRolls
    const uses = named.flatMap(({ mention, things, score }) => {
      if (mention.nth && things.some(isRolled)) return []
      const thing = turnOf(things[0]?.id ?? '', mention)
      const guesses = things
        .flatMap((means) => this.uses(means))
        .map(({ lag, ...guess }) => ({
          ...guess,
          thing,
          askedBy: mention,
          score: lag > score ? 0 : score - lag / 2,
          mentions: [mention],
        }))
      return things.some(({ id }) => this.move.isDone(turnOf(id, mention)))
        ? []
        : { id: thing, guesses }
    })
    return isWithWeapon ? [...uses, ...this.unrolledBlows()] : uses
  }

  /** Stavka rolls to hit for a blow that is declared with no dice, or with only its damage. */
  private unrolledBlows(): Intent[] {
    const { move, actor } = this
    if (!actor.fightId) return []
    const said = move.words.saying(ATTACK)
    if (!move.hasRolls)
      return repeated(said ? [{ mention: said }] : [], ({ mention }) => timesOf(mention)).flatMap(
        ({ mention }) => this.blow(turnOf(BLOW, mention), weightOfBlow(move, actor.name, mention)),
      )
    if (move.rolls.some((roll) => isCheckDie(roll) && !roll.words.saying(DAMAGE))) return []
    return move.rolls.flatMap((roll) => {
      const isDamage = roll.words.saying(DAMAGE) && !roll.words.saying(HEALING)
      if (!isDamage && (roll.comment || !said)) return []
      const isSure = isDamage && !move.hasOtherRolls
      const score = Math.min(
        said ? weightOf(said) : WEIGHTS.text,
        isSure ? WEIGHTS.text : WEIGHTS.doubt,
      )
      return this.blow(`${BLOW}/${roll.id}`, score, roll)
    })
  }

  private blow(thing: string, score: number, damage?: FreeRoll): Intent[] {
    const { move } = this
    const weapons = this.means.filter(({ kind }) => kind === 'weapon')
    const named = weapons.filter(({ name }) => move.words.hinting(name))
    const meant = named.length > 0 ? named : weapons.filter(({ isPacked }) => !isPacked)
    const foes = this.foesFor(damage)
    const guesses = meant.flatMap((means) =>
      foes.map(({ target, lag, mention: at }): Guess => ({
        ...this.strike(means, [target]),
        rolls: { damage },
        thing,
        score: Math.max(0, score - lag),
        warning: damage && move.translator.say(INBOX_PHRASES.noRollToHit),
        mentions: [move.words.hinting(means.name), at],
      })),
    )
    return move.isDone(thing) ? [] : [{ id: damage?.id ?? thing, guesses }]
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
      encounterId: this.actor.fightId ?? undefined,
      damage: () => (means.move.dice ? readDice(means.move.dice) : null),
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

  private hiding(roll: FreeRoll, asBlow: number): Guess {
    const [{ id, hero }, { words }] = [this.actor, this.move]
    const sure = WEIGHTS.comment + WEIGHTS.awaited + WEIGHTS.doubt
    const said = roll.comment ? undefined : words.saying(HIDES)
    // A post that both strikes and hides does not say which its bare roll is for.
    const byText = weightIf(said && !said.isDenied, words.saying(ATTACK) ? asBlow : sure)
    return {
      key: 'hide',
      title: this.say('hide'),
      score: roll.words.saying(HIDING) ? sure : byText,
      rolls: { roll },
      order: () => ({
        name: 'tactics.hide',
        input: { id, ...(hero && { skills: stealthSkills(hero) }) },
      }),
    }
  }

  /** The next roll of the right dice, or else one that may be for damage, before the next roll to hit. */
  private damageFor({ move: { dice } }: Priced, hit: FreeRoll | undefined): FreeRoll | undefined {
    const { rolls } = this.move
    const wanted = dice ? termsOf(readDice(dice)).map(({ sides }) => sides) : []
    const later = rolls.slice(hit ? rolls.indexOf(hit) + 1 : 0)
    const isToHit = (roll: FreeRoll) => roll.dice[0]?.sides === 20 && !roll.words.saying(DAMAGE)
    const end = hit ? later.findIndex(isToHit) : -1
    const own = later.slice(0, end < 0 ? undefined : end).filter((roll) => !isToHit(roll))
    const mayBeDamage = ({ words, comment }: FreeRoll) => words.saying(DAMAGE) ?? (hit && !comment)
    return (
      own.find((roll) => roll.dice.some(({ sides }) => sides !== null && wanted.includes(sides))) ??
      (dice ? own.find(mayBeDamage) : undefined)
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
