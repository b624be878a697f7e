import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Stop } from '@api/play/clock'
import { NEWS_KINDS, type HoldingNews, type NewsKind } from '@api/play/holding'
import { record, siteKey } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { nowOf, rulesOf } from '@main/engine/current-campaign'
import { chronicle, holdings, reports } from '@main/store/schema'
import { linesOf, tell } from '../report/telling'
import { allHoldings, isKnownHolding, nameOf, recordAt, witnessOf, type Holding } from './holdings'

const stateOf = ({ owner, besiegedAt }: Holding): HoldingNews => ({
  owner,
  besieged: besiegedAt !== null,
})

export const newsOf = (holding: Holding) => ({ holding: nameOf(holding), ...stateOf(holding) })

const isNews = (entry: Entry): entry is Entry<NewsKind> =>
  NEWS_KINDS.some((kind) => kind === entry.kind)

const isAsIs = (news: HoldingNews | null | undefined, holding: Holding): boolean =>
  news?.owner === holding.owner && news.besieged === stateOf(holding).besieged

/** The latest news of a holding that waits on the GM's desk. */
const lastReportOf = ({ rows }: View, { id }: Holding) =>
  rows
    .list(reports)
    .flatMap(({ entry, ...report }) =>
      isNews(entry) && entry.holding.id === id ? { ...report, entry } : [],
    )
    .sort((a, b) => a.at - b.at)
    .at(-1)

/** Writes what has happened to a holding. It is the GM's secret unless a party is there. */
export function announce(context: Context, holding: Holding, entry: Entry): void {
  const witness = witnessOf(context, holding)
  recordAt(context, holding, entry, witness)
  if (witness && isNews(entry))
    context.rows.update(holdings, holding.id, { seen: stateOf(holding) })
}

/** Announces a turn of a siege, and leaves it on the GM's desk. Grave news stops the clock. */
export function reportOn(
  context: Context,
  holding: Holding,
  entry: Entry,
  { groupId, isGrave = false }: { groupId: string; isGrave?: boolean },
): Stop {
  announce(context, holding, entry)
  const site = { mapId: holding.mapId, hex: holding.hex }
  const at = nowOf(context)
  // It is named by what it tells, whichever step brings it, and replaces one of the same minute.
  const id = `${entry.kind}/${holding.id}/${at}`
  context.rows.remove(reports, id)
  context.rows.insert(reports, { id, groupId, at, site, entry, encounterId: null })
  const reason = isGrave && rulesOf(context).stopsForSieges ? 'siege' : 'reported'
  return { reason, subject: holding.name, told: [entry] }
}

/** A party that comes to a holding sees how it stands. */
export function lookAtHoldings(context: Context): void {
  for (const holding of allHoldings(context)) {
    if (!isAsIs(holding.seen, holding) && witnessOf(context, holding))
      announce(context, holding, { kind: 'holdingSeen', ...newsOf(holding) })
  }
}

/** A report that waits with the same news is what gets told, so that the players hear it once. */
export function tellOf(context: Context, holding: Holding): void {
  if (!isKnownHolding(context, holding)) refuse('unknownHolding', { name: holding.name })
  context.rows.update(holdings, holding.id, { seen: stateOf(holding) })
  const waiting = lastReportOf(context, holding)
  if (waiting && isAsIs(waiting.entry, holding)) {
    tell(context, linesOf(context, waiting))
    context.rows.remove(reports, waiting.id)
    if (isAsIs(knownOf(context, holding), holding)) return
  }
  record(context, { kind: 'holdingSeen', ...newsOf(holding) }, { site: siteKey(context, holding) })
}

/** Takes off the desk a report that the GM's overruling has made untrue. */
export function withdraw(context: Context, holding: Holding, kind: NewsKind): void {
  const waiting = lastReportOf(context, holding)
  if (waiting?.entry.kind === kind) context.rows.remove(reports, waiting.id)
}

/**
 * What the latest open entry says. With none, the players know only of a holding that was theirs
 * from the start, and take it to be so still.
 */
export function knownOf(view: View, holding: Holding): HoldingNews | null {
  const news = view.rows
    .list(chronicle, { site: siteKey(view, holding), topic: 'story' })
    .flatMap(({ entry, secret }) =>
      isNews(entry) && entry.holding.id === holding.id ? { entry, secret } : [],
    )
  const told = news.findLast(({ secret }) => !secret)?.entry
  if (told) return { owner: told.owner, besieged: told.besieged }
  const first = news[0]?.entry ?? holding
  const owner = 'from' in first ? first.from : first.owner
  return owner === 'ours' ? { owner, besieged: false } : null
}
