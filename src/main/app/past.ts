import { api } from '@api/app'
import type { Result } from '@api/base/contract'
import type { Amendment, Ticket, Visit } from '@api/story/history'
import { copyWithoutPictures } from '@main/store/copy-without-pictures'
import type { Step } from '@main/store/history'
import { growthOf, type Growth } from '@main/story/history/retcon/moved-hexes'
import { joinHistory, rebase, stepsFrom } from '@main/story/history/retcon/rebase'
import { Campaign } from './campaign'
import { readRequest } from './request'

/**
 * The campaign as it stood at a step: a passing copy, on which the ordinary screens work. What
 * the GM does there comes back as the edits of a retcon, and the file is not touched.
 */
export class Past {
  readonly campaign: Campaign
  readonly step: Step
  private readonly start: number
  private readonly amendment: Amendment
  /** How the maps stood at each step from which the GM went on. */
  private readonly grown = new Map<number, Growth>()

  constructor(
    private readonly present: Campaign,
    readonly visit: Visit,
  ) {
    const { step: id, purpose, edits, ticket } = visit
    const { db, environment } = present.store
    const steps = stepsFrom(present.store, [id, ...edits.map(({ step }) => step)])
    const index = steps.findIndex((step) => step.id === id)
    const step = (this.step = steps[index] as Step)

    // The same command, done anew, keeps its ids and its dice.
    const isRedone = (name?: string) =>
      purpose === 'redo' &&
      name === step.name &&
      !this.madeSteps().some(({ origin }) => origin === step.origin)
    const newOrigin = (name?: string) => (isRedone(name) ? step.origin : environment.newOrigin())
    this.campaign = new Campaign(copyWithoutPictures(db.name), {
      ...environment,
      newOrigin,
      recallsDice: true,
    })

    try {
      const made = this.campaign.store.db.transaction(() =>
        this.goBack(steps.slice(0, index + 1)),
      )()
      this.amendment = {
        edits,
        ticket: made && { ...made, rolled: [...(ticket?.rolled ?? []), ...made.rolled] },
      }
    } catch (error) {
      this.campaign.close()
      throw error
    }
    this.start = this.campaign.store.history.head
  }

  /** Notes belong to no time, so they are stored in the file as well. */
  call(request: unknown): Result {
    const { name } = readRequest(request)
    const kind = Object.hasOwn(api, name) ? api[name as keyof typeof api].kind : undefined
    const isBarred =
      name === 'history.retcon' ||
      (kind === 'save' && name.startsWith('post.')) ||
      (kind === 'command' && this.visit.purpose === 'view')
    if (isBarred) return { ok: false, error: { code: 'inThePast', params: {} } }
    const { history, rows } = this.campaign.store
    if (kind === 'command') this.grown.set(history.head, growthOf(rows))
    const stored = kind === 'save' ? this.present.call(request) : undefined
    if (stored?.ok === false) return stored
    const result = this.campaign.call(request)
    // Only the file can know that a script has changed a text meanwhile.
    return stored && result.ok ? { ...result, value: stored.value } : result
  }

  /** The earlier edits, with what has been done here. */
  leave(): Amendment {
    const [{ edits, ticket }, made, { id: step }] = [this.amendment, this.madeSteps(), this.step]
    this.campaign.close()
    if (!ticket || made.length === 0) return { edits, ticket: this.visit.ticket }
    return {
      edits: [
        ...edits,
        ...made.map(({ name, input, origin, parent }) => ({
          action: 'insertBefore' as const,
          step,
          name,
          input,
          origin,
          grown: this.grown.get(parent),
        })),
        ...(this.visit.purpose === 'redo' ? [{ action: 'remove' as const, step }] : []),
      ],
      ticket: { ...ticket, rolled: [...ticket.rolled, ...made.flatMap(({ dice }) => dice)] },
    }
  }

  private goBack(steps: Step[]): Ticket | undefined {
    const [{ store }, { step, purpose, edits, ticket }] = [this.campaign, this.visit]
    const rebased =
      purpose === 'view'
        ? store.history.checkOut(step)
        : rebase(store, steps, [...edits, { action: 'remove', step }], ticket)
    if (rebased) joinHistory(store, rebased)
    store.history.forgetMoves()
    store.search.update(store.images.takeTouched())
    return rebased?.ticket
  }

  private madeSteps(): Step[] {
    const made: Step[] = []
    for (const step of this.campaign.store.history.line()) {
      if (step.id === this.start) break
      made.unshift(step)
    }
    return made
  }
}
