import { refuse } from '@api/base/errors'
import { artIn, speedOf } from '@rules/kaminohikari/arts'
import type { RulesOf } from '../combat/action-rules'
import { perform } from './performing'
import { planArt, requirePossible } from './plan'
import { isHostile } from './targets'

/** An art as an action in a fight. */
export const art: RulesOf<'art'> = {
  sort(use, actor) {
    const found = artIn(actor, use.art)
    return found && isHostile(found) ? 'attack' : 'other'
  },
  text: (use, actor) => artIn(actor, use.art)?.name ?? '',
  price(view, actor, use) {
    const plan = planArt(view, actor, use)
    if (plan.minutes > 0) refuse('artTooSlow', { name: plan.art.name })
    requirePossible(view, plan)
    const cost = speedOf(plan.art).value
    return { cost, breakable: true, focused: use.focused, partnerId: plan.partner?.id }
  },
  perform: (context, actor, use, { keys }) =>
    void perform(context, planArt(context, actor, use), keys),
}
