import { refuse } from '@api/base/errors'
import type { Action } from '@api/kaminohikari/combat'
import type { Context, View } from '@main/engine/context'
import { subjectOf, type CombatantRow } from '@main/play/fight/fights'
import { areas, combatants, fights } from '@main/store/schema'
import type { Term } from '@rules/explained'
import { distance, sameHex } from '@rules/hex/grid'
import type { Source } from '@rules/kaminohikari/character'
import { canGuardIn } from '@rules/kaminohikari/combat'
import { has, isHelpless } from '@rules/kaminohikari/conditions'
import { sightBetween, VEILS, type Sight } from '@rules/kaminohikari/sight'
import { stanceHeld, type Turn } from '@rules/kaminohikari/turns'
import { personOf, type Person } from '../sheet/people'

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

export const fightersIn = (view: View, fightId: string): Fighter[] =>
  view.rows.list(combatants, { fightId }).map(({ id }) => fighterOf(view, id))

export function saveTurn({ rows }: Context, id: string, changes: Partial<Turn<Action>>): void {
  rows.update(combatants, id, { turn: { ...rows.get(combatants, id).turn, ...changes } })
}

export const canAct = ({ token, state }: Fighter): boolean =>
  token.fate === null && !isHelpless(state)

export const pointsLeft = ({ stats, turn }: Fighter): number =>
  Math.max(0, stats.speed.value - turn.spent)

export const hexesBetween = ({ rows }: View, a: Fighter, b: Fighter): number =>
  distance(rows.get(fights, a.token.fightId).layout, a.token.hex, b.token.hex)

export const canGuard = (view: View, guardian: Fighter, ward: Fighter): boolean =>
  canAct(guardian) &&
  !has(guardian.state, 'entangled') &&
  canGuardIn(guardian.turn.stance) &&
  hexesBetween(view, guardian, ward) <= 1

export function sightOf({ rows }: View, { token: own }: Person, { token: seen }: Person): Sight {
  if (!own || !seen) return 'clear'
  const all = rows.list(areas, { fightId: own.fightId })
  const over = ({ hex }: CombatantRow) =>
    VEILS.filter((veil) =>
      all.some(({ kind, hexes }) => kind === veil && hexes.some((each) => sameHex(each, hex))),
    )
  return sightBetween(over(own), over(seen))
}

export function focusOf({ token, stats, name }: Person, isSpent: boolean): Term<Source>[] {
  if (!isSpent) return []
  if ((token?.turn as Turn<Action> | undefined)?.focus !== 'ready') refuse('noFocus', { name })
  return [{ source: 'focus', value: stats.metal.value }]
}

export function spendFocus(context: Context, { id }: Person, isSpent: boolean): void {
  if (isSpent) saveTurn(context, id, { focus: 'used' })
}
