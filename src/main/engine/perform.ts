import type { CommandRecord, Trace } from '@main/store/history'
import { WatchedRows } from '@main/store/watched-rows'
import { RULES_VERSION } from '@rules/version'
import { viewOf, type Context } from './context'
import { nowOf } from './current-campaign'
import { commandNamed, handlerOf } from './registry'
import { StepDice, type DiceSources } from './step-dice'
import { StepIds } from './step-ids'
import type { Store } from './store'

/** Runs a command's handler, and returns with its value all that history keeps of it. */
export function perform(
  store: Store,
  command: CommandRecord,
  sources: DiceSources,
  { rows = new WatchedRows(store.rows), replayMark = '', numbered = false } = {},
) {
  commandNamed(store.registry, command.name)
  const handler = handlerOf(store.registry, store.system, command.name)
  const dice = new StepDice(command.origin, sources)
  const ids = new StepIds(command.origin, numbered ? 'numbered' : store.formerIds)
  const trace: Trace = {
    at: nowOf(store),
    subject: '',
    assumed: {},
    dice: dice.rolls,
    reasons: dice.reasons,
    ids: ids.former,
    rules: RULES_VERSION,
    reads: null,
    images: [],
  }

  const context: Context = {
    ...viewOf(store),
    rows,
    dice,
    replayMark,
    realTime: command.realTime,
    newId: (kind, subject) => ids.next(kind, subject),
    assume(about, value) {
      trace.assumed[about] = value ?? null
    },
    about(subject) {
      trace.subject ||= subject ?? ''
    },
  }

  let value: unknown
  trace.images = store.images.capture(() => {
    const surrounded = store.registry.surround(context)
    value = handler(surrounded, structuredClone(command.input))
    store.registry.settle(surrounded)
  })
  dice.refuseLeftovers()
  trace.reads = rows.reads
  return { value, trace }
}
