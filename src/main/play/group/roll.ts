import type { View } from '@main/engine/context'
import { chronicle } from '@main/store/schema'
import type { Group } from './groups'

/** Those who fell and those who joined in secret, since an open entry last gave the number. */
function untoldOf(view: View, groupId: string): { fallen: number; recruits: number } {
  let [fallen, recruits] = [0, 0]
  const lines = view.rows.list(chronicle, { groupId, topic: 'travel' }, { newestFirst: true })
  for (const { secret, entry } of lines) {
    if (entry.kind === 'merged') {
      const part = untoldOf(view, entry.group.id)
      fallen += part.fallen
      recruits += part.recruits
    }
    if (!('headcount' in entry) || entry.kind === 'split') continue
    if (entry.kind === 'mustered' && !entry.returned) continue
    if (!secret) break
    const by = entry.headcount.after - entry.headcount.before
    if (entry.kind === 'recruited') recruits += by
    else fallen -= by
  }
  return { fallen, recruits }
}

/**
 * The heads that a squad is paid and loaded for. The fallen stay on its roll until the players are
 * told of them or recruits take their places, so that no sum gives them away.
 */
export function headsOnRoll(view: View, { id, headcount, muster }: Group): number {
  if (!muster) return headcount
  const { fallen, recruits } = untoldOf(view, id)
  const enrolled = headcount + Math.max(0, fallen)
  return Math.max(enrolled - recruits, Math.min(muster.headcount, enrolled))
}
