/** What the GM may say that text is, where it could be several things. */
export const READ_AS = ['tables', 'foes', 'items', 'hero', 'notes', 'log', 'thread'] as const
export type ReadAs = (typeof READ_AS)[number]
