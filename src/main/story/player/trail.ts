import type { QueryContext } from '@main/engine/context'
import { chronicle, groups } from '@main/store/schema'
import { directionTo, sameHex, type Hex, type Layout } from '@rules/hex/grid'
import { siteNamed } from './disclosures'

/** Of each party. The map is asked for after every step, and the chronicle has no end. */
const LATEST_ENTRIES = 2000

/** The ways that the heroes have gone, as far as open entries tell. No step comes twice. */
export function trailOn(context: QueryContext, mapId: string, layout: Layout): Hex[][] {
  const { rows, finder } = context
  const [chains, drawn] = [[] as Hex[][], new Set<string>()]
  function step(from: Hex, to: Hex): void {
    const key = String([from, to].map(({ col, row }) => `${col} ${row}`).sort())
    if (directionTo(layout, from, to) < 0 || drawn.has(key)) return
    drawn.add(key)
    const [chain, end] = [chains.at(-1), chains.at(-1)?.at(-1)]
    if (chain && end && sameHex(end, from)) chain.push(to)
    else chains.push([from, to])
  }

  for (const { id: groupId } of rows.list(groups, { kind: 'party' })) {
    let last: Hex | undefined
    for (const id of finder.entries({ groupId, secret: false }, 0, LATEST_ENTRIES).ids.reverse()) {
      const { site: key, entry } = rows.get(chronicle, id)
      if (!key) continue
      const site = siteNamed(context, key)
      const hex = site?.mapId === mapId ? site.hex : undefined
      if (last && hex && entry.kind === 'entered') step(last, hex)
      last = hex
    }
  }
  return chains
}
