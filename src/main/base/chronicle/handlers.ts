import type { chronicleApi } from '@api/base/chronicle'
import { refuse } from '@api/base/errors'
import { GM_ONLY_KINDS } from '@api/base/topics'
import type { Handlers } from '@main/engine/context'
import { chronicle, heroes } from '@main/store/schema'
import { editRow } from '../editing'
import { lineOf, record } from './record'

export const chronicleHandlers: Handlers<typeof chronicleApi> = {
  'chronicle.write'(context, { text, forHeroId: heroId, ...tags }) {
    const to = heroId && { to: context.rows.get(heroes, heroId).name }
    return record(context, { kind: 'note', text, ...to }, { ...tags, heroId: heroId ?? null })
  },

  'chronicle.edit'(context, { id, changes: { text, ...changes } }) {
    const { entry } = context.rows.get(chronicle, id)
    if (entry.kind !== 'note' && (text ?? changes.at) !== undefined) refuse('notOwnEntry')
    if (changes.secret === false && GM_ONLY_KINDS.includes(entry.kind)) refuse('alwaysSecret')
    editRow(context, chronicle, {
      id,
      changes: { ...changes, ...(text && entry.kind === 'note' && { entry: { ...entry, text } }) },
    })
  },

  'chronicle.remove'({ rows }, { id }) {
    if (rows.get(chronicle, id).entry.kind !== 'note') refuse('notOwnEntry')
    rows.remove(chronicle, id)
  },

  'chronicle.list'({ rows, finder }, { offset, limit, ...filter }) {
    const { total, ids } = finder.entries(filter, offset, limit)
    return { total, offset, lines: ids.map((id) => lineOf(rows.get(chronicle, id))) }
  },

  'chronicle.offsetOf': ({ finder }, { id }) => finder.offsetOf(id),
}
