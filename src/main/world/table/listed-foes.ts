import type { View } from '@main/engine/context'
import { foes } from '@main/store/schema'

export function requireFoes({ rows }: View, listed: { foeId: string }[] = []): void {
  for (const { foeId } of listed) rows.get(foes, foeId)
}

/** An older campaign may list foes that its bestiary never had. */
export const storedFoes = <Listed extends { foeId: string }>({ rows }: View, listed: Listed[]) =>
  listed.filter(({ foeId }) => rows.find(foes, foeId))
