import { api } from '@api/app'
import type { NameOf } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { handlers } from '@main/app/handlers'
import { nowOf, requireOwnGame } from '@main/base/campaign/current'
import type { CommandRecord, Trace } from '@main/store/history'
import { WatchedRows } from '@main/store/watched-rows'
import { RULES_VERSION } from '@rules/version'
import type { Context } from './context'
import { DiceCup, type DiceSources } from './dice-cup'
import type { Store } from './store'

export function commandNamed(name: string): NameOf<'command'> {
  const isCommand = Object.hasOwn(api, name) && api[name as keyof typeof api].kind === 'command'
  return isCommand ? (name as NameOf<'command'>) : refuse('unknownName', { name })
}

/** Runs a command's handler, and returns with its value all that history keeps of it. */
export function perform(
  store: Store,
  command: CommandRecord,
  sources: DiceSources,
  { rows = new WatchedRows(store.rows), replayMark = '' } = {},
) {
  const handler = handlers[commandNamed(command.name)] as (
    context: Context,
    input: unknown,
  ) => unknown
  requireOwnGame(store, command.name)
  const dice = new DiceCup(command.origin, sources)
  const trace: Trace = {
    at: nowOf(store),
    subject: '',
    assumed: {},
    dice: dice.rolls,
    reasons: dice.reasons,
    rules: RULES_VERSION,
    reads: null,
    images: [],
  }
  const idsMade = new Map<string, number>()

  const context: Context = {
    rows,
    dice,
    replayMark,
    realTime: command.realTime,
    // Counted by kind, so that one more chronicle entry on a replay shifts no item's id.
    newId(kind) {
      const number = (idsMade.get(kind) ?? 0) + 1
      idsMade.set(kind, number)
      return `${kind}-${command.origin}${number > 1 ? `-${number}` : ''}`
    },
    assume(about, value) {
      trace.assumed[about] = value ?? null
    },
    about(subject) {
      trace.subject ||= subject ?? ''
    },
  }

  let value: unknown
  trace.images = store.images.capture(() => {
    value = handler(context, structuredClone(command.input))
  })
  dice.refuseLeftovers()
  trace.reads = rows.reads
  return { value, trace }
}
