import { ENTRY_COMMANDS } from '@api/base/chronicle'
import { refuse, Refusal } from '@api/base/errors'
import type { Conflict, Edit, Ticket } from '@api/story/history'
import { isGrowing } from '@main/base/chronicle/record'
import { CAMPAIGN_ID, nowOf } from '@main/engine/current-campaign'
import { perform } from '@main/engine/perform'
import type { Store } from '@main/engine/store'
import { rowOf } from '@main/store/columns-to-row'
import type { Step, Trace, Traced } from '@main/store/history'
import type { Image } from '@main/store/images'
import { pace } from '@main/store/pace'
import { maps } from '@main/store/schema'
import { RULES_VERSION } from '@rules/version'
import { conflictsOf, refusalOf } from './conflicts'
import { Divergence } from './divergence'
import { checkedInput, rerunsOf, type Rerun } from './edits'
import { LazyTables } from './lazy-tables'
import { followingResize } from './moved-hexes'
import { NewLine, type Played } from './new-line'
import { haveSameEffect, rehearse, type Rehearsal } from './rehearsal'
import { ReplayDice } from './replay-dice'

/** A step of older rules that had to be played again, and that today's rules play otherwise. */
export interface Outdated {
  step: Step
  /** What it wrote, and what today's rules would have written with no edit at all. */
  stored: Image[]
  today: Rehearsal
}

export interface Rebased {
  ticket: Ticket
  conflicts: Conflict[]
  outdated: Outdated[]
  /** The two lines, from the first edit on. */
  old: Traced[]
  played: Played[]
  divergence: Divergence
}

/** The present line, from the earliest of the named steps to the head. */
export function stepsFrom({ history }: Store, ids: number[]): Step[] {
  const sought = new Set(ids)
  const steps: Step[] = []
  for (const step of history.line()) {
    steps.push(step)
    sought.delete(step.id)
    if (sought.size === 0) return steps.reverse()
  }
  return refuse('stepOutOfReach')
}

export function ticketFor({ history, environment }: Store, given?: Ticket): Ticket {
  if (given && given.base !== history.head) refuse('headMoved')
  return { base: history.head, origin: given?.origin ?? environment.newOrigin(), rolled: [] }
}

/**
 * Rewinds to before `steps`, and builds a new line with the edits. A step is played again only if
 * it met something that now differs. The tables end on the new line; `joinHistory` puts the head there.
 */
export function rebase(
  store: Store,
  steps: Step[],
  edits: Edit[],
  given: Ticket | undefined,
  askForDice = false,
): Rebased {
  const dice = new ReplayDice(store, steps, given?.rolled ?? [], askForDice)
  return new Rebase(store, ticketFor(store, given), dice).run(steps, edits)
}

/** The old line stays in the tree. */
export function joinHistory({ history }: Store, { old, played }: Rebased): void {
  const byId = new Map(old.map((traced) => [traced.step.id, traced]))
  history.putHeadOn(old[0]?.step.parent ?? history.head)
  for (const { command, trace, step } of played) {
    const former = byId.get(step)
    const isItself = former?.step.origin === command.origin
    history.append(command, trace, isItself ? { id: step, images: former.trace.images } : undefined)
  }
}

/** The entry that a step is about, if it may have to wait for its id. */
function entryIdOf({ command }: Rerun): string | undefined {
  if (!ENTRY_COMMANDS.includes(command.name)) return undefined
  const { id } = command.input as { id: string }
  return isGrowing(id) ? undefined : id
}

class Rebase {
  private readonly tables: LazyTables
  private readonly line: NewLine
  private readonly divergence: Divergence
  private readonly conflicts: Conflict[] = []
  private readonly outdated: Outdated[] = []
  /** For each step of older rules, what today's make of it on the old line. */
  private readonly rehearsals = new Map<number, Rehearsal>()
  /** What the GM said of entries. It waits until the entries have their ids back. */
  private readonly remarks: { rerun: Rerun; old: Step; slot: number; entryId: string }[] = []
  private readonly insertedEntries = new Set<string>()
  /** Ends the id of an entry that is written anew, so that it can take no other's. */
  private readonly replayMark: string

  constructor(
    private readonly store: Store,
    private readonly ticket: Ticket,
    private readonly dice: ReplayDice,
  ) {
    this.tables = new LazyTables(store)
    this.line = new NewLine(store, this.tables)
    this.divergence = new Divergence(store.images, this.tables)
    this.replayMark = `.${ticket.origin}`
  }

  run(steps: Step[], edits: Edit[]): Rebased {
    const { store, line, ticket, conflicts, outdated, divergence } = this
    pace.report('retcon', 0)
    store.history.checkOut(steps.at(-1)?.id ?? store.history.head)
    const old = steps.map((step) => ({ step, trace: store.history.traceOf(step) }))
    this.tables.during(() => {
      this.rewind(old)
      for (const [index, traced] of old.entries()) {
        pace.report('retcon', index / old.length)
        this.carry(traced, rerunsOf(store, traced.step, edits, ticket.origin))
      }
      line.restoreEntryIds()
      this.playRemarks()
    })
    conflicts.sort((a, b) => a.step - b.step)
    return { ticket, conflicts, outdated, divergence, old, played: line.steps }
  }

