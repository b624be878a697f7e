export const TEXT_ERRORS = {
  emptyText: 'The text cannot be empty.',
  tooLong: 'The text may have at most {limit} characters.',
  textUnsaved: 'Some of what you typed is not saved yet, so you are still here.',
} as const
