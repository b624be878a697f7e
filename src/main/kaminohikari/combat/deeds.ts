import { refuse } from '@api/base/errors'
import type { Context } from '@main/engine/context'
import { partsOf } from '@rules/kaminohikari/character'
import type { ConditionKind } from '@rules/kaminohikari/conditions'
import { COSTS, speechCost } from '@rules/kaminohikari/turns'
import { isImpaired } from '@rules/kaminohikari/wounds'
import { liftCondition, recover } from '../sheet/conditions'
import { savePart } from '../sheet/parts'
import { recordOf } from '../sheet/people'
import { applyBandages, bandagingOf } from '../wounds/bleeding'
import type { Price, RulesOf } from './action-rules'
import { fighterOf, hexesBetween, isGone, onceARound, saveTurn, type Fighter } from './fighters'
import { requireUsable } from './weapons'

const costing = (cost: number): Price => ({ cost, breakable: true })

const conditionOf = ({ state }: Fighter, kind: ConditionKind): string =>
  state.conditions.find((each) => each.kind === kind)?.id ?? refuse('notFound')

function wholeRound({ name, turn, stats }: Fighter): Price {
  if (turn.spent > Number(turn.changedStance)) refuse('wholeRound', { name })
  return costing(Math.max(1, stats.speed.value - turn.spent))
}

const tell = (context: Context, actor: Fighter, action: 'speak' | 'ready' | 'stand', text = '') =>
  recordOf(context, { kind: 'deed', who: actor.name, action, text }, [actor])

const costOfSaying = (text: string, { state }: Fighter) =>
  speechCost(text, isImpaired(state, 'slurred'))

export const speak: RulesOf<'speak'> = {
  sort: ({ text }, actor) => (costOfSaying(text, actor) === 0 ? 'word' : 'speech'),
  price: (_, actor, { text }) => costing(costOfSaying(text, actor)),
  perform: (context, actor, { text }) => tell(context, actor, 'speak', text),
}

const weaponIn = ({ build }: Fighter, weaponId?: string) =>
  partsOf(build, 'weapon').find(({ id }) => id === weaponId)

export const ready: RulesOf<'ready'> = {
  sort: () => 'other',
  text: ({ text }) => text,
  price(_, actor, { complex, weaponId }) {
    const weapon = weaponIn(actor, weaponId)
    if (weapon) requireUsable(actor, weapon)
    return costing(complex ? COSTS.complexObject : COSTS.simpleObject)
  },
  perform(context, actor, { text, weaponId }) {
    tell(context, actor, 'ready', text)
    const weapon = weaponIn(actor, weaponId)
    if (!weapon) return
    savePart(context, actor, { ...weapon, inHand: true })
    saveTurn(context, actor.id, { weaponId: weapon.id })
  },
}

export const stand: RulesOf<'stand'> = {
  sort: () => 'other',
  price(_, actor) {
    conditionOf(actor, 'prone')
    return costing(COSTS.standing)
  },
  perform(context, actor) {
    tell(context, actor, 'stand')
    liftCondition(context, actor, conditionOf(actor, 'prone'))
  },
}

export const bandage: RulesOf<'bandage'> = {
  sort: () => 'other',
  price(view, actor, { targetId }) {
    const patient = fighterOf(view, targetId)
    if (patient.token.fightId !== actor.token.fightId) refuse('noTarget')
    if (isGone(patient)) refuse('targetGone', { name: patient.name })
    if (hexesBetween(view, actor, patient) > 1) refuse('patientTooFar', { name: patient.name })
    return wholeRound(actor)
  },
  perform(context, actor, { targetId, bleedId }) {
    onceARound(context, targetId, bandagingOf(bleedId), 'alreadyBandaged')
    applyBandages(context, actor, targetId, bleedId, 1)
  },
}

export const escape: RulesOf<'escape'> = {
  sort: () => 'escape',
  price: (_, actor) => wholeRound(actor),
  perform: (context, actor) => recover(context, actor, conditionOf(actor, 'entangled')),
}

export const other: RulesOf<'other'> = {
  sort: () => 'other',
  text: ({ text }) => text,
  price: (_, __, { cost, breakable }) => ({ cost, breakable }),
  perform: (context, actor, { text }) =>
    recordOf(context, { kind: 'acted', who: actor.name, text }, [actor]),
}
