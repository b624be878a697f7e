import type { nameApi, NameKind } from '@api/base/name'
import type { Handlers, View } from '@main/engine/context'
import type { Writer } from '@main/store/rows'
import { foes, heroes, nameForms, places } from '@main/store/schema'
import { formsOf } from './guessing'

const formsIdOf = (kind: NameKind, name: string) => `${kind}/${name}`

export const correctionsOf = ({ rows }: View, kind: NameKind, name: string) =>
  rows.find(nameForms, formsIdOf(kind, name))?.corrected ?? {}

/** Forms outlive their bearer, so that undo and the past find them again. */
export function dropUnusedForms({ rows }: { rows: Writer }): void {
  const used = new Set([
    ...rows.list(heroes).map(({ name }) => formsIdOf('hero', name)),
    ...rows.list(places).map(({ name }) => formsIdOf('place', name)),
    ...rows.list(foes).map(({ name }) => formsIdOf('foe', name)),
  ])
  for (const { id } of rows.list(nameForms)) if (!used.has(id)) rows.remove(nameForms, id)
}

export const nameHandlers: Handlers<typeof nameApi> = {
  'name.forms'(view, { kind, name }) {
    const corrected = correctionsOf(view, kind, name)
    return { forms: formsOf(kind, name, corrected), corrected }
  },

  'name.correct'(context, { kind, name, changes }) {
    const { rows } = context
    const [id, before] = [formsIdOf(kind, name), correctionsOf(context, kind, name)]
    // The cases of one short name are not those of another.
    const isRenamed = changes.short !== undefined && changes.short !== (before.short ?? '')
    const all = { ...(isRenamed ? { gender: before.gender } : before), ...changes }
    const corrected = Object.fromEntries(Object.entries(all).filter(([, form]) => form))
    if (rows.find(nameForms, id)) rows.remove(nameForms, id)
    if (Object.keys(corrected).length > 0) rows.insert(nameForms, { id, corrected })
  },
}