  private rewind(old: Traced[]): void {
    const { store, tables, dice } = this
    const learn = (ids: Step['ids']) => {
      for (const [id, former] of Object.entries(ids)) store.formerIds.set(id, former)
    }
    for (const { step, trace } of old.toReversed()) {
      tables.takeBack(trace.images)
      learn(step.ids)
      if (step.rules === RULES_VERSION) continue
      const rehearsal = tables.rehearse(() =>
        rehearse(store, step, dice.toRehearse('old'), step.rules === 1),
      )
      this.rehearsals.set(step.id, rehearsal)
      learn(rehearsal.ids)
    }
  }

  /** Takes both lines past one old step. */
  private carry({ step: old, trace: stored }: Traced, reruns: Rerun[]): void {
    const { divergence, line } = this
    let isKept = false
    divergence.beginStep(old.id)
    for (const given of reruns) {
      if (this.isUnaffected(given, old, stored)) {
        // Nothing of it differs, so neither line needs telling.
        line.add({ command: old, trace: this.keep(stored), step: old.id, isKept: true })
        return
      }
      const entryId = entryIdOf(given)
      if (entryId) {
        this.remarks.push({ rerun: given, old, entryId, slot: line.reserve() })
        continue
      }
      const { rerun, assumed } = this.onPresentMaps(given, old)
      const keeps: boolean = !isKept && this.isUnchangedByEdit(rerun, old, stored)
      const played = keeps
        ? { command: rerun.command, trace: this.keep(stored), step: old.id, isKept: true }
        : this.play(rerun, { ...old, assumed }, stored)
      isKept ||= keeps
      if (!played) continue
      line.add(played)
      divergence.wrote('new', played.trace.images)
      if (rerun.source === 'inserted')
        for (const { id } of played.trace.images) this.insertedEntries.add(id)
    }
    divergence.wrote('old', stored.images)
    if (!isKept) line.forget(old.id, stored.images)
  }

  private isUnaffected(rerun: Rerun, old: Step, { images }: Trace): boolean {
    const entryId = entryIdOf(rerun)
    return (
      rerun.source === 'old' &&
      !(entryId && this.remarks.some((remark) => remark.entryId === entryId)) &&
      !this.divergence.affects(
        { ...this.store.history.records.fieldsOf('reads', old.id) },
        images,
      ) &&
      !this.divergence.affects({ ...this.rehearsals.get(old.id)?.reads }, [])
    )
  }

  /** A step of older rules stays as it was played if today's rules make the same of both lines. */
  private isUnchangedByEdit({ command, typed }: Rerun, old: Step, stored: Trace): boolean {
    const today = command.origin === old.origin ? this.rehearsals.get(old.id) : undefined
    return (
      today !== undefined &&
      !haveSameEffect(today, stored) &&
      this.divergence.admits(stored.images) &&
      haveSameEffect(
        today,
        this.tables.rehearse(() =>
          rehearse(this.store, command, this.dice.toRehearse('new', typed)),
        ),
      )
    )
  }

  private onPresentMaps(rerun: Rerun, old: Step) {
    const moved = followingResize(this.store.rows, rerun.command, (mapId) => {
      if (rerun.source === 'inserted') return rerun.grown?.[mapId]
      const map = this.divergence.pairOf('maps', mapId)?.old
      return map ? rowOf(maps, map).grown : undefined
    })
    const command = { ...rerun.command, input: moved(rerun.command.input) }
    return { rerun: { ...rerun, command }, assumed: moved(old.assumed) }
  }

  /** Writes a step's stored images, and runs no rule. */
  private keep(stored: Trace): Trace {
    const { store, tables, divergence } = this
    const at = divergence.pairOf('campaign', CAMPAIGN_ID) ? nowOf(store) : stored.at
    const images = tables.keep(stored.images, (table) => divergence.hasDisturbed(table))
    return { ...stored, at, images }
  }

  private play({ command, source, typed }: Rerun, old: Step, stored: Trace): Played | undefined {
    const { store, dice, replayMark } = this
    const today = command.origin === old.origin ? this.rehearsals.get(old.id) : undefined
    if (today && !haveSameEffect(today, stored))
      this.outdated.push({ step: old, stored: stored.images, today })
    try {
      // An older input lacks the defaults of fields that have been added since.
      const input = today ? checkedInput(store, command.name, command.input) : command.input
      const { trace } = this.tables.play(() =>
        perform(store, { ...command, input }, dice.toPlay(typed), { replayMark }),
      )
      this.ticket.rolled.push(...trace.dice.filter((roll) => dice.isNew(roll)))
      if (source === 'old') this.conflicts.push(...conflictsOf(old, trace, dice))
      return { command: { ...command, input }, trace, step: old.id, isKept: false }
    } catch (error) {
      if (source !== 'old' || !(error instanceof Refusal) || error.code === 'needsRoll') throw error
      this.conflicts.push(refusalOf(old, error))
      return undefined
    }
  }

  private playRemarks(): void {
    const { line } = this
    for (const { rerun, old, slot, entryId } of this.remarks) {
      // In a visit to the past, an entry that was written there had no mark on its id.
      const asVisited = rerun.source === 'inserted' ? this.visitedId(entryId) : undefined
      const id = asVisited ?? line.idOf(entryId) ?? entryId
      const command = { ...rerun.command, input: { ...(rerun.command.input as object), id } }
      const played = this.play({ ...rerun, command }, old, this.store.history.traceOf(old))
      if (played) line.addAt(slot, id, { ...played, trace: { ...played.trace, at: old.at } })
    }
  }

  private visitedId(entryId: string): string | undefined {
    const id = entryId + this.replayMark
    return this.insertedEntries.has(id) ? this.line.idOf(id) : undefined
  }
}
