import { refuse } from '@api/base/errors'
import type { Action } from '@api/kaminohikari/combat'
import type { Context, View } from '@main/engine/context'
import type { Carried } from '@rules/kaminohikari/turns'
import type { Price } from './action-rules'
import { carry } from './carrying'
import {
  fighterOf,
  focusOf,
  isUnderWay,
  pointsLeft,
  saveTurn,
  spendFocus,
  type Fighter,
} from './fighters'
import { rulesFor } from './kinds'
import { paySpeed, requireAllowed, requireSpeed } from './speed'
import { loosenTies } from './ties'

/** What an action takes now, and what it leaves for the next round. */
export interface Plan extends Price {
  paid: number
  owed: number
}

function requirePartner(view: View, id: string, share: number): void {
  const partner = fighterOf(view, id)
  requireAllowed(partner, 'attack')
  if (partner.turn.pending) refuse('actionPending', { name: partner.name })
  requireSpeed(partner, share)
}

/** Refuses whatever `act` would, so that a form can say so beforehand. */
export function planAction(view: View, actor: Fighter, action: Action): Plan {
  const rules = rulesFor(action)
  const sort = rules.sort(action, actor)
  requireAllowed(actor, sort)
  const price = rules.price(view, actor, action)
  focusOf(actor, price.focused ?? false)
  const cost = isUnderWay(view, actor) && !actor.state.dying ? price.cost : 0
  if (sort === 'counter') requireSpeed(actor, cost)
  else if (cost > 0 && actor.turn.pending) refuse('actionPending', { name: actor.name })
  const paid = Math.min(cost, pointsLeft(actor))
  if (paid === 0 && cost > 0) refuse('noSpeed', { name: actor.name })
  if (price.partnerId) requirePartner(view, price.partnerId, paid < cost ? 0 : cost)
  return { ...price, cost, paid, owed: cost - paid }
}

/** The same for going on with a carried action, as things stand now. */
export function planCarried(view: View, actor: Fighter, overrule = false): Plan {
  const { action, owed, breakable, share, progress } = actor.turn.pending ?? refuse('notFound')
  const rules = rulesFor(action)
  requireAllowed(actor, rules.sort(action, actor))
  const { cost, partnerId } = rules.price(view, actor, action)
  if (!overrule) rules.checkCarried?.(view, actor, action)
  const due = progress ? Math.max(0, cost - progress.credit) : owed
  const paid = Math.min(due, pointsLeft(actor))
  const plan = { cost: share ?? 0, breakable, paid, owed: due - paid }
  if (!partnerId || !share) return plan
  if (plan.owed === 0) requirePartner(view, partnerId, share)
  return { ...plan, partnerId }
}

/** Pays what there is. The action happens once it is paid in full, and else waits for the next round. */
function follow(
  context: Context,
  { id, token }: Fighter,
  { action, progress }: Pick<Carried<Action>, 'action' | 'progress'>,
  { cost, paid, owed, breakable, partnerId }: Plan,
  keys: string,
): void {
  const [rules, actor] = [rulesFor(action), () => fighterOf(context, id)]
  if (paid > 0) paySpeed(context, actor(), paid)
  if (owed === 0) {
    if (partnerId) paySpeed(context, fighterOf(context, partnerId), cost)
    rules.perform(context, actor(), action, { keys, progress })
  } else {
    const made = rules.advance?.(context, actor(), action, paid, { keys, progress })
    const more = { ...(partnerId && { share: cost }), ...(made && { progress: made }) }
    if (made !== null) {
      const text = rules.text?.(action, actor()) ?? ''
      carry(context, actor(), { action, text, owed, breakable, ...more })
    }
  }
  loosenTies(context, token.fightId)
}

export function act(context: Context, actor: Fighter, action: Action, keys = ''): void {
  const plan = planAction(context, actor, action)
  spendFocus(context, actor, plan.focused ?? false)
  // The defender's concentration is that of the round in which it lands.
  const isEarly = plan.owed > 0 && 'defenceFocused' in action
  const declared = isEarly ? { ...action, defenceFocused: false } : action
  follow(context, actor, { action: declared }, plan, keys)
}

export function resume(
  context: Context,
  actor: Fighter,
  { overrule = false, defenceFocused = false, keys = '' } = {},
): void {
  const plan = planCarried(context, actor, overrule)
  const { action, progress } = actor.turn.pending ?? refuse('notFound')
  if (plan.paid === 0 && plan.owed > 0) refuse('noSpeed', { name: actor.name })
  saveTurn(context, actor.id, { pending: null })
  const isMet = plan.owed === 0 && 'defenceFocused' in action
  const met = isMet ? { ...action, defenceFocused } : action
  follow(context, actor, { action: met, ...(progress && { progress }) }, plan, keys)
}
