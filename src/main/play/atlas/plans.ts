import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import { LIMITS, type Created } from '@api/base/fields'
import type { Deed, factionApi, PlanStep } from '@api/play/faction'
import { record } from '@main/base/chronicle/record'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Context, Handlers, View } from '@main/engine/context'
import { factions, groups, planSteps } from '@main/store/schema'
import { doDeed, isPossible } from './deeds'

type PlanApi = Pick<typeof factionApi, Extract<keyof typeof factionApi, `plan.${string}`>>

function requirePossible(view: View, deeds: Deed[] = []): void {
  for (const deed of deeds) {
    if (!isPossible(view, deed)) refuse('deedLost')
    if ('groupId' in deed && view.rows.get(groups, deed.groupId).kind === 'party')
      refuse('partyInFaction')
  }
}

function addPlanStep(context: Context, fields: ParsedInput<'plan.add'>, subject?: string): Created {
  context.about(context.rows.get(factions, fields.factionId).name)
  requirePossible(context, fields.deeds)
  const step: Omit<PlanStep, 'id'> = { at: null, deeds: [], state: 'waiting', ...fields }
  return createRow(context, planSteps, 'step', step, subject)
}

function stepOf(context: Context, id: string) {
  const step = context.rows.get(planSteps, id)
  const faction = context.rows.get(factions, step.factionId).name
  context.about(faction)
  return { ...step, faction }
}

function settle(context: Context, id: string, state: 'done' | 'skipped'): PlanStep {
  const { faction, ...step } = stepOf(context, id)
  if (step.state === 'done' || step.state === state) refuse('stepSettled')
  context.rows.update(planSteps, id, { state })
  const foiled = state === 'skipped'
  record(context, { kind: 'planStep', faction, text: step.text, foiled }, { secret: true })
  return step
}

export const planHandlers: Handlers<PlanApi> = {
  'plan.list': (view) =>
    view.rows
      .list(planSteps)
      .map((step) => ({ ...step, deeds: step.deeds.filter((deed) => isPossible(view, deed)) }))
      .sort((a, b) => (a.at ?? LIMITS.moment) - (b.at ?? LIMITS.moment)),

  'plan.add': (context, fields) => addPlanStep(context, fields),

  'plan.edit'(context, { id, changes }) {
    const { state } = stepOf(context, id)
    requirePossible(context, changes.deeds)
    editRow(context, planSteps, { id, changes })
    if ('at' in changes && state !== 'done')
      context.rows.update(planSteps, id, { state: 'waiting' })
  },

  // A deed whose force or place is gone is not listed, and so is not done.
  'plan.carryOut'(context, { id }) {
    const { factionId, deeds } = settle(context, id, 'done')
    for (const deed of deeds) if (isPossible(context, deed)) doDeed(context, factionId, deed)
  },

  'plan.skip': (context, { id }) => void settle(context, id, 'skipped'),

  'plan.remove'(context, { id }) {
    stepOf(context, id)
    removeRow(context, planSteps, id)
  },
}
