import type { Warning, WarningCode } from '@wording/story/import-warnings'

/**
 * What the GM may say that text is, where it could be several things. `rows` and `columns` are
 * tables too: one whose further columns describe the row, and one for each column.
 */
export const READ_AS = [
  'tables',
  'rows',
  'columns',
  'foes',
  'items',
  'wares',
  'places',
  'map',
  'hero',
  'notes',
  'log',
  'thread',
] as const
export type ReadAs = (typeof READ_AS)[number]

export const asksForTables = (readAs: ReadAs | undefined): boolean =>
  readAs === 'tables' || readAs === 'rows' || readAs === 'columns'

/** The warnings by which a reader says that it has guessed, and what else the file may be. */
const DOUBTS: Partial<Record<WarningCode, ReadAs[]>> = {
  evenList: ['notes', 'log', 'foes', 'items', 'thread'],
  firstRowAsHeader: ['foes', 'items', 'wares', 'notes'],
  numbersAsRolls: ['notes', 'foes', 'items'],
  columnsApart: ['rows'],
  columnsTogether: ['columns'],
  takenForFoes: ['items', 'tables'],
  pricedItems: ['wares'],
  takenForWeights: ['foes', 'items', 'notes'],
  takenForProse: ['log', 'tables'],
  takenForKey: ['map', 'notes'],
  takenForLog: ['notes', 'tables'],
  takenForNote: ['tables', 'foes', 'places', 'log'],
}

export const choicesAfter = (warning: Warning): ReadAs[] =>
  ('code' in warning ? DOUBTS[warning.code] : undefined) ?? []
