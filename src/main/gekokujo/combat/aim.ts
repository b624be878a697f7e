import { readOdds } from '@api/base/dice'
import { refuse } from '@api/base/errors'
import type { Strike, TargetOdds } from '@api/gekokujo/combat'
import type { Figure } from '@api/gekokujo/rolls'
import type { View } from '@main/engine/context'
import { sum } from '@rules/arithmetic'
import { adjustTo, explain } from '@rules/explained'
import { certainly, chancesOf, type Degree } from '@rules/gekokujo/check'
import { damageTaken, halved, meanOver, saveBonus, saveDifficulty } from '@rules/gekokujo/damage'
import { effectTerms, type Move } from '@rules/gekokujo/fighter'
import { BLANK_ITEM, isAtHand, sunderDifficulty, type ItemDetails } from '@rules/gekokujo/item'
import { actorOf, skillBonus, type Actor } from './fighters'
import { meansOf } from './means'

/** A strike worked out up to its dice. Its odds and its result both come from this. */
export class Aim {
  readonly actor: Actor
  readonly means: ReturnType<typeof meansOf>[number]
  readonly move: Move
  /** `null` stands for an item that nobody holds. */
  readonly targets: (Actor | null)[]
  readonly item: ItemDetails | null

  constructor(
    private readonly view: View,
    private readonly strike: Strike,
  ) {
    const { id, meansId, targetIds, item } = strike
    this.actor = actorOf(view, id)
    this.means = meansOf(view, this.actor).find((each) => each.id === meansId) ?? refuse('noneLeft')
    this.move = strike.move ?? this.means.move
    const targets = [...new Set(targetIds)].map((each) => actorOf(view, each))
    if (targets.some(({ fightId }) => fightId !== this.actor.fightId)) refuse('notFound')
    if (item && (targets.length > 1 || !this.move.attack)) refuse('badSunder')
    if (!item && targets.length === 0) refuse('noTarget')
    this.targets = targets.length > 0 ? targets : [null]
    this.item = item ? itemOf(item, targets[0]) : null
  }

  get isDamaging(): boolean {
    return this.move.dice !== '' && this.move.kind !== 'healing'
  }

  hitOn(target: Actor | null): { bonus: Figure; difficulty: Figure } | null {
    const { actor, move, item } = this
    if (!move.attack) return null
    const { terms } = skillBonus(this.view, actor, move.attack)
    const evasion = target?.stats.evasion ?? explain([])
    return {
      bonus: explain([...terms, ...effectTerms(actor.turn.effects, 'attack')]),
      difficulty: item ? sunderDifficulty(item, evasion.value) : evasion,
    }
  }

  saveOf(target: Actor | null): { bonus: Figure; difficulty: Figure } | null {
    const { save } = this.move
    if (!save || !target || this.item) return null
    const skills = this.actor.hero?.build.skills.filter(({ id }) => save.skillIds.includes(id))
    const { terms } = saveDifficulty(skills ?? [], this.means.level ?? 0)
    const source = terms.length > 0 ? 'modifier' : 'base'
    const saver = { level: target.level, magicResistance: target.stats.magicResistance.value }
    return {
      bonus: saveBonus(saver, this.isDamaging),
      difficulty: explain([
        ...terms,
        ...(save.modifier ? [{ source, value: save.modifier } as const] : []),
      ]),
    }
  }

  /** The hit points that a total of the dice takes from a target, or gives it. */
  amountFor(target: Actor, total: number, degree: Degree, saved: boolean): Figure {
    const { actor, means, move } = this
    const { amount, reason } = this.strike.ruling
    let figure: Figure = explain([{ source: 'dice', value: Math.max(0, total) }])
    if (move.kind !== 'healing') {
      const weapon = actor.hero?.items.find(({ id }) => id === means.id)
      if (weapon?.condition === 'damaged') figure = halved(figure, 'damagedWeapon')
      figure = damageTaken(
        explain([...figure.terms, ...effectTerms(actor.turn.effects, 'damage')]),
        {
          kind: move.kind,
          physicalResistance: target.stats.physicalResistance.value,
          magicResistance: target.stats.magicResistance.value,
          critical: degree === 'criticalSuccess',
          hidden: actor.turn.stealth !== null,
          partialSave: saved,
        },
      )
    }
    return amount === null ? figure : adjustTo(figure, amount, { source: 'override', name: reason })
  }

  odds(): TargetOdds[] {
    const { move, item } = this
    const { degree: ruled, amount } = this.strike.ruling
    const outcomes = move.dice || amount !== null ? readOdds(move.dice || '0').outcomes : []
    return this.targets.map((target) => {
      const [hit, save] = [this.hitOn(target), this.saveOf(target)]
      const chances =
        hit && !ruled
          ? chancesOf(hit.bonus.value, hit.difficulty.value)
          : certainly(ruled ?? 'success')
      const saves = save ? chancesOf(save.bonus.value, save.difficulty.value).anySuccess : 0
      const mean = (degree: Degree, saved: boolean) =>
        !target || item || (saved && move.save?.kind === 'negates')
          ? 0
          : meanOver(outcomes, (total) => this.amountFor(target, total, degree, saved).value)
      const expected = (['success', 'criticalSuccess'] as const).map(
        (degree) =>
          chances[degree] * ((1 - saves) * mean(degree, false) + saves * mean(degree, true)),
      )
      return {
        id: target?.id ?? null,
        hit: hit && { ...hit, chances },
        save: save && { ...save, chance: saves },
        expected: sum(expected),
      }
    })
  }
}

function itemOf(item: NonNullable<Strike['item']>, holder: Actor | undefined): ItemDetails {
  if ('id' in item) {
    const held = holder?.hero?.items.find((each) => each.id === item.id && isAtHand(each))
    return held ?? refuse('notFound', item)
  }
  const { damaged, ...details } = item
  return { ...BLANK_ITEM, ...details, condition: damaged ? 'damaged' : 'whole' }
}
