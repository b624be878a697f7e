import type { CallOptions } from '@api/base/contract'
import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Retcon } from '@api/story/history'
import type { Store } from '@main/engine/store'
import { playInPresent } from './in-present'
import { watchConsequences } from './preview/consequences'
import { joinHistory, rebase, stepsFrom } from './rebase'

/** Only a preview says what differs, since working that out reads every sheet twice. */
export function retcon(
  store: Store,
  { edits, ticket, accept, language, onlyPresent }: ParsedInput<'history.retcon'>,
  { preview, askForDice }: CallOptions,
): Retcon {
  if (onlyPresent) return playInPresent(store, edits, ticket, askForDice)
  const steps = stepsFrom(
    store,
    edits.map(({ step }) => step),
  )
  const consequencesOf = preview ? watchConsequences(store, language) : undefined
  const rebased = rebase(store, steps, edits, ticket, askForDice)
  if (!preview) {
    const accepted = new Set(accept)
    if (rebased.conflicts.some(({ id }) => !accepted.has(id))) refuse('conflicts')
    joinHistory(store, rebased)
    store.history.logMove(rebased.ticket.base, {
      name: 'history.retcon',
      subject: steps[0]?.subject ?? '',
    })
  }
  return {
    ticket: rebased.ticket,
    conflicts: rebased.conflicts,
    consequences: consequencesOf?.(rebased) ?? null,
  }
}
