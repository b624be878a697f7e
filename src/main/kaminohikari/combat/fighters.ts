import { failureOf, Refusal, refuse, type Failure } from '@api/base/errors'
import type { Action } from '@api/kaminohikari/combat'
import type { WoundError } from '@api/kaminohikari/wounds'
import type { Context, View } from '@main/engine/context'
import { subjectOf, type CombatantRow } from '@main/play/fight/fights'
import { areas, combatants, encounters, fights } from '@main/store/schema'
import type { Term } from '@rules/explained'
import { distance, lineBetween, sameHex, type Hex } from '@rules/hex/grid'
import type { Source } from '@rules/kaminohikari/character'
import { canGuardIn } from '@rules/kaminohikari/combat'
import { has, isHelpless } from '@rules/kaminohikari/conditions'
import { sightBetween, VEILS, type Sight, type Veil } from '@rules/kaminohikari/sight'
import { stanceHeld, type Turn } from '@rules/kaminohikari/turns'
import { personOf, subjectPerson, type Person } from '../sheet/people'

/** Someone in a fight, in the stance that their conditions leave them. */
export interface Fighter extends Person {
  token: CombatantRow
  turn: Turn<Action>
}

export function fighterOf(view: View, id: string): Fighter {
  const person = personOf(view, id)
  const token = person.token ?? refuse('notFound', { id })
  const turn = token.turn as Turn<Action>
  return { ...person, token, turn: { ...turn, stance: stanceHeld(turn.stance, person.state) } }
}

export const subjectFighter = (context: Context, id: string): Fighter =>
  fighterOf(context, subjectOf(context, id).id)

/** The token of that id, or the one that stands for that sheet in a fight that is still open. */
export function tokenFor({ rows }: View, id: string): CombatantRow | undefined {
  const isPresent = ({ fightId, fate }: CombatantRow) =>
    fate !== 'fled' && rows.get(encounters, fightId).open
  return rows.find(combatants, id) ?? rows.list(combatants, { heroId: id }).findLast(isPresent)
}

/** Someone named by their sheet or their token, as they stand on the board if they are on one. */
export const subjectAnywhere = (context: Context, id: string): Person =>
  subjectPerson(context, tokenFor(context, id)?.id ?? id)

/** Whether the rounds have begun: until then the pieces are being set up, and nothing has a cost. */
export const isUnderWay = ({ rows }: View, { token }: Pick<Fighter, 'token'>): boolean =>
  rows.get(fights, token.fightId).round > 0 && rows.get(encounters, token.fightId).open

/** The fighter that a sheet or a token is, if the rounds of a fight bind them. */
export function inRounds(view: View, id: string): Fighter | null {
  const token = tokenFor(view, id)
  const isBound = token && token.fate !== 'fled' && isUnderWay(view, { token })
  return isBound ? fighterOf(view, token.id) : null
}

export const fightersIn = (view: View, fightId: string): Fighter[] =>
  view.rows.list(combatants, { fightId }).map(({ id }) => fighterOf(view, id))

export function saveTurn({ rows }: Context, id: string, changes: Partial<Turn<Action>>): void {
  rows.update(combatants, id, { turn: { ...rows.get(combatants, id).turn, ...changes } })
}

export const canAct = ({ token, state }: Fighter): boolean =>
  token.fate === null && !isHelpless(state)

export const isGone = ({ token: { fate } }: Fighter): boolean => fate === 'dead' || fate === 'fled'

export const pointsLeft = ({ stats, turn }: Fighter): number =>
  turn.sitsOut ? 0 : Math.max(0, stats.speed.value - turn.spent)

/** Notes something that happens once a round, and refuses it the second time. */
export function onceARound(context: Context, id: string, what: string, again: WoundError): void {
  const fighter = inRounds(context, id)
  if (!fighter) return
  const { name, turn } = fighter
  if (turn.settled.includes(what)) refuse(again, { name })
  saveTurn(context, fighter.id, { settled: [...turn.settled, what] })
}

/** Why that would be refused, if it would. */
export function obstacleTo(attempt: () => unknown): Failure | null {
  try {
    attempt()
    return null
  } catch (error) {
    if (error instanceof Refusal) return failureOf(error)
    throw error
  }
}

export const hexesBetween = ({ rows }: View, a: Fighter, b: Fighter): number =>
  distance(rows.get(fights, a.token.fightId).layout, a.token.hex, b.token.hex)

export const canGuard = (view: View, guardian: Fighter, ward: Fighter): boolean =>
  canAct(guardian) &&
  !isGone(ward) &&
  !has(guardian.state, 'entangled') &&
  canGuardIn(guardian.turn.stance) &&
  hexesBetween(view, guardian, ward) <= 1

/** Gives the veils that lie over any of some hexes. */
export function veilsIn({ rows }: View, fightId: string): (...over: Hex[]) => Veil[] {
  const all = rows.list(areas, { fightId })
  const covers = (hexes: Hex[], over: Hex[]) => over.some((a) => hexes.some((b) => sameHex(a, b)))
  return (...over) =>
    VEILS.filter((veil) => all.some(({ kind, hexes }) => kind === veil && covers(hexes, over)))
}

export function sightOf(view: View, { token: own }: Person, { token: seen }: Person): Sight {
  if (!own || !seen) return 'clear'
  const over = veilsIn(view, own.fightId)
  const line = lineBetween(view.rows.get(fights, own.fightId).layout, own.hex, seen.hex)
  return sightBetween(over(own.hex), over(seen.hex), over(...line))
}

export function focusOf({ token, stats, name }: Person, isSpent: boolean): Term<Source>[] {
  if (!isSpent) return []
  if ((token?.turn as Turn<Action> | undefined)?.focus !== 'ready') refuse('noFocus', { name })
  return [{ source: 'focus', value: stats.metal.value }]
}

export function spendFocus(context: Context, { id }: Person, isSpent: boolean): void {
  if (isSpent) saveTurn(context, id, { focus: 'used' })
}
