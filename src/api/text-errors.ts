export const TEXT_ERRORS = {
  emptyText: 'The text cannot be empty.',
  tooLong: 'The text may have at most {limit} characters.',
} as const
