import type { SheetAction } from '@api/gekokujo/packed-sheet'
import type { Context, View } from '@main/engine/context'
import { counters, heroMoves, skills } from '@main/store/schema'
import type { Move } from '@rules/gekokujo/fighter'
import { agentOf } from '../combat/fighters'
import { meansOf, remember } from '../combat/means'
import { requireReadable } from '../foe/stat-block'

/** The same move with other skills, and with the counter's pool, if it spends one. */
function refitted(move: Move, toHit: string[], toSave: string[], counterId?: string): Move {
  const { attack, save, cost } = move
  const pool = cost?.pool === 'mythic' ? 'mythic' : counterId ? `counter/${counterId}` : null
  return {
    ...move,
    attack: attack && { ...attack, skillIds: toHit },
    save: save && { ...save, skillIds: toSave },
    ...(cost && { cost: { ...cost, pool } }),
  }
}

/** Only those that the GM has described: the rest are guessed anew. */
export function packActions(view: View, heroId: string): SheetAction[] {
  const { rows } = view
  const namesOf = (ids: string[] = []) => ids.map((id) => rows.get(skills, id).name)
  return meansOf(view, agentOf(view, heroId)).flatMap(({ id, kind, name, move }) => {
    if (kind === 'own' || kind === 'other' || !rows.find(heroMoves, `${heroId}/${id}`)) return []
    const spent = rows
      .list(counters, { heroId })
      .find((each) => move.cost?.pool === `counter/${each.id}`)
    return {
      kind,
      name,
      move: refitted(move, [], []),
      attackSkills: namesOf(move.attack?.skillIds),
      saveSkills: namesOf(move.save?.skillIds),
      counter: spent?.name ?? null,
    }
  })
}

export function layActions(context: Context, heroId: string, listed: SheetAction[]): void {
  const { rows } = context
  const idsOf = (names: string[]) =>
    names.flatMap((name) => rows.list(skills, { heroId, name })[0]?.id ?? [])
  const agent = agentOf(context, heroId)
  const waiting = new Set(meansOf(context, agent))
  for (const { kind, name, move, attackSkills, saveSkills, counter } of listed) {
    const means = waiting.values().find((each) => each.kind === kind && each.name === name)
    if (!means) continue
    waiting.delete(means)
    requireReadable(move)
    const [spent] = counter ? rows.list(counters, { heroId, name: counter }) : []
    const fitted = refitted(move, idsOf(attackSkills), idsOf(saveSkills), spent?.id)
    remember(context, agent, means, fitted)
  }
}
