import { readDice } from '@api/base/dice'
import { refuse } from '@api/base/errors'
import type { Impact, Strike, StrikeResult } from '@api/gekokujo/combat'
import type { Context } from '@main/engine/context'
import { recordFight, subjectOf } from '@main/play/fight/fights'
import type { Roll } from '@rules/dice/roll'
import { isSuccess } from '@rules/gekokujo/check'
import { isSaved } from '@rules/gekokujo/damage'
import { harm, resistsHarm, type ItemDetails } from '@rules/gekokujo/item'
import { requireReadable } from '../foe/stat-block'
import { changeOne } from '../item/items'
import { Aim } from './aim'
import { layEffect } from './effects'
import { changeHp, spendActions, type Actor } from './fighters'
import { changeItem, useUp } from './means'
import { rollAgainst, setStealth } from './stealth'

const UNTOUCHED = { save: null, amount: null, hp: null, down: false, effect: null, item: null }

export function strike(context: Context, input: Strike): StrikeResult {
  subjectOf(context, input.id)
  const aim = new Aim(context, input)
  const { actor, means, move, item } = aim
  const { reason } = input.ruling
  requireReadable(move)
  if (item && resistsHarm(item) && !reason) refuse('itemProtected', { name: item.name })
  spendActions(context, actor, input.free ? 0 : 1)
  useUp(context, actor, means, move)

  // One roll of the dice serves every target, and none is made if all are missed.
  const made: { roll: Roll | null } = { roll: null }
  const purpose = move.kind === 'healing' ? 'healing' : 'damage'
  const total = () =>
    move.dice && input.ruling.amount === null
      ? (made.roll ??= context.dice.own('damage', readDice(move.dice), {
          purpose,
          subject: actor.name,
        })).total
      : 0
  const impacts = aim.targets.map((target) => land(context, aim, input, target, total))

  const reveals = actor.turn.stealth !== null && (move.attack !== null || aim.isDamaging)
  const striker = reveals ? setStealth(context, actor, null) : actor
  const result = { roll: made.roll, impacts }
  const deed = {
    who: actor.name,
    means: { kind: means.kind, name: means.name },
    harm: move.kind,
    reason,
  }
  const unseen = aim.targets.flatMap((target) => (target?.hidden ? target : []))
  const seen = impacts.filter((_, index) => !aim.targets[index]?.hidden)
  // The players read of those they see; a hidden target gets an entry of its own.
  for (const [some, involved] of [
    [seen, [striker, ...aim.targets.flatMap((target) => (target?.hidden === false ? target : []))]],
    [impacts.filter((impact) => !seen.includes(impact)), [striker, ...unseen]],
  ] as const) {
    if (some.length === 0) continue
    recordFight(context, actor.fightId, { kind: 'strike', ...deed, ...result, impacts: some }, [
      ...involved,
    ])
  }
  if (reveals)
    recordFight(context, actor.fightId, { kind: 'stealth', who: actor.name, total: null }, [
      striker,
    ])
  return result
}

function land(
  context: Context,
  aim: Aim,
  input: Strike,
  target: Actor | null,
  total: () => number,
): Impact {
  const { actor, move, item } = aim
  const [id, name, ruled] = [target?.id ?? 'item', target?.name ?? '', input.ruling.degree]
  const roll = (purpose: 'hit' | 'save', terms: ReturnType<Aim['hitOn']>, subject: string) =>
    terms &&
    rollAgainst(
      context,
      `${purpose}/${id}`,
      { ...terms, difficulty: terms.difficulty.value },
      { purpose, subject },
    )

  const hit = ruled
    ? null
    : roll('hit', aim.hitOn(target), `${actor.name} → ${name || (item?.name ?? '')}`)
  const degree = ruled ?? hit?.degree ?? 'success'
  context.assume(`${name} hit`, isSuccess(degree))
  const impact: Impact = {
    ...UNTOUCHED,
    name,
    hit,
    ruled,
    item: item && { name: item.name, condition: item.condition },
  }
  if (!isSuccess(degree)) return impact
  if (item) return { ...impact, item: smash(context, item, target, input) }
  if (!target) return impact

  const saving = roll('save', aim.saveOf(target), name)
  const saved = saving !== null && isSaved(saving.total.value, saving.difficulty)
  impact.save = saving && { total: saving.total, difficulty: saving.difficulty, saved }
  if (saving) context.assume(`${name} saved`, saved)
  if (saved && move.save?.kind === 'negates') return impact

  if (move.dice || input.ruling.amount !== null) {
    const amount = aim.amountFor(target, total(), degree, saved)
    const by = move.kind === 'healing' ? amount.value : -amount.value
    Object.assign(impact, { amount }, changeHp(context, target.id, by))
  }
  if (move.effect) {
    impact.effect = { name: move.effect.name, rounds: saved ? 1 : move.effect.rounds }
    layEffect(context, target.id, { ...move.effect, ...impact.effect })
  }
  return impact
}

function smash(context: Context, item: ItemDetails, holder: Actor | null, input: Strike) {
  const harmed = harm(item)
  if (holder && input.item && 'id' in input.item) {
    const { condition, enchantments } = harmed
    if (holder.heroId) changeOne(context, input.item.id, withoutKeeping(harmed))
    else changeItem(context, holder, input.item.id, { condition, enchantments })
  }
  return { name: item.name, condition: harmed.condition }
}

function withoutKeeping(item: ItemDetails): ItemDetails {
  const { id, place, quantity, ...details } = { id: '', place: '', quantity: 0, ...item }
  return details
}
