import type { SheetItem, SheetSkill } from '@api/gekokujo/packed-sheet'
import type { NewAbility } from '@api/gekokujo/skill'
import { fold } from '@wording/base/fold'
import { bareRest, type Ranked } from '../sheet/figures'
import { SPACED_DASH, splitOnce } from '../sheet/lines'
import { readNamed } from '../sheet/named'
import { withBonuses } from './item'

const MAGIC =
  /маги|magi|чар|колд|волш|ведьм|некром|закл|молитв|школа|\Sманти[яи]|призыв|иллюз|друид|шаман|sorcer|wizard|arcan|divine|spell|mancy|school|witch/

export const isMagic = ({ name }: { name: string }): boolean => MAGIC.test(fold(name))

export type Owner = SheetSkill | SheetItem

export const skillOf = (
  { name, level, rest }: Ranked,
  parent: string | null = null,
): SheetSkill => ({
  name,
  level,
  description: rest,
  parent,
  features: [],
  abilities: [],
})

export function abilityOf(kind: NewAbility['kind'], { name, level, rest }: Ranked): NewAbility {
  const [counted = '', times, daily] =
    /^(?:[×xх] ?(\d{1,3})|\(?(\d{1,3}) ?(?:\/|раза? в |per )(?:день|day)\)?)/.exec(rest) ?? []
  const uses = times ?? daily
  const description = bareRest(rest.slice(counted.length))
  return { kind, name, level: Math.max(1, level), description, uses: uses ? Number(uses) : null }
}

/** `Жар – Не мёрзнет. {+1 Вын}`. In a sheet of ours, only the dash ends its name. */
export function traitOf(text: string, isExact: boolean) {
  const { words, bonuses } = withBonuses(text)
  const [name, description = ''] = splitOnce(words, SPACED_DASH)
  return { ...(isExact ? { name, description } : readNamed(words)), bonuses }
}
