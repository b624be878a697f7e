import type { HiddenNews } from '@api/story/desk'
import type { QueryContext } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { chronicle, groups } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { groupName } from '@wording/base/names'
import { openEntry } from '../../player/entries'
import { bundleOf } from './bundles'
import { withPresentNames } from './renaming'

const MOST_LINES = 200

/** The squads' encounters that are neither told nor withheld, as they would read once opened. */
export function hiddenNewsOf(
  context: QueryContext,
  { translator, dates }: Formatters,
): HiddenNews[] {
  const { rows, finder, game } = context
  const opened = finder.posts.hiddenOfSquads(MOST_LINES).flatMap((id) => {
    const line = rows.get(chronicle, id)
    const entry = openEntry(game, { ...line, secret: false })
    return entry ? { ...line, entry } : []
  })
  const lines = withPresentNames(context, opened)
  return [...Map.groupBy(lines.reverse(), ({ encounterId }) => encounterId)].map(([id, own]) => {
    const squad = rows.get(groups, own[0]?.groupId ?? '')
    return {
      id: `hidden/${id}`,
      title: `${groupName(translator, squad)} · ${dates.day(own[0]?.at ?? 0)}`,
      lines: own.map((line) => ({ id: line.id, text: describeEntry(translator, line.entry) })),
      factId: bundleOf('squad', squad.id).id,
    }
  })
}
