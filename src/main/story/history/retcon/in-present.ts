import { refuse } from '@api/base/errors'
import type { Edit, Retcon, Ticket } from '@api/story/history'
import { perform } from '@main/engine/perform'
import type { Store } from '@main/engine/store'
import { insertedBy } from './edits'
import { followingResize } from './moved-hexes'
import { ticketFor } from './rebase'
import { ReplayDice } from './replay-dice'

/** Does now what a retcon would have put in the past, with the dice that its preview showed. */
export function playInPresent(
  store: Store,
  edits: Edit[],
  given: Ticket | undefined,
  askForDice = false,
): Retcon {
  const { history, rows } = store
  const ticket = ticketFor(store, given)
  const dice = new ReplayDice(store, [], given?.rolled ?? [], askForDice)
  for (const [index, edit] of edits.entries()) {
    if (edit.action !== 'insertBefore') refuse('onlyAdditions')
    const { command: made, typed, grown } = insertedBy(store, edit, `${ticket.origin}_${index}`)
    // Its ids are in use if it was a step's other self, or has been carried out before.
    if (history.line().some(({ origin }) => origin === made.origin)) refuse('onlyAdditions')
    const moved = followingResize(rows, made, (mapId) => grown?.[mapId])
    const command = { ...made, input: moved(made.input) }
    const { trace } = perform(store, command, dice.toPlay(typed))
    const parent = history.head
    ticket.rolled.push(...trace.dice)
    history.append(command, trace)
    history.logMove(parent, { name: command.name, subject: trace.subject })
  }
  return { ticket, conflicts: [], consequences: null }
}
