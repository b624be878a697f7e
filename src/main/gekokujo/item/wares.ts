import type { SheetItem } from '@api/gekokujo/packed-sheet'
import type { NewAbility } from '@api/gekokujo/skill'
import { LIMITS } from '@api/base/fields'
import { readItemForm, readLootLine, readNewItem } from '@formats/gekokujo/typed-item'
import type { View } from '@main/engine/context'
import type { Ware } from '@main/engine/goods'
import { wareNamed } from '@main/play/catalogue/wares'
import type { Move } from '@rules/gekokujo/fighter'

/** What the catalogue keeps of a thing that was copied from a sheet. */
export interface Model {
  item?: Partial<SheetItem>
  /** It names no skill and no counter, since those are a hero's own. */
  move?: Move
}

export const modelOf = ({ model }: Ware): Model => model ?? {}

const USES = /(?:^|[,;] ?)(?:uses|применений):? ?(\d{1,3})/i

export function itemOfWare(ware: Ware): SheetItem {
  const { name, figures, description, level } = ware
  const line = [name, figures].filter(Boolean).join(' / ')
  const { quantity, place, abilities, ...read } = readItemForm(line) ?? readNewItem(line)
  const words = [...new Set([read.description, description])].filter(Boolean).join('\n')
  return {
    abilities,
    ...modelOf(ware).item,
    ...read,
    name,
    level: level ?? read.level ?? null,
    description: words.slice(0, LIMITS.line),
  }
}

/** A fight takes its dice from the description, so the figures go there. */
export function abilityOfWare(
  { kind, name, figures, description }: Ware,
  level: number,
): NewAbility {
  const uses = kind === 'technique' && USES.exec(figures)?.[1]
  const words = [figures.replace(USES, '').replace(/^[,;] ?/, ''), description]
    .filter(Boolean)
    .join('. ')
  return {
    kind: kind === 'spell' ? 'spell' : 'technique',
    name,
    level,
    description: words.slice(0, LIMITS.line),
    uses: uses ? Number(uses) : null,
  }
}

/** A line of loot that only names a thing is the catalogue's thing of that name. */
export function itemOfLine(view: View, line: string): SheetItem {
  const read = readLootLine(line)
  const ware = readItemForm(line) ? undefined : wareNamed(view, read.name)
  return ware ? { ...itemOfWare(ware), quantity: read.quantity ?? 1 } : read
}
