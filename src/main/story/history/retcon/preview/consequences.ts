import type { Language } from '@api/base/fields'
import type { Consequences } from '@api/story/history'
import { formattersOf } from '@main/engine/current-campaign'
import type { Store } from '@main/engine/store'
import { posts } from '@main/store/schema'
import { mistakesIn } from '../../../post/mistakes'
import type { Rebased } from '../rebase'
import { entryDifferences } from './changed-entries'
import { watchSecrets } from './exposed-secrets'
import { differencesOf, factsOf } from './facts'
import { watchFights } from './orphans'
import { rowDifferences } from './row-differences'

const MOST_LINES = 500

/** Notes how things stand before a rebase, and returns what tells the difference after it. */
export function watchConsequences(store: Store, language: Language) {
  const formatters = formattersOf(store, language)
  const [oldFacts, exposedSince] = [factsOf(store, formatters), watchSecrets(store, formatters)]
  const [entries, orphansOf] = [entryDifferences(store, formatters), watchFights(store)]

  return (rebased: Rebased): Consequences => {
    const facts = differencesOf(oldFacts, factsOf(store, formatters))
    const { lines, refiled, exposed } = entries.changedBy(rebased)
    const differences = [
      ...facts.map(({ id, ...difference }) => difference),
      ...rowDifferences(store, formatters, rebased.divergence, facts),
      ...refiled,
    ]
    const wrongIds = new Set(mistakesIn(store, formatters).map(({ postId }) => postId))
    return {
      same: differences.length === 0 && lines.length === 0,
      differences,
      lines: lines.slice(0, MOST_LINES),
      moreLines: Math.max(0, lines.length - MOST_LINES),
      exposed: [...exposedSince(), ...exposed],
      outdated: rebased.outdated.map(entries.byRulesAlone),
      orphans: orphansOf(rebased),
      wrongPosts: store.rows
        .list(posts)
        .flatMap(({ id, realTime, link }) => (wrongIds.has(id) ? { id, realTime, link } : [])),
    }
  }
}
