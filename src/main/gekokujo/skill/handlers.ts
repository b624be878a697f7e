import { refuse } from '@api/base/errors'
import type { skillApi } from '@api/gekokujo/skill'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Handlers, View } from '@main/engine/context'
import { abilities, counters, heroes, items, skills, traits } from '@main/store/schema'
import { keepingAim } from '../combat/means'
import { renameSkillIn } from '../effect/renaming'
import { editTrait, removeTrait } from '../effect/traits'
import { carrySpentCasts } from '../xp/ability-level'
import { removeSkill } from './removal'

export function skillOf({ rows }: View, heroId: string, id: string) {
  const skill = rows.get(skills, id)
  return skill.heroId === heroId ? skill : refuse('notFound', { id })
}

export const skillHandlers: Handlers<typeof skillApi> = {
  'skill.add'(context, fields) {
    context.rows.get(heroes, fields.heroId)
    if (fields.parentId) skillOf(context, fields.heroId, fields.parentId)
    return createRow(context, skills, 'skill', {
      level: 1,
      description: '',
      parentId: null,
      ...fields,
    })
  },
  'skill.edit'(context, edit) {
    const { heroId, name } = context.rows.get(skills, edit.id)
    for (
      let above = edit.changes.parentId;
      above;
      above = skillOf(context, heroId, above).parentId
    ) {
      if (above === edit.id) refuse('skillLoop')
    }
    const { name: newName } = edit.changes
    if (!newName) return editRow(context, skills, edit)
    keepingAim(context, heroId, edit.id, () => editRow(context, skills, edit))
    renameSkillIn(context, heroId, name, newName)
  },
  'skill.remove'(context, { id }) {
    context.about(context.rows.get(skills, id).name)
    removeSkill(context.rows, id)
  },

  'ability.add'(context, { parentId, ...fields }) {
    const skillId = context.rows.find(skills, parentId)?.id ?? null
    const itemId = skillId ? null : context.rows.get(items, parentId).id
    return createRow(context, abilities, 'ability', { ...fields, skillId, itemId })
  },
  'ability.edit'(context, { id, changes }) {
    const { level } = context.rows.get(abilities, id)
    editRow(context, abilities, { id, changes })
    carrySpentCasts(context, id, level)
  },
  'ability.remove'(context, { id }) {
    removeRow(context, abilities, id)
  },

  'trait.add'(context, fields) {
    context.rows.get(heroes, fields.heroId)
    if (fields.skillId) skillOf(context, fields.heroId, fields.skillId)
    return createRow(context, traits, 'trait', { description: '', bonuses: [], ...fields })
  },
  'trait.edit': editTrait,
  'trait.remove': removeTrait,

  'counter.add'(context, fields) {
    context.rows.get(heroes, fields.heroId)
    return createRow(context, counters, 'counter', {
      max: 1,
      refresh: 'rest',
      level: null,
      ...fields,
    })
  },
  'counter.edit': (context, edit) => editRow(context, counters, edit),
  'counter.remove'(context, { id }) {
    removeRow(context, counters, id)
  },
}
