import { removeWhere, type Writer } from '@main/store/rows'
import { abilities, skills, traits } from '@main/store/schema'

/** Its branches move up to its own parent. */
export function removeSkill(rows: Writer, skillId: string): void {
  const { parentId } = rows.get(skills, skillId)
  for (const { id } of rows.list(skills, { parentId: skillId }))
    rows.update(skills, id, { parentId })
  removeWhere(rows, abilities, { skillId })
  removeWhere(rows, traits, { skillId })
  rows.remove(skills, skillId)
}
