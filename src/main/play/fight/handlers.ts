import { refuse } from '@api/base/errors'
import type { fightApi } from '@api/play/fight'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { areas, combatants, fights, heroes } from '@main/store/schema'
import { requireOnMap } from '@main/world/map/survey'
import { contains, indexOf } from '@rules/hex/grid'
import { setStatus } from '../roster/handlers'
import { combatantsIn, openFight, recordFight, subjectOf } from './fights'
import { addCombatants, startFight, USUAL_AREA } from './setup'

const boardUnder = (context: Context, areaId: string) =>
  openFight(context, context.rows.get(areas, areaId).fightId)

export const fightHandlers: Handlers<typeof fightApi> = {
  'fight.get'(view, { id }) {
    const { rows } = view
    const { tide, ...fight } = rows.get(fights, id)
    return {
      ...fight,
      areas: rows.list(areas, { fightId: id }).map(({ fightId, ...area }) => area),
      combatants: combatantsIn(view, id).map(({ fightId, body, turn, ...token }) => ({
        ...token,
        portrait: token.heroId && rows.get(heroes, token.heroId).portrait,
      })),
    }
  },

  'fight.start': startFight,

  'fight.edit'(context, edit) {
    const board = { ...openFight(context, edit.id), ...edit.changes }
    const outsider = combatantsIn(context, edit.id).find(({ hex }) => !contains(board, hex))
    if (outsider) refuse('cutsOff', { name: outsider.name })
    editRow(context, fights, edit)
    for (const { id, hexes } of context.rows.list(areas, { fightId: edit.id })) {
      context.rows.update(areas, id, { hexes: hexes.filter((hex) => contains(board, hex)) })
    }
  },

  'area.create'(context, fields) {
    openFight(context, fields.fightId)
    return createRow(context, areas, 'area', { ...USUAL_AREA, hexes: [], ...fields })
  },
  'area.edit'(context, edit) {
    boardUnder(context, edit.id)
    editRow(context, areas, edit)
  },
  'area.paint'(context, { id, hexes, erase }) {
    const [board, area] = [boardUnder(context, id), context.rows.get(areas, id)]
    requireOnMap(board, hexes)
    context.about(area.name)
    const painted = new Map(area.hexes.map((hex) => [indexOf(board, hex), hex]))
    for (const hex of hexes) {
      if (erase) painted.delete(indexOf(board, hex))
      else painted.set(indexOf(board, hex), hex)
    }
    context.rows.update(areas, id, { hexes: [...painted.values()] })
  },
  'area.remove'(context, { id }) {
    boardUnder(context, id)
    removeRow(context, areas, id)
  },

  'combatant.add': addCombatants,
  'combatant.edit'(context, edit) {
    const { fightId, hex, hidden, name, heroId } = subjectOf(context, edit.id)
    const fight = openFight(context, fightId)
    requireOnMap(fight, [edit.changes.hex ?? hex])
    editRow(context, combatants, edit)
    if (hidden && edit.changes.hidden === false && fight.round > 0) {
      recordFight(context, fightId, { kind: 'joined', names: [name] }, [{ hidden: false, heroId }])
    }
  },
  'combatant.setFate'(context, { id, fate }) {
    const combatant = subjectOf(context, id)
    const { fightId, name: who, heroId } = combatant
    if (fate === combatant.fate) return
    context.rows.update(combatants, id, { fate })
    recordFight(context, fightId, { kind: 'fate', who, fate }, [combatant])
    if (heroId && [fate, combatant.fate].includes('dead')) {
      setStatus(context, heroId, fate === 'dead' ? 'retired' : 'active')
    }
  },
  'combatant.remove'(context, { id }) {
    subjectOf(context, id)
    context.rows.remove(combatants, id)
  },
}
