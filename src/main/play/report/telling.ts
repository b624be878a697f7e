import { GM_ONLY_KINDS } from '@api/base/topics'
import type { Report } from '@api/play/report'
import { siteKey } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { chronicle, groups } from '@main/store/schema'

type Line = Row<typeof chronicle>

/** What was written of a squad's encounter since the GM last overruled it, or of that overruling. */
function linesOfEncounter({ rows }: View, encounterId: string): Line[] {
  const lines = rows.list(chronicle, { encounterId })
  const first = lines.findLastIndex(({ entry }) =>
    /^(skirmish|passedBy|overruled)$/.test(entry.kind),
  )
  return lines.slice(Math.max(0, first))
}

/** The chronicle's lines that a report stands for. */
export function linesOf(view: View, { encounterId, groupId, at, site, entry }: Report): Line[] {
  if (encounterId) return linesOfEncounter(view, encounterId)
  const isItsToll = (line: Line) =>
    entry.kind === 'famished' &&
    line.groupId === groupId &&
    line.entry.kind === 'lost' &&
    line.entry.ofHunger
  return view.rows
    .list(chronicle, { at, ...(site && { site: siteKey(view, site) }) })
    .filter((line) => JSON.stringify(line.entry) === JSON.stringify(entry) || isItsToll(line))
}

/** An enemy's numbers stay the GM's, even where its fight is told. */
export function untoldAmong({ rows }: View, lines: Line[]): Line[] {
  const isCount = ({ entry, groupId }: Line) =>
    (entry.kind === 'lost' || entry.kind === 'mustered') &&
    rows.find(groups, groupId ?? '')?.kind !== 'squad'
  return lines.filter(
    (line) => line.secret && !GM_ONLY_KINDS.includes(line.entry.kind) && !isCount(line),
  )
}

export function tell(context: Context, lines: Line[]): void {
  for (const { id } of untoldAmong(context, lines))
    context.rows.update(chronicle, id, { secret: false })
}

export function tellOf(context: Context, encounterId: string): void {
  tell(context, linesOfEncounter(context, encounterId))
}
