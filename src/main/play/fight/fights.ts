import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import { lettered } from '@api/play/fight'
import type { Context, View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { combatants, encounters, fights, heroes } from '@main/store/schema'
import type { Hex } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import { recordIn } from '../encounter/opening'
import { chargeTo } from '../encounter/till'

export type Fight = Row<typeof fights>
export type CombatantRow = Row<typeof combatants>

/** Whatever a command does to the heroes once it has asked for this is the fight's doing. */
export function openFight(view: View, id: string): Fight {
  const { rows } = view
  chargeTo(view, id)
  const fight = rows.get(fights, id)
  return rows.get(encounters, id).open ? fight : refuse('encounterClosed')
}

/** A hero's token follows their name. */
function withName({ rows }: View, row: CombatantRow): CombatantRow {
  return row.heroId ? { ...row, name: rows.get(heroes, row.heroId).name } : row
}

export const combatantOf = (view: View, id: string): CombatantRow =>
  withName(view, view.rows.get(combatants, id))

export const combatantsIn = (view: View, fightId: string): CombatantRow[] =>
  view.rows.list(combatants, { fightId }).map((row) => withName(view, row))

/** The one whom a command is about, in a fight that is still open. */
export function subjectOf(context: Context, id: string): CombatantRow {
  const combatant = combatantOf(context, id)
  openFight(context, combatant.fightId)
  context.about(combatant.name)
  return combatant
}

/** An entry is secret if anyone in it is hidden from the players. */
export function recordFight(
  context: Context,
  fightId: string,
  entry: Entry,
  involved: (Pick<CombatantRow, 'hidden' | 'heroId'> & Partial<CombatantRow>)[] = [],
): void {
  const foes = involved.flatMap(({ side, name }) => (side === 'enemy' && name ? name : []))
  recordIn(
    context,
    context.rows.get(encounters, fightId),
    foes.length > 0 ? { ...entry, foes } : entry,
    {
      heroId: involved.find(({ heroId }) => heroId)?.heroId ?? null,
      heroIds: involved.flatMap(({ heroId }) => heroId ?? []),
      ...(involved.some(({ hidden }) => hidden) && { secret: true }),
    },
  )
}

export function walk(context: Context, walker: CombatantRow, to: Hex, steps: number): void {
  const board = lettered(context.rows.get(fights, walker.fightId))
  context.rows.update(combatants, walker.id, { hex: to })
  const way = { from: labelOf(board, walker.hex), to: labelOf(board, to), steps }
  recordFight(context, walker.fightId, { kind: 'moved', who: walker.name, ...way }, [walker])
}

/** The heroes who came through a fight; `undefined` if it never came to a board. */
export function heroesOnBoard({ rows }: View, fightId: string): string[] | undefined {
  if (!rows.find(fights, fightId)) return undefined
  return rows
    .list(combatants, { fightId })
    .flatMap(({ heroId, fate }) => (heroId && fate !== 'dead' ? heroId : []))
    .filter((id) => rows.get(heroes, id).status !== 'retired')
}
