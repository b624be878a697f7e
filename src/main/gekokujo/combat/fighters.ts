import { refuse } from '@api/base/errors'
import type { Figure } from '@api/gekokujo/rolls'
import type { Foe } from '@api/play/foe'
import type { Context, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { combatantOf, combatantsIn, subjectOf, type CombatantRow } from '@main/play/fight/fights'
import { combatants, fights } from '@main/store/schema'
import { explain } from '@rules/explained'
import { bonusOf } from '@rules/gekokujo/check'
import { termsOf } from '@rules/gekokujo/effects'
import { foeFighter, heroFighter } from '@rules/gekokujo/fighter'
import type { Fighter, FoeBody, Skillset } from '@rules/gekokujo/fighter'
import { UNHARMED, type State } from '@rules/gekokujo/hero'
import { damageAfter } from '@rules/gekokujo/sheet'
import { actionsLeft, FIRST_TURN, laidIn, type RoundState, type Turn } from '@rules/gekokujo/turns'
import { laidOn } from '../effect/laid'
import { checkOf } from '../rolls/checks'
import { loadHero } from '../sheet/heroes'
import { changeHeroHp, tokenOnBoard, wake } from '../sheet/hit-points'

/** One who strikes or is struck: a token, or a hero who is in no fight. */
export interface Agent
  extends Pick<CombatantRow, 'id' | 'name' | 'heroId' | 'side' | 'hidden' | 'fate'>, Fighter {
  fightId: string | null
  body: FoeBody | null
  turn: Turn
}

/** A combatant with this game's documents, and the numbers that follow from them. */
export type Actor = Agent & Pick<CombatantRow, 'fightId' | 'hex' | 'glyph'>

export function bodyOf(view: View, { sheetId, ...foe }: Foe): FoeBody {
  const block = foe.block ?? refuse('otherGame')
  if (!sheetId) return { block, sheet: null, state: UNHARMED }
  const { id, build, items, spentXp, state, laid } = loadHero(view, sheetId)
  return { block, sheet: { id, build, items, spentXp, laid }, state }
}

function asActor(view: View, row: CombatantRow, wieldedId?: string): Actor {
  const [body, turn, rules] = [row.body as FoeBody | null, row.turn as Turn, rulesOf(view)]
  const fighter = body
    ? foeFighter(body, [...laidOn(view, row.id), ...laidIn(turn)], rules, wieldedId)
    : heroFighter(loadHero(view, row.heroId ?? ''), laidIn(turn), rules, wieldedId)
  return { ...row, ...fighter, body, turn }
}

export const actorOf = (view: View, id: string): Actor => asActor(view, combatantOf(view, id))
export const subjectActor = (context: Context, id: string): Actor =>
  asActor(context, subjectOf(context, id))
export const actorsIn = (view: View, fightId: string): Actor[] =>
  combatantsIn(view, fightId).map((row) => asActor(view, row))

/** By the id of a token or of a hero. A hero who is on a board acts by their token. */
export function agentOf(view: View, id: string, wieldedId?: string): Agent {
  const tokenId = view.rows.find(combatants, id) ? id : tokenOnBoard(view, id)?.id
  if (tokenId) return asActor(view, combatantOf(view, tokenId), wieldedId)
  const hero = loadHero(view, id)
  const apart = { side: 'party', hidden: false, fightId: null, body: null } as const
  const fate = hero.status === 'retired' ? 'dead' : null
  const fighter = heroFighter(hero, [], rulesOf(view), wieldedId)
  return { id, name: hero.name, heroId: id, fate, turn: FIRST_TURN, ...apart, ...fighter }
}

export const roundStateOf = ({ rows }: View, fightId: string) =>
  rows.get(fights, fightId).tide as RoundState

export const isStanding = ({ hp, fate }: Agent): boolean => hp.value > 0 && fate === null

export function saveTurn({ rows }: Context, id: string, changes: Partial<Turn>): void {
  rows.update(combatants, id, { turn: { ...rows.get(combatants, id).turn, ...changes } })
}

export function changeBody({ rows }: Context, id: string, change: (body: FoeBody) => FoeBody) {
  rows.update(combatants, id, { body: change(rows.get(combatants, id).body as FoeBody) })
}

export function changeFoeState(context: Context, id: string, change: (state: State) => State) {
  changeBody(context, id, (body) => ({ ...body, state: change(body.state) }))
}

function changeFoeHp(context: Context, foe: Agent, by: number) {
  changeFoeState(context, foe.id, (state) => ({
    ...state,
    damage: damageAfter(state.damage, foe.stats.maxHp.value, by),
  }))
  const after = actorOf(context, foe.id).hp.value
  if (by > 0 && after > 0) wake(context, foe)
  return { before: foe.hp.value, after }
}

/** A hero's state is their sheet's, so what happens to them here stays. */
export function changeHp(context: Context, id: string, by: number) {
  const agent = agentOf(context, id)
  const hp = agent.heroId
    ? changeHeroHp(context, agent.heroId, by, agent.stats.maxHp.value)
    : changeFoeHp(context, agent, by)
  return { hp: agent.side === 'party' ? hp : null, down: hp.before > 0 && hp.after === 0 }
}

/** Outside a fight, and before its first round, nothing costs an action. */
export function spendActions(context: Context, agent: Agent, count: number): void {
  const { id, name, turn, fightId } = agent
  if (!isStanding(agent)) refuse('outOfFight', { name })
  if (!fightId || context.rows.get(fights, fightId).round === 0) return
  if (count > actionsLeft(agent)) refuse('noActions', { name })
  saveTurn(context, id, { spent: turn.spent + count })
}

export const skillsAmong = ({ hero }: Agent, ids: string[]) =>
  hero?.build.skills.filter(({ id }) => ids.includes(id)) ?? []

/** With `isWhole`, a modifier with no skills is all the training that there is, as in a stat block. */
export function skillBonus(
  view: View,
  agent: Agent,
  skills: Skillset,
  roll: 'attack' | 'checks',
  isWhole = false,
): Figure {
  const { hero } = agent
  const effects = termsOf(agent.effects, ['rolls', roll], skillsAmong(agent, skills.skillIds))
  if (!hero || (isWhole && skills.skillIds.length === 0))
    return explain([{ source: 'skill', value: skills.modifier }, ...effects])
  const check = checkOf(hero, { ...skills, reason: '', takeHalf: false }, rulesOf(view))
  return bonusOf({ ...check, effects })
}
