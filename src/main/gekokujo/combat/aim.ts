import { refuse } from '@api/base/errors'
import type { Strike } from '@api/gekokujo/combat'
import type { Figure } from '@api/gekokujo/rolls'
import type { View } from '@main/engine/context'
import { refuseLack } from '@main/play/roster/lack'
import { heroes } from '@main/store/schema'
import { adjustTo, explain } from '@rules/explained'
import type { Degree } from '@rules/gekokujo/check'
import { damageTaken, halved, saveBonus, saveDifficulty } from '@rules/gekokujo/damage'
import { termsOf } from '@rules/gekokujo/effects'
import type { Move } from '@rules/gekokujo/fighter'
import { BLANK_ITEM, isAtHand, sunderDifficulty, type ItemDetails } from '@rules/gekokujo/item'
import { agentOf, skillBonus, skillsAmong, type Agent } from './fighters'
import { meansOf, type Priced } from './means'

/** A strike worked out up to its dice. Its odds and its result both come from this. */
export class Aim {
  readonly actor: Agent
  readonly means: Priced
  readonly move: Move
  /** `null` stands for an item that nobody holds. */
  readonly targets: (Agent | null)[]
  readonly item: ItemDetails | null
  readonly ruling: Strike['ruling']

  constructor(
    private readonly view: View,
    private readonly strike: Strike,
  ) {
    const { id, meansId, targetIds, item } = strike
    this.means =
      meansOf(view, agentOf(view, id)).find((each) => each.id === meansId) ??
      refuseLack({ whose: agentOf(view, id).name, kind: 'gone' })
    this.actor = agentOf(view, id, this.means.itemId)
    this.move = strike.move ?? this.means.move
    this.ruling = strike.ruling
    const named = targetIds.map((each) => agentOf(view, each))
    const targets = [...new Map(named.map((target) => [target.id, target])).values()]
    for (const target of targets) requireWithinReach(view, this.actor, target)
    if (item && (targets.length > 1 || !this.move.attack)) refuse('badSunder')
    if (!item && targets.length === 0) refuse('noTarget')
    this.targets = targets.length > 0 ? targets : [null]
    this.item = item ? itemOf(item, targets[0]) : null
  }

  /** Whether it changes hit points, by its dice or by the GM's word. */
  get hasAmount(): boolean {
    return this.move.dice !== '' || this.ruling.amount !== null
  }

  get isDamaging(): boolean {
    return this.hasAmount && this.move.kind !== 'healing'
  }

  get isBlunted(): boolean {
    return this.isDamaging && this.means.marks?.condition === 'damaged'
  }

  get damageTerms(): Figure['terms'] {
    const { actor, move } = this
    const skills = skillsAmong(
      actor,
      [move.attack, move.save].flatMap((p) => p?.skillIds ?? []),
    )
    return this.isDamaging ? termsOf(actor.effects, ['damage'], skills) : []
  }

  get extraDice() {
    if (!this.isDamaging || this.ruling.amount !== null) return []
    return this.actor.effects.flatMap(({ id, source, name, damageDice: dice }) =>
      dice ? { id, source, name, dice } : [],
    )
  }

  hitOn(target: Agent | null): { bonus: Figure; difficulty: Figure } | null {
    const { actor, means, move, item } = this
    if (!move.attack) return null
    const evasion = target?.stats.evasion ?? explain([])
    return {
      bonus: skillBonus(this.view, actor, move.attack, 'attack', means.kind === 'own'),
      difficulty: item ? sunderDifficulty(item, evasion.value) : evasion,
    }
  }

  /** An ally takes what does no damage willingly, unless the GM says otherwise. */
  saveOf(target: Agent | null): { bonus: Figure; difficulty: Figure } | null {
    const { save } = this.move
    if (!save || !target || this.item) return null
    if (target.side === this.actor.side && !this.isDamaging && !this.strike.resisted) return null
    const { terms } = saveDifficulty(skillsAmong(this.actor, save.skillIds), this.means.level ?? 0)
    const source = terms.length > 0 ? 'modifier' : 'base'
    const saver = { level: target.level, magicResistance: target.stats.magicResistance.value }
    return {
      bonus: explain([
        ...saveBonus(saver, this.isDamaging).terms,
        ...termsOf(target.effects, ['rolls', 'save']),
      ]),
      difficulty: explain([
        ...terms,
        ...(save.modifier ? [{ source, value: save.modifier } as const] : []),
      ]),
    }
  }

  /** What a total of the move's own dice counts for. */
  rolled(total: number): Figure {
    const figure: Figure = explain([{ source: 'dice', value: Math.max(0, total) }])
    return this.isBlunted ? halved(figure, 'damagedWeapon') : figure
  }

  /** The hit points that all the dice take from a target, or give it. */
  amountFor(target: Agent, dice: Figure, degree: Degree, saved: boolean): Figure {
    const { kind } = this.move
    const { amount, reason } = this.ruling
    const figure =
      kind === 'healing'
        ? dice
        : damageTaken(explain([...dice.terms, ...this.damageTerms]), {
            kind,
            physicalResistance: target.stats.physicalResistance.value,
            magicResistance: target.stats.magicResistance.value,
            critical: degree === 'criticalSuccess',
            hidden: this.actor.turn.stealth !== null,
            partialSave: saved,
          })
    return amount === null ? figure : adjustTo(figure, amount, { source: 'override', name: reason })
  }
}

/** On one board, or else in one party. */
function requireWithinReach({ rows }: View, actor: Agent, target: Agent): void {
  if (actor.fightId !== target.fightId) refuse('notAtHand', { name: target.name })
  if (actor.fightId) return
  const [own, other] = [rows.get(heroes, actor.id), rows.get(heroes, target.id)]
  if (own.status === 'foe') refuse('notFound', { id: own.id })
  if (other.groupId !== own.groupId || (other.status !== 'active' && other.id !== own.id))
    refuse('notAtHand', { name: target.name })
}

function itemOf(item: NonNullable<Strike['item']>, holder: Agent | undefined): ItemDetails {
  if ('id' in item) {
    const held = holder?.hero?.items.find((each) => each.id === item.id && isAtHand(each))
    return held ?? refuse('notFound', item)
  }
  const { damaged, ...details } = item
  return { ...BLANK_ITEM, ...details, condition: damaged ? 'damaged' : 'whole' }
}
