import type { Context } from '@main/engine/context'
import { ownEffects } from '@main/play/effect/laying'
import { effects, items, traits } from '@main/store/schema'
import { isLike } from '@rules/effect'

/** A bonus finds its skill by name, so a hero's own bonuses follow a skill that is renamed. */
export function renameSkillIn(context: Context, heroId: string, name: string, to: string): void {
  const { rows } = context
  const renamed = <Line extends { skill?: string }>(lines: Line[]) =>
    lines.map((line) =>
      line.skill && isLike({ name: line.skill }, { name }) ? { ...line, skill: to } : line,
    )
  for (const { id, bonuses } of rows.list(traits, { heroId }))
    rows.update(traits, id, { bonuses: renamed(bonuses) })
  const gear = rows.list(items, { heroId })
  for (const { id, details } of gear) {
    const enchantments = details.enchantments.map((each) => ({
      ...each,
      bonuses: renamed(each.bonuses),
    }))
    const bonuses = renamed(details.bonuses)
    rows.update(items, id, { details: { ...details, bonuses, enchantments } })
  }
  for (const bearerId of [heroId, ...gear.map(({ id }) => id)]) {
    for (const { id, modifiers } of ownEffects(context, bearerId))
      rows.update(effects, id, { modifiers: renamed(modifiers) })
  }
}
