import type { Entry } from '@api/base/entries'
import type { QueryContext } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { chronicle, heroes } from '@main/store/schema'

type Line = Row<typeof chronicle>

/** An entry keeps the names of its day, but a post that is still to be written uses today's. */
export function withPresentNames({ rows, finder }: QueryContext, lines: Line[]): Line[] {
  const known = new Map<string, string[]>()
  function formerNamesOf(id: string): string[] {
    const names = known.get(id) ?? finder.posts.formerNames(id)
    known.set(id, names)
    return names
  }
  return lines.map((line) => {
    if (line.heroIds.length === 0 || line.entry.kind === 'note') return line
    const text = JSON.stringify(line.entry)
    const present = new Map(
      line.heroIds.flatMap((id) => {
        const hero = rows.find(heroes, id)
        // A foe's sheet is the GM's secret, and so is its new name.
        if (!hero || hero.status === 'foe' || text.includes(JSON.stringify(hero.name))) return []
        return formerNamesOf(id).map((former) => [former, hero.name] as const)
      }),
    )
    if (present.size === 0) return line
    const renamed = (key: string, value: unknown) =>
      (typeof value === 'string' && key !== 'kind' && present.get(value)) || value
    return { ...line, entry: JSON.parse(text, renamed) as Entry }
  })
}
