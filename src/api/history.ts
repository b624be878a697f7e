import { z } from 'zod'
import { historyCall, typedDice } from './contract'
import type { Failure } from './errors'

export interface StepLabel {
  /** A command's name, or `history.retcon`. */
  name: string
  /** What it was about, in the GM's own words; may be empty. */
  subject: string
}

export interface HistoryState {
  head: number
  undo: StepLabel | null
  redo: StepLabel | null
}

export interface StepView extends StepLabel {
  id: number
  input: unknown
  realTime: number
  dice: LedgerRoll[]
}

const ledgerRoll = z.strictObject({
  key: z.string(),
  sides: z.int().min(1),
  faces: z.array(z.int().min(1)),
  typed: z.boolean(),
})
export type LedgerRoll = z.infer<typeof ledgerRoll>

export type Conflict = { id: string; step: number; name: string } & (
  | { kind: 'refused'; error: Failure }
  | { kind: 'assumption'; about: string; was: unknown; now: unknown }
  | { kind: 'dieSize'; key: string; was: number; now: number }
)

const step = z.int()
const edit = z.discriminatedUnion('action', [
  z.strictObject({ action: z.literal('remove'), step }),
  z.strictObject({
    action: z.literal('change'),
    step,
    input: z.unknown().optional(),
    dice: typedDice.optional(),
  }),
  z.strictObject({
    action: z.literal('insertBefore'),
    step,
    name: z.string(),
    input: z.unknown(),
    dice: typedDice.optional(),
  }),
])
export type Edit = z.infer<typeof edit>

/** What a preview drew by chance; handed back, it makes the real run the very same. */
const ticket = z.strictObject({
  base: step,
  origin: z.string().regex(/^[\w]{1,40}$/),
  rolled: z.array(ledgerRoll),
})
export type Ticket = z.infer<typeof ticket>

export interface Retcon {
  ticket: Ticket
  conflicts: Conflict[]
}

/** The head that the caller last saw; if another writer has moved it, the call is refused. */
const expectedHead = step.optional()

export const historyApi = {
  'history.state': historyCall(
    'The head, and what undo and redo would do',
    {},
  ).returns<HistoryState>(),
  'history.steps': historyCall('The latest steps of the present line, oldest first', {
    limit: z.int().min(1).max(100_000).default(100),
  }).returns<StepView[]>(),
  'history.undo': historyCall('Takes back the last step', { expectedHead }).returns<StepLabel>(),
  'history.redo': historyCall('Brings back the last undone step', {
    expectedHead,
  }).returns<StepLabel>(),
  'history.retcon': historyCall('Changes past steps, and runs the later ones again', {
    edits: z.array(edit).min(1).max(1000),
    ticket: ticket.optional(),
    accept: z.array(z.string()).default([]),
  }).returns<Retcon>(),
}
