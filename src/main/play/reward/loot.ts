import type { Context } from '@main/engine/context'

export const lootEntry = ({ game }: Context, lines: string[]) => ({
  kind: 'loot' as const,
  items: lines.map((line) => game.goods.nameOf(line)),
})
