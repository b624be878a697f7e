import { refuse } from '@api/base/errors'
import { PARTY_ID } from '@api/play/group'
import type { Report, reportApi, ReportView } from '@api/play/report'
import type { Handlers, View } from '@main/engine/context'
import { encounters, places, reports } from '@main/store/schema'
import { isKnownPlace } from '@main/world/map/survey'
import { changeStore } from '../group/groups'
import { linesOf, tell, untoldAmong } from './telling'

/** A battlefield pays once, whether on its encounter's page or on any squad's report. */
function awaitsTakings({ rows }: View, { entry, site }: Report): boolean {
  const has = (salvage: 'waiting' | 'taken') =>
    site !== null && rows.count(encounters, { ...site, salvage }) > 0
  return entry.kind === 'salvaged' && (has('waiting') || !has('taken'))
}

/** News of a holding would give its place away, unnoticed among all that is told at once. */
function requireKnownHolding({ rows }: View, { entry }: Report): void {
  const place = 'holding' in entry ? rows.find(places, entry.holding.id) : undefined
  if (place && !isKnownPlace(rows, place)) refuse('unknownHolding', { name: place.name })
}

function viewReport(view: View, report: Report): ReportView {
  const lines = linesOf(view, report)
  return {
    ...report,
    awaitsTakings: awaitsTakings(view, report),
    details: lines.flatMap(({ entry }) => (entry.kind === 'lost' ? entry : [])),
    isUntold: untoldAmong(view, lines).length > 0,
  }
}

export const reportHandlers: Handlers<typeof reportApi> = {
  'report.list': (view) =>
    view.rows
      .list(reports)
      .map((report) => viewReport(view, report))
      .sort((a, b) => a.at - b.at),

  // After a retcon some may never have come, which is no conflict.
  'report.dismiss'({ rows }, { ids }) {
    for (const id of ids) rows.remove(reports, id)
  },

  'report.tell'(context, { ids }) {
    for (const report of ids.flatMap((id) => context.rows.find(reports, id) ?? [])) {
      requireKnownHolding(context, report)
      tell(context, linesOf(context, report))
      if (!awaitsTakings(context, report)) context.rows.remove(reports, report.id)
    }
  },

  'report.collect'(context, { id, takings }) {
    const { rows } = context
    const report = rows.get(reports, id)
    const { entry, site } = report
    if (entry.kind !== 'salvaged' || !awaitsTakings(context, report)) refuse('noSalvage')
    const reason = entry.group.name ?? ''
    context.about(reason)
    rows.remove(reports, id)
    for (const field of site ? rows.list(encounters, { ...site, salvage: 'waiting' }) : []) {
      rows.update(encounters, field.id, { salvage: 'taken' })
    }
    changeStore(context, PARTY_ID, { store: 'treasury', cause: 'salvage', by: takings, reason })
  },
}
