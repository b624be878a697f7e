import { z } from 'zod'
import { command, query } from '@api/base/contract'
import type { Entry } from '@api/base/entries'
import { amount, id, type Site } from '@api/base/fields'

/** News of a group that did not stop the clock, and waits for the GM. */
export interface Report {
  id: string
  groupId: string
  at: number
  site: Site | null
  entry: Entry
  /** The encounter that a squad dealt with by itself. */
  encounterId: string | null
}

export interface ReportView extends Report {
  /** A report of salvage asks for them, unless its battlefield has been paid for already. */
  awaitsTakings: boolean
  /** What else came of it: each side's losses. */
  details: Entry[]
  /** Whether the players have yet to hear of it. */
  isUntold: boolean
}

export const reportApi = {
  'report.list': query('The reports that wait, oldest first', {}).returns<ReportView[]>(),
  'report.dismiss': command('Takes reports as read; they stay in the chronicle', {
    ids: z.array(id).min(1).max(10_000),
  }),
  'report.tell': command(
    'Opens reports to the players, for the next post, and takes them as read',
    {
      ids: z.array(id).min(1).max(10_000),
    },
  ),
  'report.collect': command('Answers a report of salvage: the takings go to the treasury', {
    id,
    takings: amount,
  }),
}
