import { readDice } from '@api/base/dice'
import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { overwrite } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import type { Move, StatBlock } from '@rules/gekokujo/fighter'

export function requireReadable({ dice, effect }: Pick<Move, 'dice' | 'effect'>): void {
  for (const notation of [dice, effect?.hpPerRound]) if (notation) readDice(notation)
}

export function changedBlock(
  context: Context,
  block: StatBlock | null,
  { stats = {}, ...others }: NonNullable<ParsedInput<'foe.create'>['block']>,
): StatBlock {
  if (!block) refuse('otherGame')
  for (const move of others.moves ?? []) requireReadable(move)
  return { ...overwrite(context, block, others), stats: overwrite(context, block.stats, stats) }
}
