import { readDice } from '@api/base/dice'
import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Impact, Strike, StrikeResult } from '@api/gekokujo/combat'
import type { Figure } from '@api/gekokujo/rolls'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { openFight, recordFight } from '@main/play/fight/fights'
import { heroes } from '@main/store/schema'
import type { Roll } from '@rules/dice/roll'
import { explain } from '@rules/explained'
import { isSuccess } from '@rules/gekokujo/check'
import { isSaved } from '@rules/gekokujo/damage'
import { USUAL_COST } from '@rules/gekokujo/fighter'
import { harm, resistsHarm, type ItemDetails } from '@rules/gekokujo/item'
import { durationIn, lasting } from '@rules/gekokujo/move-effect'
import { requireReadable } from '../foe/stat-block'
import { changeOne } from '../item/items'
import { heroesWith } from '../sheet/heroes'
import { Aim } from './aim'
import { layQuietly } from './effects'
import { agentOf, changeHp, isStanding, spendActions, type Agent } from './fighters'
import { remember } from './means'
import { changeOneOfFoe, payFor } from './paying'
import { rollAgainst, setStealth } from './stealth'

const UNTOUCHED = { save: null, amount: null, hp: null, down: false, effect: null, item: null }

export function strike(context: Context, input: Strike): StrikeResult {
  const { fightId, name: who } = agentOf(context, input.id)
  if (fightId) openFight(context, fightId)
  context.about(who)
  const aim = new Aim(context, input)
  const { actor, means, move, item } = aim
  const { reason } = input.ruling
  requireReadable(move)
  if (item && resistsHarm(item) && !reason) refuse('itemProtected', { name: item.name })
  if (!isGivenByCompanion(context, aim))
    spendActions(context, actor, input.free ? 0 : (move.cost ?? USUAL_COST).actions)
  payFor(context, actor, means, move)
  remember(context, actor, means, move)

  // One roll of the dice serves every target, and none is made if all are missed.
  const made: { dice?: ReturnType<typeof rollDamage> } = {}
  const dice = () => (made.dice ??= rollDamage(context, aim)).figure
  const impacts = aim.targets.map((target) => land(context, aim, input, target, dice))

  const reveals = actor.turn.stealth !== null && (move.attack !== null || aim.isDamaging)
  const striker = reveals ? setStealth(context, actor, null) : actor
  const result = { roll: made.dice?.roll ?? null, impacts }
  const deed = { who, means: { kind: means.kind, name: means.name }, harm: move.kind, reason }
  const unseen = aim.targets.flatMap((target) => (target?.hidden ? target : []))
  const seen = impacts.filter((_, index) => !aim.targets[index]?.hidden)
  // The players read of those they see; a hidden target gets an entry of its own.
  for (const [some, involved] of [
    [seen, aim.targets.flatMap((target) => (target?.hidden === false ? target : []))],
    [impacts.filter((impact) => !seen.includes(impact)), unseen],
  ] as const) {
    if (some.length > 0)
      tell(context, { kind: 'strike', ...deed, ...result, impacts: some }, striker, involved)
  }
  if (reveals) tell(context, { kind: 'stealth', who, total: null }, striker, [])
  return result
}

/** Outside a fight, whoever stands can take a potion from the pack of one who is down. */
function isGivenByCompanion(view: View, { actor, means }: Aim): boolean {
  if (actor.fightId || actor.fate || means.kind !== 'consumable') return false
  const { groupId, status } = view.rows.get(heroes, actor.id)
  const party = status === 'active' ? heroesWith(view, groupId) : []
  return party.some(({ id }) => isStanding(agentOf(view, id)))
}

function tell(context: Context, entry: Entry, striker: Agent, others: Agent[]): void {
  const { fightId, heroId } = striker
  const involved = [striker, ...others].map(({ hidden, heroId, side, name }) => ({
    hidden,
    heroId,
    side,
    name,
  }))
  if (fightId) recordFight(context, fightId, entry, involved)
  else record(context, entry, { heroId, heroIds: others.flatMap((other) => other.heroId ?? []) })
}

function rollDamage(context: Context, aim: Aim): { roll: Roll | null; figure: Figure } {
  const { actor, move, ruling } = aim
  const purpose = move.kind === 'healing' ? 'healing' : 'damage'
  const rollOf = (key: string, dice: string, subject: string) =>
    context.dice.own(key, readDice(dice), { purpose, subject })
  const roll = move.dice && ruling.amount === null ? rollOf('damage', move.dice, actor.name) : null
  const extras = aim.extraDice.map(({ id, source, name, dice }) => {
    const { total: value, working } = rollOf(`damage/${id}`, dice, `${actor.name}, ${name}`)
    return { source, name, value, working }
  })
  return { roll, figure: explain([...aim.rolled(roll?.total ?? 0).terms, ...extras]) }
}

function land(
  context: Context,
  aim: Aim,
  input: Strike,
  target: Agent | null,
  dice: () => Figure,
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

  if (aim.hasAmount) {
    const amount = aim.amountFor(target, dice(), degree, saved)
    const by = move.kind === 'healing' ? amount.value : -amount.value
    Object.assign(impact, { amount }, changeHp(context, target.id, by))
  }
  if (move.effect) {
    const { lasts, ...effect } = move.effect
    const span = saved ? { rounds: 1 } : lasting(durationIn(move.effect))
    impact.effect = { name: effect.name, ...span }
    layQuietly(context, target, { ...effect, ...span }, actor.heroId ? actor.name : '')
  }
  return impact
}

function smash(context: Context, item: ItemDetails, holder: Agent | null, input: Strike) {
  const harmed = harm(item)
  if (holder && input.item && 'id' in input.item) {
    const { condition, enchantments } = harmed
    if (holder.heroId) changeOne(context, input.item.id, withoutKeeping(harmed))
    else changeOneOfFoe(context, holder, input.item.id, { condition, enchantments })
  }
  return { name: item.name, condition: harmed.condition }
}

function withoutKeeping(item: ItemDetails): ItemDetails {
  const { id, place, quantity, ...details } = { id: '', place: '', quantity: 0, ...item }
  return details
}
