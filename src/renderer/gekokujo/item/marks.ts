import { word } from '@renderer/i18n'
import type { Marks } from '@rules/gekokujo/item'

/** `Dagger (Flame, damaged)`, so that one of a stack can be told from the rest in a list. */
export function markedName(name: string, marks: Marks | undefined, holder?: string): string {
  const harm = marks && marks.condition !== 'whole' && word(`condition.${marks.condition}`)
  const notes = [holder, ...(marks?.spells ?? []), harm].filter(Boolean)
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name
}
