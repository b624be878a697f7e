import { record } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { encounters, heroes, xpEntries } from '@main/store/schema'

type Line = Pick<Row<typeof xpEntries>, 'cause' | 'earned' | 'spent'>

export function enter(context: Context, heroId: string, line: Line): void {
  context.rows.insert(xpEntries, {
    id: context.newId('xp', heroId),
    heroId,
    at: nowOf(context),
    ...line,
  })
}

interface Award {
  heroIds: string[]
  each: number
  reason: string
  encounterIds: string[]
}

export function award(context: Context, { heroIds, each, reason, encounterIds }: Award): void {
  const { rows } = context
  const names = heroIds.map((id) => rows.get(heroes, id).name)
  for (const id of heroIds) {
    enter(context, id, { cause: { kind: 'award', reason }, earned: each, spent: 0 })
  }
  // One award for several fights counts as an equal share for each.
  const fights = [...new Set(encounterIds)].map((id) => rows.get(encounters, id))
  for (const { id, xp } of fights) {
    rows.update(encounters, id, { xp: (xp ?? 0) + Math.round(each / fights.length) })
  }
  record(context, { kind: 'xpAwarded', heroes: names, each, reason }, { heroIds })
}
