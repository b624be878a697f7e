import { refuse } from '@api/base/errors'
import type { Figure } from '@api/gekokujo/rolls'
import type { Foe } from '@api/play/foe'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { combatantOf, combatantsIn, subjectOf, type CombatantRow } from '@main/play/fight/fights'
import { combatants, fights, heroes } from '@main/store/schema'
import { explain } from '@rules/explained'
import { bonusOf } from '@rules/gekokujo/check'
import {
  foeFighter,
  heroFighter,
  type Fighter,
  type FoeBody,
  type Skillset,
} from '@rules/gekokujo/fighter'
import { UNHARMED, type State } from '@rules/gekokujo/hero'
import { damageAfter } from '@rules/gekokujo/sheet'
import { actionsLeft, type RoundState, type Turn } from '@rules/gekokujo/turns'
import { checkOf } from '../rolls/checks'
import { loadHero, saveState } from '../sheet/heroes'

/** A combatant with this game's documents, and the numbers that follow from them. */
export interface Actor extends CombatantRow, Fighter {
  body: FoeBody | null
  turn: Turn
}

export function bodyOf(view: View, { sheetId, ...foe }: Foe): FoeBody {
  const block = foe.block ?? refuse('otherGame')
  if (!sheetId) return { block, sheet: null, state: UNHARMED }
  const { id, build, items, spentXp, state } = loadHero(view, sheetId)
  return { block, sheet: { id, build, items, spentXp }, state }
}

function asActor(view: View, row: CombatantRow): Actor {
  const [body, turn, rules] = [row.body as FoeBody | null, row.turn as Turn, rulesOf(view)]
  const fighter = body
    ? foeFighter(body, turn.effects, rules)
    : heroFighter(loadHero(view, row.heroId ?? ''), turn.effects, rules)
  return { ...row, ...fighter, body, turn }
}

export const actorOf = (view: View, id: string): Actor => asActor(view, combatantOf(view, id))
export const subjectActor = (context: Context, id: string): Actor =>
  asActor(context, subjectOf(context, id))
export const actorsIn = (view: View, fightId: string): Actor[] =>
  combatantsIn(view, fightId).map((row) => asActor(view, row))

export const roundStateOf = ({ rows }: View, fightId: string) =>
  rows.get(fights, fightId).tide as RoundState

export const isStanding = ({ hp, fate }: Actor): boolean => hp.value > 0 && fate === null

export function saveTurn({ rows }: Context, id: string, changes: Partial<Turn>): void {
  rows.update(combatants, id, { turn: { ...rows.get(combatants, id).turn, ...changes } })
}

export function changeBody({ rows }: Context, id: string, change: (body: FoeBody) => FoeBody) {
  rows.update(combatants, id, { body: change(rows.get(combatants, id).body as FoeBody) })
}

/** A hero's state is their sheet's, so what happens to them here stays. */
export function changeState(context: Context, actor: Actor, change: (state: State) => State) {
  const { id, heroId } = actor
  if (heroId) saveState(context, heroId, change(context.rows.get(heroes, heroId).state))
  else changeBody(context, id, (body) => ({ ...body, state: change(body.state) }))
}

export function changeHp(context: Context, id: string, by: number) {
  const actor = actorOf(context, id)
  changeState(context, actor, (state) => ({
    ...state,
    damage: damageAfter(state.damage, actor.stats.maxHp.value, by),
  }))
  const hp = { before: actor.hp.value, after: actorOf(context, id).hp.value }
  if (hp.after > 0 && by > 0 && actor.fate === 'unconscious') {
    context.rows.update(combatants, id, { fate: null })
  }
  return { hp: actor.side === 'party' ? hp : null, down: hp.before > 0 && hp.after === 0 }
}

/** Before the first round nothing costs an action. */
export function spendActions(context: Context, actor: Actor, count: number): void {
  const { id, name, turn, fightId } = actor
  if (!isStanding(actor)) refuse('outOfFight', { name })
  if (context.rows.get(fights, fightId).round === 0) return
  if (count > actionsLeft(turn)) refuse('noActions', { name })
  saveTurn(context, id, { spent: turn.spent + count })
}

export function skillBonus(view: View, { hero }: Actor, skills: Skillset): Figure {
  if (!hero) return explain([{ source: 'skill', value: skills.modifier }])
  return bonusOf(checkOf(hero, { ...skills, reason: '', takeHalf: false }, rulesOf(view)))
}
