export const HISTORY_ERRORS = {
  nothingToUndo: 'There is nothing to undo.',
  nothingToRedo: 'There is nothing to redo.',
  headMoved: 'The campaign was changed elsewhere in the meantime. Look again and repeat.',
  stepOutOfReach: 'That step is not in the part of the history that can be changed.',
  conflicts: 'The change conflicts with later steps. Preview it and accept each conflict.',
  onlyAdditions: 'Only a missed action can be done in the present instead.',
  inThePast: 'That cannot be done while you look at the past. Come back to the present first.',
} as const
