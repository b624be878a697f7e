import type { Entry } from '@api/base/entries'
import type { View } from '@main/engine/context'
import { coinsOf } from '@main/play/money/coins'
import { chronicle } from '@main/store/schema'

function gainIn(entry: Entry, heroId: string): number {
  if (entry.kind === 'purse') return entry.change.after - entry.change.before
  if (entry.kind === 'traded')
    return (entry.total - entry.treasury) * (entry.deal === 'sold' ? 1 : -1)
  if (entry.kind !== 'coinsHanded') return 0
  return entry.each * (entry.from.id === heroId ? -entry.to.length : 1)
}

/** A purse without what hidden entries have done to it since an open one last gave its sum. */
export function knownPurse(view: View, heroId: string): number {
  let coins = coinsOf(view, heroId)
  const lines = view.rows.list(chronicle, { topic: 'things' }, { newestFirst: true })
  for (const { secret, entry } of lines.filter(({ heroIds }) => heroIds.includes(heroId))) {
    if (secret) coins -= gainIn(entry, heroId)
    else if (entry.kind === 'purse') break
  }
  return Math.max(0, coins)
}
