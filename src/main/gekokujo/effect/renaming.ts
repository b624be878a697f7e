import type { Context } from '@main/engine/context'
import { ownEffects } from '@main/play/effect/laying'
import { effects, heroes, heroMoves, items, skills, traits } from '@main/store/schema'
import { isLike } from '@rules/effect'

type Lines<Line> = (Line & { skill?: string })[]

const names = (skill: string | undefined, name: string): boolean =>
  skill !== undefined && isLike({ name: skill }, { name })

/** A bonus finds its skill by name, so the bonuses that can reach a hero follow a renamed skill. */
export function renameSkillIn(context: Context, heroId: string, name: string, to: string): void {
  const { rows } = context
  const renamed = <Line>(lines: Lines<Line>) =>
    lines.map((line) => (names(line.skill, name) ? { ...line, skill: to } : line))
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
  renameInShared(context, heroId, name, to)
}

/**
 * A party's effects, and those that its actions lay, serve all its heroes. While another still has
 * a skill of the old name, they keep their line for it and gain one for the new.
 */
function renameInShared(context: Context, heroId: string, name: string, to: string): void {
  const { rows } = context
  const hero = rows.get(heroes, heroId)
  const isInParty = hero.status === 'active'
  const party = isInParty ? rows.list(heroes, { groupId: hero.groupId, status: 'active' }) : [hero]
  const isStillUsed = party.some(({ id }) =>
    rows.list(skills, { heroId: id }).some((skill) => isLike(skill, { name })),
  )
  function carried<Line>(lines: Lines<Line>): Lines<Line> {
    const old = lines.filter(({ skill }) => names(skill, name))
    if (old.length === 0 || names(to, name)) return lines
    const isCovered = lines.some(({ skill }) => names(skill, to))
    return [
      ...lines.filter((line) => isStillUsed || !old.includes(line)),
      ...(isCovered ? [] : old.map((line) => ({ ...line, skill: to }))),
    ]
  }
  for (const { id, modifiers } of isInParty ? ownEffects(context, hero.groupId) : [])
    rows.update(effects, id, { modifiers: carried(modifiers) })
  for (const { id, move } of party.flatMap((each) => rows.list(heroMoves, { heroId: each.id }))) {
    if (!move.effect) continue
    const effect = { ...move.effect, bonuses: carried(move.effect.bonuses) }
    rows.update(heroMoves, id, { move: { ...move, effect } })
  }
}
