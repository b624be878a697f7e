import { z } from 'zod'
import { historyCall, typedDice } from '@api/base/contract'
import type { RollPurpose } from '@api/base/dice'
import type { Entry, Spot } from '@api/base/entries'
import type { Failure } from '@api/base/errors'
import { id, language, type Named } from '@api/base/fields'
import type { Recalled } from '@api/play/encounter'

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

/** What the GM is told when asked to type a roll. */
export interface RollReason {
  purpose: RollPurpose
  subject: string
  /** What will be added to the die, so that a forum's total can be told from its face. */
  bonus?: number
}

export interface RollLabel extends Pick<RollReason, 'purpose' | 'subject'> {
  /** The group that it was rolled for, in the hex that is its subject. */
  group: Named | null
}

export interface StepView extends StepLabel {
  id: number
  input: unknown
  realTime: number
  /** The game time at which it began. */
  at: number
  /** Under the keys by which they are typed. */
  dice: LedgerRoll[]
  /** One for each of the dice. */
  labels: RollLabel[]
  /** The first few that it wrote. */
  entries: Entry[]
}

const ledgerRoll = z.strictObject({
  key: z.string(),
  sides: z.int().min(1),
  faces: z.array(z.int().min(1)),
  typed: z.boolean(),
})
export type LedgerRoll = z.infer<typeof ledgerRoll>

export type Conflict = StepLabel & { id: string; step: number; at: number } & (
    | { kind: 'refused'; error: Failure }
    | { kind: 'assumption'; about: string; was: unknown; now: unknown }
    | { kind: 'dieSize'; key: string; was: number; now: number }
  )

const step = z.int()
const origin = z.string().regex(/^\w{1,60}$/)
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
    /** Gives it the ids and dice of a step that was made in a visit to the past. */
    origin: origin.optional(),
    /** How far each map had grown left and up where it was made; by default, as it has there. */
    grown: z.record(id, z.strictObject({ col: z.int(), row: z.int() })).optional(),
    dice: typedDice.optional(),
  }),
])
export type Edit = z.infer<typeof edit>

/** What a preview drew by chance; handed back, it makes the real run the very same. */
const ticket = z.strictObject({
  base: step,
  origin,
  rolled: z.array(ledgerRoll),
})
export type Ticket = z.infer<typeof ticket>

export interface Retcon {
  ticket: Ticket
  conflicts: Conflict[]
  /** In a preview. */
  consequences: Consequences | null
}

export interface Difference {
  subject: string
  what: string
  /** The two read alike where one word tells the change: "appears". */
  was: string
  now: string
  /** Bookkeeping, which the window folds away. */
  minor?: true
}

/** A fight that was played, on a route that is no longer taken. */
export interface Orphan {
  /** The first step that misses it. */
  step: number
  spot: Spot | null
  encounter: Recalled
}

/** A step of an earlier release that had to be played again, and that today's rules play otherwise. */
export interface OutdatedStep extends StepLabel {
  step: number
  at: number
  /** Why today's rules do not allow it at all. */
  refusal: Failure | null
  /** The entries that the rules alone take away, and those that they bring. */
  was: string[]
  now: string[]
}

export interface Consequences {
  /** Whether every row of the present stays as it is. */
  same: boolean
  differences: Difference[]
  /** Chronicle entries that differ; an empty side means that there is none. */
  lines: { step: number; was: string; now: string }[]
  moreLines: number
  /** What the players do not know now, and would then. */
  exposed: string[]
  outdated: OutdatedStep[]
  orphans: Orphan[]
  wrongPosts: { id: string; realTime: number; link: string }[]
}

const amendment = z.strictObject({
  edits: z.array(edit).max(1000).default([]),
  ticket: ticket.optional(),
})
/** A retcon that is being put together. */
export type Amendment = z.output<typeof amendment>

/** To look at the campaign after a step, to act before it, or to do it anew. */
export const visit = amendment.extend({ step, purpose: z.enum(['view', 'insert', 'redo']) })
export type Visit = z.output<typeof visit>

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
  'history.retcon': historyCall('Changes past steps, and runs again those that they affect', {
    edits: z.array(edit).min(1).max(1000),
    ticket: ticket.optional(),
    accept: z.array(z.string()).default([]),
    /** Leaves the past alone, and carries the inserted steps out now, with the ticket's dice. */
    onlyPresent: z.boolean().default(false),
    language,
  }).returns<Retcon>(),
}

export type HistoryError =
  | 'nothingToUndo'
  | 'nothingToRedo'
  | 'headMoved'
  | 'stepOutOfReach'
  | 'conflicts'
  | 'onlyAdditions'
  | 'inThePast'
